/** The button that opens the inspector. The element fetches it, and the page makes room for it. */
import type { OverscanGame } from '../../browser/index.ts';
import type { AddressBar } from './address-bar.ts';
import { byId } from './page.ts';

export function inspectorButton(game: OverscanGame, addressBar: AddressBar): void {
  const button = byId('inspect');
  const follow = (): void => {
    button.ariaPressed = String(game.inspector);
    document.body.classList.toggle('inspecting', game.inspector);
    addressBar.write({ inspector: game.inspector ? 'on' : '' });
  };
  new MutationObserver(follow).observe(game, { attributeFilter: ['inspector'] });
  button.addEventListener('click', () => (game.inspector = !game.inspector));
  follow();
}
