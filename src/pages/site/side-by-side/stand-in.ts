import { FEATURE_HOST } from '../../../browser/feature.ts';
import type { FrontEnd } from '../../../browser/front-end.ts';
import type { OverscanGame } from '../../../browser/index.ts';
import { messageOf } from '../../../system/errors.ts';

/**
 * The game's own element keeps its toolbar, its pad and often the focus, while its screen is out of sight. Until
 * `signal` aborts, what the player asks there of the screen goes to a mirror, and the full screen shows them all.
 */
export function standIn(game: OverscanGame, mirror: () => OverscanGame, signal: AbortSignal): void {
  const [own, all] = [game[FEATURE_HOST] as FrontEnd, game.parentElement!];
  const keyDown = own.keyDown.bind(own);
  const shown = (): FrontEnd => mirror()[FEATURE_HOST] as FrontEnd;
  const overrides: Partial<FrontEnd> = {
    // A program may take its own element to the full screen.
    keyDown: (key) => (/^F[24]$/.test(key.name) && !game.matches(':fullscreen') ? shown().keyDown(key) : keyDown(key)),
    savePicture: (of, save) => shown().savePicture(of, save),
    toggleFullScreen() {
      const change = document.fullscreenElement ? document.exitFullscreen() : all.requestFullscreen();
      change.catch((error: unknown) => own.report(`Full screen is not available: ${messageOf(error)}`));
      game.focus({ preventScroll: true });
    },
  };
  Object.assign(own, overrides);
  // The browser takes the Esc that leaves full screen, so the player may not be ready to play on.
  all.addEventListener('fullscreenchange', () => document.fullscreenElement ?? own.focusLost(), { signal });
  signal.addEventListener('abort', () => {
    for (const name of Object.keys(overrides)) Reflect.deleteProperty(own, name);
    if (all.matches(':fullscreen')) void document.exitFullscreen();
  });
}
