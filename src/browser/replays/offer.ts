import { keepFocus } from '../buttons.ts';
import { element } from '../dom.ts';
import { button } from '../ui/controls.ts';
import type { ShadowUi } from '../ui/shadow-ui.ts';
import { ICONS } from './icons.ts';
import type { Sharing } from './sharing.ts';

/**
 * What the player can do with the game that has just ended. It lies over the top of the picture. Tab passes it by, so
 * that leaving a game is as quick as ever: the keyboard's way to the same things is F8.
 */
export class Offer {
  readonly element = element('div', {
    class: 'offer',
    part: 'offer',
    role: 'group',
    'aria-label': 'This game',
    hidden: '',
  });
  replay: string | undefined;

  constructor(watch: (replay: string) => void, share: Sharing, ui: ShadowUi) {
    const dismiss = (): void => {
      this.replay = undefined;
      this.element.hidden = true;
      ui.focus();
    };
    const watchButton = button('Watch replay', ICONS.play, () => watch(this.replay!));
    watchButton.classList.add('first');
    watchButton.append(element('kbd', { 'aria-hidden': 'true' }, 'F8'));
    watchButton.ariaKeyShortcuts = 'F8';
    this.element.append(
      watchButton,
      ...share.buttons(() => ({ replay: this.replay!, endTick: Infinity })),
      button('Dismiss', ICONS.close, dismiss),
    );
    for (const each of this.element.querySelectorAll('button')) each.tabIndex = -1;
    keepFocus(this.element);
  }
}
