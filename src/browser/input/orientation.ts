import { windowOf } from '../dom.ts';

/** In a lower window than this, there is no room for the pad below the picture. */
const LOW_WINDOW_PIXELS = 520;
/** About what a phone's status bar and its browser's address bar take of the screen's height. */
const BARS_PIXELS = 80;

/**
 * Gives `frame` the class `sideways` on a phone on its side. In an iframe that is taller than the screen, which no
 * media query can tell, it also gets the class `cropped`, and the height that can be seen at once as `--room`.
 */
export function followOrientation(frame: HTMLElement, signal: AbortSignal): void {
  const window = windowOf(frame);
  const { screen } = window;
  const follow = (): void => {
    // On iOS the screen's width and height do not change places when it is turned.
    const screenHeight = Math.min(screen.width, screen.height);
    const isTurned = screen.orientation.type.startsWith('landscape') && screenHeight < LOW_WINDOW_PIXELS;
    const isCropped = window.parent !== window && isTurned && window.innerHeight > screenHeight;
    const isLow = window.matchMedia(`(orientation: landscape) and (height < ${LOW_WINDOW_PIXELS}px)`).matches;
    frame.classList.toggle('sideways', isCropped || isLow);
    frame.classList.toggle('cropped', isCropped);
    frame.style.setProperty('--room', isCropped ? `${screenHeight - BARS_PIXELS}px` : '100svh');
  };
  window.addEventListener('resize', follow, { signal });
  screen.orientation.addEventListener('change', follow, { signal });
  follow();
}
