/** A city of domes, lit from the left. */
import type { Rect } from '../../../../system/index.ts';
import { interpolated, scatter, type Canvas } from './canvas.ts';
import type { Material } from './kits.ts';

/** Measures are in hundredths of the tallest tower's height. */
interface Tower {
  /** From the middle of the picture. */
  readonly x: number;
  /** Of the foot of its roof. */
  readonly height: number;
  readonly radius: number;
  readonly roof: readonly number[];
  /** The roof's two stripes, and how far they wind round it. */
  readonly stripes: readonly [Material, Material];
  readonly twist: number;
}

/** A roof's radius at even steps from its foot to its tip, as a share of the tower's. A step is a quarter of that. */
const ONION = [0.8, 1.15, 1.33, 1.36, 1.26, 1.02, 0.68, 0.38, 0.2, 0.1, 0.04];
const TENT = [1.15, 1, 0.92, 0.84, 0.76, 0.68, 0.6, 0.52, 0.44, 0.36, 0.28, 0.2, 0.2, 0.38, 0.42, 0.3, 0.12, 0.04];

/** From the back to the front. */
const TOWERS: readonly Tower[] = [
  { x: -116, height: 36, radius: 9, roof: TENT, stripes: ['moss', 'moss'], twist: 0 },
  { x: 116, height: 42, radius: 10, roof: TENT, stripes: ['moss', 'moss'], twist: 0 },
  { x: -89, height: 30, radius: 7, roof: ONION, stripes: ['gold', 'gold'], twist: 0 },
  { x: 90, height: 27, radius: 7, roof: ONION, stripes: ['gold', 'gold'], twist: 0 },
  { x: 0, height: 48, radius: 11, roof: TENT, stripes: ['gold', 'fire'], twist: 0 },
  { x: -27, height: 50, radius: 10, roof: ONION, stripes: ['stone', 'stone'], twist: 2 },
  { x: 28, height: 46, radius: 10, roof: ONION, stripes: ['moss', 'gold'], twist: -2 },
  { x: -57, height: 34, radius: 11.5, roof: ONION, stripes: ['fire', 'stone'], twist: -2 },
  { x: 58, height: 32, radius: 11.5, roof: ONION, stripes: ['gold', 'fire'], twist: 2 },
];

/** The tone of each material where the light strikes it squarely. */
const LIT_TONES: Readonly<Record<Material, number>> = { stone: 235, gold: 225, fire: 225, moss: 190, sky: 0 };
const WALL_HEIGHT = 13;

/** The city stands on the bottom of the area. `rise` is the height of its tallest tower, in lines. */
export function paintCity(canvas: Canvas, area: Rect, rise: number): void {
  paintRoofs(canvas, area, rise / 100);
  for (const tower of TOWERS) paintTower(canvas, area, tower, rise / 100);
  paintRampart(canvas, area, Math.round((WALL_HEIGHT * rise) / 100));
}

/** The houses behind, as one dark outline with a few lamps in it. */
function paintRoofs(canvas: Canvas, area: Rect, unit: number): void {
  const { stone, gold } = canvas.palette.solids;
  const [houseWidth, bottom] = [Math.max(Math.round((13 * unit) / canvas.aspect), 3), area.y + area.height];
  for (let house = 0, x = area.x; x < area.x + area.width; house++, x += houseWidth) {
    const height = Math.round(unit * (16 + scatter(house, 7) / 20));
    const width = Math.min(houseWidth, area.x + area.width - x);
    for (let at = 0; at < width; at++) {
      const gable = house % 3 === 1 ? 0 : Math.round(Math.min(at, houseWidth - 1 - at) * canvas.aspect * 0.8);
      canvas.fill({ x: x + at, y: bottom - height - gable, width: 1, height: height + gable }, stone, 40);
    }
    const lamp = { x: x + (width >> 1), y: bottom - height + 2 * canvas.down, width: Math.ceil(canvas.across) };
    if (scatter(house, 8) > 110 && width === houseWidth) canvas.fill({ ...lamp, height: canvas.down }, gold, 190);
  }
}

