/** The `overscan` entry. Importing it defines `<overscan-game>`. */
import type { GameManifest } from '../games/registry.ts';
import { writeAttribute } from './attributes.ts';
import { OverscanGame } from './element.ts';
import type { AddFilesOptions, OverscanAttributes, OverscanEvents, PictureState } from './public-types.ts';

export type { Disk } from '../system/disk.ts';
export type { GameState } from '../system/machine.ts';
export { MODES, MONITORS, type Hardware, type ModeFacts, type MonitorFacts } from './facts.ts';
export type { Choice } from './settings.ts';
export type { OverscanProps } from './jsx.ts';
export type { AddFilesOptions, GameManifest, OverscanAttributes, OverscanEvents, PictureState };
export { OverscanGame };

const TAG = 'overscan-game';

declare global {
  interface HTMLElementTagNameMap {
    [TAG]: OverscanGame;
  }
  interface GlobalEventHandlersEventMap extends OverscanEvents {}
}

if (globalThis.customElements && !customElements.get(TAG)) customElements.define(TAG, OverscanGame);

/** Appends a game to `parent`, and returns it. */
export function mount(parent: ParentNode, attributes: Partial<OverscanAttributes> = {}): OverscanGame {
  const game = document.createElement(TAG);
  for (const [name, value] of Object.entries(attributes)) writeAttribute(game, name, value);
  parent.append(game);
  return game;
}

/** Adds a game of the page's own, for elements that name it now or later. Throws the cause if it cannot. */
export function registerGame(manifest: GameManifest): void {
  // If the page has two copies of this code, the games are those of the one that defined the element.
  ((globalThis.customElements?.get(TAG) ?? OverscanGame) as typeof OverscanGame).registerGame(manifest);
}
