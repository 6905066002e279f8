import type { ButtonState, Pointer, Pointing } from '../input.ts';
import { contains, type Rect } from '../surface/bitmap.ts';

/** A part of the screen that answers the pointer. */
export interface Hotspot {
  /** In shares of the screen's width and height. */
  readonly area: Rect;
  /** Plain data, by which the program knows what was pointed at. */
  readonly target: unknown;
  /** Once pressed, it keeps the pointer until the button comes up. */
  readonly drags: boolean;
}

/** The hotspots of the frame that is being drawn. Those added later lie on top. */
export class Hotspots {
  #hotspots: Hotspot[] = [];

  /** `screen` is the size of the whole screen, in the units of `area`. */
  add(area: Rect, screen: Pick<Rect, 'width' | 'height'>, target: unknown, drags = false): void {
    const [x, width] = [area.x / screen.width, area.width / screen.width];
    const [y, height] = [area.y / screen.height, area.height / screen.height];
    this.#hotspots.push({ area: { x, y, width, height }, target, drags });
  }

  clear(): void {
    this.#hotspots = [];
  }

  at(x: number, y: number): Hotspot | undefined {
    return this.#hotspots.findLast(({ area }) => contains(area, x, y));
  }
}

/** Which of the pointer's buttons are down, and what the left one is dragging. */
export interface Mouse {
  left: boolean;
  right: boolean;
  dragged?: Hotspot;
}

/** Brings `mouse` up to date, and returns what the program is to be told. */
export function followPointer(mouse: Mouse, pointer: Pointer, hotspots: Hotspots): Pointing {
  const [left, right] = [buttonState(mouse.left, pointer.left), buttonState(mouse.right, pointer.right)];
  const under = hotspots.at(pointer.x, pointer.y);
  const dragged = left === 'down' ? mouse.dragged : left === 'pressed' && under?.drags ? under : undefined;
  Object.assign(mouse, { left: pointer.left, right: pointer.right, dragged });
  const { target, area = { x: 0, y: 0, width: 1, height: 1 } } = dragged ?? under ?? {};
  const [x, y] = [(pointer.x - area.x) / area.width, (pointer.y - area.y) / area.height];
  return { type: 'pointer', target, x, y, isDragging: dragged !== undefined, left, right };
}

function buttonState(wasDown: boolean, isDown: boolean): ButtonState {
  if (isDown) return wasDown ? 'down' : 'pressed';
  return wasDown ? 'released' : 'up';
}
