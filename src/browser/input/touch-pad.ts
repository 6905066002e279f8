import type { Game } from '../../system/game.ts';
import { namedKey } from '../../system/keys.ts';
import { element } from '../dom.ts';
import type { KeyTarget } from './keyboard.ts';

/** On-screen buttons that press a game's keys. */
export function padButtons(game: Game, target: KeyTarget): HTMLElement[] {
  return game.pad.map(({ key: name, label, symbol }) => {
    const key = namedKey(name);
    const glyph = element('b', { 'aria-hidden': 'true' }, symbol);
    const button = element('button', { type: 'button', tabindex: '-1' }, glyph, label);
    button.addEventListener('pointerdown', (event) => {
      button.setPointerCapture(event.pointerId);
      target.keyDown(key);
    });
    // This follows a lifted finger and a cancelled touch alike.
    button.addEventListener('lostpointercapture', () => target.keyUp(key));
    button.addEventListener('contextmenu', (event) => event.preventDefault());
    return button;
  });
}
