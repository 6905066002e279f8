import type { Pointer } from '../../system/game.ts';

/**
 * Reports the mouse, pen or finger over the picture, in shares of its width and height. `deliver` returns whether
 * the game uses a pointer at all; only then does the right button lose its usual menu.
 */
export function watchPointer(stage: HTMLElement, picture: HTMLElement, deliver: (pointer: Pointer) => boolean): void {
  let used = false;
  const report = (event: PointerEvent): void => {
    if (!event.isPrimary) return;
    const { left, top, width, height } = picture.getBoundingClientRect();
    const [x, y] = [(event.clientX - left) / width, (event.clientY - top) / height];
    if (event.pointerType === 'touch' || event.pointerType === 'pen') {
      // A touch may be the start of a scroll, which is cancelled and never lifts. So only a lift is a click.
      if (event.type === 'pointerup') for (const down of [true, false]) deliver({ x, y, left: down, right: false });
      return;
    }
    used = deliver({ x, y, left: (event.buttons & 1) !== 0, right: (event.buttons & 2) !== 0 });
    // So that a button let go outside the picture is still heard of.
    if (used && event.type === 'pointerdown' && event.isTrusted) stage.setPointerCapture(event.pointerId);
  };
  for (const type of ['pointerdown', 'pointermove', 'pointerup'] as const) stage.addEventListener(type, report);
  stage.addEventListener('contextmenu', (event) => used && event.preventDefault());
}
