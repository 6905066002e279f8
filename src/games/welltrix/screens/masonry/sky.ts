/** The sky at dusk. */
import type { Rect } from '../../../../system/index.ts';
import { legalTone, scatter, type Canvas } from './canvas.ts';
import { TOP_TONE } from './palette.ts';

const ORDERED_DITHER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

export function paintHeavens(canvas: Canvas, area: Rect): void {
  paintSky(canvas, area);
  paintStars(canvas, area);
}

/** With few colours, each gives way to the next through an ordered dither. On composite, that is by whole lines. */
function paintSky(canvas: Canvas, { x, y, width, height }: Rect): void {
  const { solids, kit } = canvas.palette;
  const step = TOP_TONE / ((kit.ramps.sky.length - 1) * kit.fineness);
  const columns = canvas.across < 1 ? 0 : 3;
  for (let line = 0; line < height; line++) {
    const pens = [0, 1, 2, 3].map((at) => {
      const threshold = (ORDERED_DITHER[4 * (line & 3) + (at & columns)] + 0.5) / 16 - 0.5;
      return solids.sky[2 * legalTone((TOP_TONE * line) / height + step * threshold)];
    });
    for (let at = 0; at < width; at++) canvas.pen(x + at, y + line, pens[at & 3]);
  }
}

function paintStars(canvas: Canvas, { x, y, width, height }: Rect): void {
  const { glint, kit, solids } = canvas.palette;
  const count = (width * height) / (canvas.across * canvas.down * 260);
  for (let star = 0; star < count; star++) {
    const across = x + 1 + Math.floor((scatter(star, 1) * (width - 2)) / 256);
    const down = y + 1 + Math.floor((scatter(star, 2) / 256) ** 1.4 * 0.65 * height);
    if (star % 3 > 0) canvas.dot(across, down, solids.stone, 130 + scatter(star, 3) / 3);
    else canvas.pen(across, down, glint + (scatter(star, 3) % kit.glints.length));
    if (star % 12 > 0 || canvas.across < 1) continue;
    for (const step of [-1, 1]) {
      canvas.dot(across + step, down, solids.stone, 150);
      canvas.dot(across, down + step, solids.stone, 150);
    }
  }
}

/** A waxing moon, whose middle and radius are given in dots and lines. */
export function paintMoon(canvas: Canvas, x: number, y: number, radius: number): void {
  const reach = Math.ceil(radius / canvas.aspect);
  for (let down = -radius; down < radius; down++) {
    for (let across = -reach; across < reach; across++) {
      const [u, v] = [((across + 0.5) * canvas.aspect) / radius, (down + 0.5) / radius];
      const fromShadow = Math.hypot(u - 0.5, v + 0.25) - 0.85;
      if (Math.hypot(u, v) < 1 && fromShadow > 0)
        canvas.dot(x + across, y + down, canvas.palette.solids.stone, 200 + 220 * fromShadow);
    }
  }
}