function paintTower(canvas: Canvas, area: Rect, { roof, stripes, twist, ...size }: Tower, unit: number): void {
  const shades = unit < 1 ? canvas.palette.solids : canvas.palette.shades;
  const middle = area.x + Math.round(area.width / 2 + (size.x * unit) / canvas.aspect);
  const [bottom, radius] = [area.y + area.height, size.radius * unit];
  const eaves = bottom - Math.round(size.height * unit);
  /** Paints a line of something round. `paint` is told how far across it a dot is, from -1 to 1, and its light. */
  const round = (y: number, halfWidth: number, paint: (x: number, across: number, light: number) => void): void => {
    const reach = Math.floor(halfWidth / canvas.aspect);
    for (let x = Math.max(middle - reach, area.x); x <= middle + reach && x < area.x + area.width; x++) {
      const across = (x - middle) / (reach + 0.5);
      if (y >= area.y) paint(x, across, 1 - Math.abs(across + 0.4) * (0.28 + 0.14 * Math.abs(across + 0.4)));
    }
  };

  // The drum: brick between pale cornices, with rows of lit windows.
  const storey = Math.max(Math.round(1.5 * radius), 6);
  for (let y = eaves; y < bottom; y++) {
    const down = (y - eaves) % storey;
    const isCornice = down < canvas.down;
    const isWindowRow = down >= 0.33 * storey && down < 0.78 * storey;
    round(y, radius * (y - eaves < storey ? 0.78 : 1) + (isCornice ? canvas.down : 0), (x, across, light) => {
      const isWindow = isWindowRow && Math.abs(((Math.abs(across) + 0.3) % 0.6) - 0.3) < 0.11;
      if (isCornice) canvas.dot(x, y, shades.stone, 215 * light);
      else if (isWindow) canvas.dot(x, y, shades.gold, across < 0.3 ? 215 : 150);
      else canvas.dot(x, y, shades.fire, (down < 2 * canvas.down ? 80 : 150) * light);
    });
  }

  const lines = Math.round((radius * (roof.length - 1)) / 4);
  for (let line = 0; line < lines; line++) {
    const step = ((line + 0.5) * (roof.length - 1)) / lines;
    const halfWidth = radius * interpolated(roof, step);
    const underside = Math.min(0.6 + step / 7, 1);
    round(eaves - 1 - line, halfWidth, (x, across, light) => {
      const turn = 8 + Math.asin(across) * (radius > 5 * canvas.down ? 2.2 : 1.3) + (twist * step) / 4;
      const stripe = Math.floor(turn + 0.5) % 2;
      const material = step > 0.72 * roof.length ? 'gold' : stripes[stripe];
      const rib = stripes[0] === stripes[1] && stripe ? 0.68 : 1;
      canvas.dot(x, eaves - 1 - line, shades[material], LIT_TONES[material] * light * underside * rib);
    });
  }
  for (let line = 0; line < 0.5 * radius; line++)
    round(eaves - lines - 1 - line, 0, (x) => canvas.dot(x, eaves - lines - 1 - line, shades.gold, 220));
}

/** The wall in front, with its battlements. */
function paintRampart(canvas: Canvas, { x, y, width, height }: Rect, lines: number): void {
  const { fire } = canvas.palette.shades;
  const [top, merlon] = [y + height - lines, Math.max(Math.round(lines / 2.4 / canvas.aspect), 2)];
  for (let line = 0; line < lines; line++) {
    for (let at = 0; at < width; at++) {
      const inMerlon = at % Math.ceil(1.5 * merlon);
      if (line < 0.4 * lines && inMerlon >= merlon) continue;
      const [course, brick] = [Math.floor(line / canvas.down), Math.floor(at / canvas.across)];
      const isMortar = course % 2 === 1 && line > 0.4 * lines && (brick + course) % 4 !== 0;
      const isLit = line < canvas.down || (inMerlon === 0 && line < 0.4 * lines);
      canvas.dot(x + at, top + line, fire, isLit ? 130 : isMortar ? 45 : 80);
    }
  }
}
