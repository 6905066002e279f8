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
    used = deliver({ x, y, left: (event.buttons & 1) !== 0, right: (event.buttons & 2) !== 0 });
    // So that a button let go outside the picture is still heard of.
    if (used && event.type === 'pointerdown' && event.isTrusted) stage.setPointerCapture(event.pointerId);
  };
  for (const type of ['pointerdown', 'pointermove', 'pointerup'] as const) stage.addEventListener(type, report);
  // A touch that turned into scrolling is a release far from anything.
  stage.addEventListener('pointercancel', () => deliver({ x: -1, y: -1, left: false, right: false }));
  stage.addEventListener('contextmenu', (event) => used && event.preventDefault());
}
