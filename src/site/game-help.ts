import { element } from '../browser/dom.ts';
import type { Game } from '../system/game.ts';
import { legends } from '../system/keys.ts';
import { CATALOGUE } from './catalogue.ts';
import { byId } from './page.ts';

/** The key help and the notes, from the tables that the game itself uses. */
export function showHelp({ id, bindings, switches }: Game): void {
  const row = (term: Node | string, ...meaning: (Node | string)[]): HTMLElement =>
    element('div', {}, element('dt', {}, term), element('dd', {}, ...meaning));
  byId('keys').replaceChildren(
    ...bindings.map((binding) => row(binding.help, ...legends(binding).map((key) => element('kbd', {}, key)))),
  );
  byId('switches').replaceChildren(...switches.map(({ form, help }) => row(element('code', {}, form), help)));
  byId('blurb').textContent = CATALOGUE[id].blurb;
}
