import type { Pointer } from '../../system/input.ts';

/** A finger that goes further than this is swiping or scrolling, not tapping. */
export const TAP_PIXELS = 12;

export interface PointerTarget {
  /** Returns whether the game uses a pointer at all; only then does the right button lose its usual menu. */
  point(pointer: Pointer): boolean;
  dragsAt(x: number, y: number): boolean;
  /** Hears where the mouse is, whether or not the game uses it, or that it is over something else. */
  hover(place: [x: number, y: number] | undefined): void;
}

/** Reports the mouse, pen or finger over the picture, in shares of its width and height. */
export function watchPointer(stage: HTMLElement, picture: HTMLElement, target: PointerTarget): void {
  let used = false;
  let landing: PointerEvent | undefined;
  let gesture: 'tap' | 'swipe' | 'drag' = 'tap';

  const followFinger = (event: PointerEvent, x: number, y: number): void => {
    const point = (left: boolean): boolean => target.point({ x, y, left, right: false });
    if (event.type === 'pointerdown') {
      landing = event;
      gesture = stage.matches(':focus-within') && target.dragsAt(x, y) ? 'drag' : 'tap';
      // The touch controls start no swipe from an event whose default is prevented.
      if (gesture === 'drag') event.preventDefault();
    }
    const { clientX, clientY } = landing ?? event;
    const hasStrayed = Math.hypot(event.clientX - clientX, event.clientY - clientY) > TAP_PIXELS;
    if (gesture === 'tap' && hasStrayed) gesture = 'swipe';
    if (gesture === 'drag') point(event.buttons !== 0);
    // A touch may be the start of a scroll, which is cancelled and never lifts. So only a lift is a click.
    else if (gesture === 'tap' && event.type === 'pointerup') [true, false].forEach(point);
  };

  const report = (event: PointerEvent): void => {
    if (!event.isPrimary) return;
    const { left, top, width, height } = picture.getBoundingClientRect();
    const [x, y] = [(event.clientX - left) / width, (event.clientY - top) / height];
    if (event.pointerType === 'touch' || event.pointerType === 'pen') return followFinger(event, x, y);
    const isOnTop = event.target === stage || picture.contains(event.target as Node);
    target.hover(isOnTop ? [x, y] : undefined);
    used = target.point({ x, y, left: (event.buttons & 1) !== 0, right: (event.buttons & 2) !== 0 });
    // With the capture, a button that is let go outside the picture is still reported.
    if (used && event.type === 'pointerdown' && event.isTrusted) stage.setPointerCapture(event.pointerId);
  };
  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const)
    stage.addEventListener(type, report);
  stage.addEventListener('pointerleave', () => target.hover(undefined));
  stage.addEventListener('contextmenu', (event) => used && event.preventDefault());
}
