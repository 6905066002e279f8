/** The iframe page: one game that fills the frame, set up by the address. */
import { attributesInAddress, replayAddress } from '../../browser/address.ts';
import { mount, OverscanGame } from '../../browser/index.ts';
import { talkToParent } from './messages.ts';

// Set here, since a Content-Security-Policy may forbid a style element.
document.body.style.cssText = 'margin: 0; height: 100dvh; overflow: hidden; background: #000';
const game = mount(document.body, attributesInAddress(OverscanGame.observedAttributes));
game.replayLink = (replay) => replayAddress(game, replay);
game.style.height = '100%';
// Tab, or the parent's `focus()`, stops at the frame itself. The element's own `focus()` would give Tab to the game.
const screen = game.shadowRoot!.querySelector<HTMLElement>('[part=screen]')!;
// A second Tab may have left the frame before the timer runs.
addEventListener('focus', () =>
  setTimeout(() => document.activeElement === game || !document.hasFocus() || screen.focus({ preventScroll: true })),
);
if (parent !== window) talkToParent(game);
