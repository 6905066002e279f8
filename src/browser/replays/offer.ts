import { element, keepFocus } from '../dom.ts';
import { button } from '../ui/controls.ts';
import type { ShadowUi } from '../ui/shadow-ui.ts';
import { ICONS } from './icons.ts';
import type { Sharing } from './sharing.ts';

/** What the player can do with the game that has just ended. It lies over a corner of the picture, and takes no key. */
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
    this.element.append(
      watchButton,
      ...share.buttons(() => ({ replay: this.replay!, endTick: Infinity })),
      button('Dismiss', ICONS.close, dismiss),
    );
    keepFocus(this.element);
  }
}
