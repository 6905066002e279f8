/** The night, the steps and the pillars. Sizes are in pixels across, and `aspect` turns them into lines. */
import { randomBelow, seededRandom, type Bitmap, type Ink, type Rect } from '../../../system/index.ts';
import { INK, marble, sky } from './inks.ts';

const { abs, hypot, sin, sqrt } = Math;

const STAR_COUNT = 130;

/** Sky, stars and hills, down to the horizon. */
export function paintNight(picture: Bitmap, horizon: number, aspect: number): void {
  const { width } = picture;
  const scale = width / 640;
  for (let y = 0; y < horizon; y++) picture.fill({ x: 0, y, width, height: 1 }, sky(y / horizon));
  const random = seededRandom(1990);
  for (let star = 0; star < STAR_COUNT * scale; star++) {
    const [x, y] = [randomBelow(random, width), randomBelow(random, 0.65 * horizon)];
    // The top left corner is for the game's name.
    if (x > width / 3 || y > horizon / 7) picture.plot(x, y, star % 4 === 0 ? INK.white : INK.faintStar);
  }
  for (let x = 0; x < width; x++) {
    const hill = (height: number, ink: Ink): void => {
      const lines = Math.round(height * scale * aspect);
      picture.fill({ x, y: horizon - lines, width: 1, height: lines }, ink);
    };
    const along = x / scale;
    hill(58 + 20 * sin(along / 61) + 9 * sin(along / 23 + 1) + 2 * sin(along / 7), INK.farHill);
    hill(24 + 11 * sin(along / 47 + 2) + 4 * sin(along / 17), INK.black);
  }
}

/** A course of dressed stone, with a joint every `blockWidth`. */
export function paintCourse(picture: Bitmap, area: Rect, blockWidth = Infinity, firstJoint = 0): void {
  const { x, y, width, height } = area;
  for (let line = 0; line < height; line++) {
    const light =
      line === 0 ? 1 : line === height - 1 ? 0.3 : line < height / 4 ? 0.83 : line > 0.7 * height ? 0.58 : 0.67;
    picture.fill({ x, y: y + line, width, height: 1 }, marble(light));
  }
  const edge = (along: number, light: number): void => {
    if (along >= 0 && along < width)
      picture.fill({ x: x + along, y: y + 1, width: 1, height: height - 2 }, marble(light));
  };
  for (let block = -firstJoint; block < width; block += blockWidth) {
    edge(block, 0.83);
    edge(block + blockWidth - 1, 0.3);
  }
}

export function paintSteps(picture: Bitmap, top: number): void {
  const height = Math.ceil((picture.height - top) / 2);
  const block = 2 * (picture.width >> 4);
  paintCourse(picture, { x: 0, y: top, width: picture.width, height }, block);
  paintCourse(picture, { x: 0, y: top + height, width: picture.width, height }, block, block / 2);
}

/** An Ionic pillar that fills the area from its abacus to its plinth. */
export function paintPillar(picture: Bitmap, area: Rect, aspect: number): void {
  const half = area.width / 2;
  const tall = area.height / aspect / half;
  const lightAt = (x: number, y: number): number | undefined =>
    pillarLight((x + 0.5 - half) / half, (y + 0.5) / aspect / half, tall, half < 16 ? 1.3 : 2.1);
  const inkAt = (x: number, y: number): Ink | undefined => {
    // A dark edge parts it from a dithered sky.
    const light = lightAt(x, y) ?? ((lightAt(x - 2, y) ?? lightAt(x + 2, y)) && 0);
    return light === undefined ? undefined : marble(light);
  };
  // Every line of the shaft is alike, so it is filled a column at a time.
  const end = Math.ceil(half * aspect);
  picture.shade({ ...area, height: end }, inkAt);
  picture.shade({ ...area, y: area.y + area.height - end, height: end }, (x, y) => inkAt(x, area.height - end + y));
  for (let x = 0; x < area.width; x++) {
    const ink = inkAt(x, end);
    if (ink) picture.fill({ x: area.x + x, y: area.y + end, width: 1, height: area.height - 2 * end }, ink);
  }
}

/** The light at `across` from the axis and `down` from the top, all in halves of the capital's width. */
function pillarLight(across: number, down: number, tall: number, flutesPerRadian: number): number | undefined {
  const up = tall - down;
  if (down < 0.2) return abs(across) < 0.92 ? (down < 0.1 ? 1 : 0.67) : undefined;
  const fromEye = hypot(abs(across) - 0.64, down - 0.56);
  if (fromEye < 0.37) return volute(fromEye, Math.atan2(down - 0.56, abs(across) - 0.64));
  if (down < 0.56) return abs(across) < 0.64 ? (abs(down - 0.4) < 0.05 ? 0.35 : 0.85) : undefined;
  if (down < 0.95) return rounded(across / 0.62, down < 0.66 || down > 0.86 ? -0.3 : 0);
  if (up < 0.25) return up > 0.18 ? 1 : 0.67;
  if (up < 0.55) return rounded(across / (0.95 - 2 * (up - 0.4) ** 2), up - 0.45);
  if (up < 0.65) return rounded(across / 0.74, -0.35);
  if (up < 0.85) return rounded(across / 0.8, up - 0.75);
  const onShaft = across / 0.66;
  const inFlute = (Math.asin(onShaft) * flutesPerRadian + 10.2) % 1 < 0.36;
  return rounded(onShaft, inFlute ? -0.24 : 0);
}

/** A cylinder lit from the left, from -1 at its left edge to 1 at its right. */
function rounded(across: number, extra: number): number | undefined {
  return abs(across) > 1 ? undefined : 0.55 + 0.34 * sqrt(1 - across ** 2) - 0.2 * across + extra;
}

function volute(radius: number, angle: number): number {
  const turns = radius / 0.17 + angle / (2 * Math.PI) + 1;
  return turns % 1 < 0.36 ? 0.35 : 1;
}
