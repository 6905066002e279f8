/** A set as one HTML page, with every level's map and settings. */
import type { EditedSet } from '../../../games/tworld/workshop/edited-set.ts';
import { element } from '../../../browser/dom.ts';
import { MapPicture } from '../map/map-picture.ts';

const TILE_SIDE = 16;

export async function reportOn({ name, levels }: EditedSet): Promise<Blob> {
  const page = document.implementation.createHTMLDocument(name);
  page.documentElement.lang = 'en';
  page.body.append(element('h1', {}, name));
  const map = new MapPicture(element('canvas', {}));
  for (const level of levels) {
    const { number, title, author, password, timeLimit, chipsRequired, hint } = level;
    const facts = { Author: author, Password: password, Time: timeLimit, Chips: chipsRequired, Hint: hint };
    const rows = Object.entries(facts).flatMap(([term, fact]) =>
      fact ? [element('dt', {}, term), element('dd', {}, `${fact}`)] : [],
    );
    map.draw(level, TILE_SIDE, true);
    const picture = element('img', { alt: `The map of ${title}`, src: map.canvas.toDataURL() });
    page.body.append(element('h2', {}, `${number}. ${title}`), element('dl', {}, ...rows), picture);
    // A large set takes seconds, in which the page must still answer.
    await new Promise((later) => setTimeout(later));
  }
  return new Blob(['\ufeff<!doctype html>', page.documentElement.outerHTML], { type: 'text/html' });
}
