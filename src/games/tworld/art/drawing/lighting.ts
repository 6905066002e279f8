/** How a shape's form catches the light, which comes from the upper left whichever way the shape is turned. */
import { SIDE } from './shapes.ts';
import type { Stencil } from './stencil.ts';

/** For a shape that has been cut, what to add to the tone of each pixel that it covers. */
export type Form = (stencil: Stencil) => (x: number, y: number) => number;

/** A flat top with sides so many units wide. A negative width makes a hollow. */
export function bevel(width: number): Form {
  return (stencil) => {
    const across = Math.max(1, Math.round((Math.abs(width) * stencil.width) / SIDE));
    const down = Math.max(1, Math.round((Math.abs(width) * stencil.height) / SIDE));
    const sign = Math.sign(width);
    return (x, y) => {
      const top = stencil.run(x, y, 0, -1, down) * across;
      const left = stencil.run(x, y, -1, 0, across) * down;
      const bottom = stencil.run(x, y, 0, 1, down) * across;
      const right = stencil.run(x, y, 1, 0, across) * down;
      const nearest = Math.min(top, left, bottom, right);
      if (nearest === across * down) return 0;
      return sign * (nearest === bottom ? -1.2 : nearest === top ? 1.2 : nearest === left ? 0.7 : -0.7);
    };
  };
}

/** Sides that curve away over so many units. */
export function rounded(radius: number): Form {
  return (stencil) => {
    const across = (radius * stencil.width) / SIDE;
    const down = (radius * stencil.height) / SIDE;
    return (x, y) =>
      slant(stencil.run(x, y, 0, -1, down), down) * 1.2 +
      slant(stencil.run(x, y, -1, 0, across), across) * 0.8 -
      slant(stencil.run(x, y, 0, 1, down), down) * 1.3 -
      slant(stencil.run(x, y, 1, 0, across), across);
  };
}

function slant(run: number, radius: number): number {
  const near = Math.max(0, 1 - (run + 0.5) / radius);
  return near * near;
}

/** A glossy ball that fills the shape's bounds. */
export const globe: Form =
  ({ left, top, right, bottom }) =>
  (x, y) => {
    const u = (2 * x - left - right) / (right - left + 1);
    const v = (2 * y - top - bottom) / (bottom - top + 1);
    const facing = 0.76 * Math.sqrt(Math.max(0, 1 - u * u - v * v)) - 0.42 * u - 0.5 * v;
    return 1.7 * facing - 1.15 + 1.6 * Math.max(facing, 0) ** 28;
  };

/** A tone that depends on the place in the tile, in units. */
export function field(toneAt: (x: number, y: number) => number): Form {
  return ({ width, height }) =>
    (x, y) =>
      toneAt(((x + 0.5) * SIDE) / width, ((y + 0.5) * SIDE) / height);
}

/** A fixed number from -1 to 1 for each pair of whole numbers. */
export function noise(x: number, y: number): number {
  const mixed = Math.imul(x + 1, 0x27d4eb2d) ^ Math.imul(y + 7, 0x165667b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) / 2 ** 31;
}
