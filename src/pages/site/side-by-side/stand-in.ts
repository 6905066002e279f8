import { FEATURE_HOST } from '../../../browser/feature.ts';
import type { OverscanGame } from '../../../browser/index.ts';

/**
 * The game's own element keeps its toolbar, its pad and often the focus, while its screen is out of sight. Until
 * `signal` aborts, what the player asks there of the screen goes to a mirror, and the full screen shows them all.
 */
export function standIn(game: OverscanGame, mirror: () => OverscanGame, signal: AbortSignal): void {
  const [own, screens] = [game[FEATURE_HOST], game.parentElement!];
  // A program may take its own element to the full screen.
  own.standIn = { screens, screen: () => (game.matches(':fullscreen') ? game : mirror())[FEATURE_HOST] };
  // The browser takes the Esc that leaves full screen, so the player may not be ready to play on.
  screens.addEventListener('fullscreenchange', () => document.fullscreenElement ?? own.focusLost(), { signal });
  signal.addEventListener('abort', () => {
    own.standIn = undefined;
    if (screens.matches(':fullscreen')) void document.exitFullscreen();
  });
}
