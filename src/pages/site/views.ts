/** The row of buttons under the screen, for other views of the same game. Each view is fetched when first wanted. */
import { keepFocus } from '../../browser/buttons.ts';
import type { OverscanGame } from '../../browser/index.ts';
import { messageOf } from '../../system/errors.ts';
import type { AddressBar } from './address-bar.ts';
import { byId } from './page.ts';

export function viewButtons(game: OverscanGame, addressBar: AddressBar): void {
  const button = byId('side-by-side');
  let view: AbortController | undefined;
  /** The screens are kept for a visitor who comes back to the view. */
  let screens = new URLSearchParams(location.search).get('screens');

  async function open(): Promise<void> {
    const { signal } = (view = new AbortController());
    button.ariaPressed = 'true';
    game.inspector = false;
    try {
      const { showSideBySide } = await import('./side-by-side/index.ts');
      const save = (chosen: string): void => addressBar.write({ screens: (screens = chosen) });
      if (!signal.aborted) showSideBySide(game, screens ?? '', { save, leave: close }, signal);
    } catch (error) {
      close();
      byId('command-status').textContent = `Could not load the side-by-side view: ${messageOf(error)}`;
    }
  }

  function close(): void {
    view?.abort();
    view = undefined;
    button.ariaPressed = 'false';
    addressBar.write({ screens: '' });
  }

  // The inspector explains the game's own picture, which the side-by-side view puts away.
  new MutationObserver(() => game.inspector && close()).observe(game, { attributeFilter: ['inspector'] });
  keepFocus(byId('views'));
  button.addEventListener('click', () => (view ? close() : void open()));
  if (screens !== null) void open();
}
