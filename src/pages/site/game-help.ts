import { element } from '../../browser/dom.ts';
import type { OverscanGame } from '../../browser/element.ts';
import { programManifest } from '../../shells/manifests.ts';
import type { Switch } from '../../system/game.ts';
import { grouped } from '../../browser/input/grouped.ts';
import { legends, type Binding } from '../../system/keys.ts';
import { byId } from './page.ts';

const row = (term: Node | string, ...meaning: (Node | string)[]): HTMLElement =>
  element('div', {}, element('dt', {}, term), element('dd', {}, ...meaning));

/** Shows how to play a game, and its command line's switches. */
export function showHelp(id: string, switches: readonly Switch[] = []): void {
  byId('switches').replaceChildren(...switches.map(({ form, help }) => row(element('code', {}, form), help)));
  byId('blurb').textContent = programManifest(id).blurb;
}

/** Keeps the list of keys as the player has them. Of a game's groups, one is open at a time. */
export function keyHelp(game: OverscanGame): void {
  const change = element('button', { type: 'button', class: 'button' }, 'Change keys…');
  change.addEventListener('click', () => game.showCommands(true));
  byId('keys').after(change);
  game.addEventListener('overscan-bindings', ({ detail }) => {
    const groups = grouped(detail.bindings).map(([heading, bindings], at) => {
      const list = element('dl', {}, ...bindings.map(keyRow));
      const attributes = { name: 'keys', ...(at === 0 && { open: '' }) };
      return heading ? element('details', attributes, element('summary', {}, heading), list) : list;
    });
    byId('keys').replaceChildren(...groups);
  });
}

function keyRow(binding: Binding): HTMLElement {
  return row(binding.help, ...legends(binding).map((key) => element('kbd', {}, key)));
}
