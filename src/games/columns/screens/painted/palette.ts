/** Turns tones into the pens of one mode, for one landscape. */
import { ARTIFACT_COLOURS, mix, penCount, RGBI_COLOURS } from '../../../../system/index.ts';
import type { Effects, GraphicsMode, Rgb } from '../../../../system/index.ts';
import { FOUR_COLOURS } from '../inks.ts';
import { interlined } from '../interlined.ts';
import { PARAPET, skyShade, type Landscape } from './landscapes/landscape.ts';
import { BLACK, CLOUD, FIRE, FIXED_RAMPS, GLEAM, GLINT, MARBLE, PANEL, SKY, SMOKE, TOP_SHADE } from './tones.ts';
import { readColours, type Ramp, type RampColours } from './tones.ts';

export interface Palette {
  readonly colours: readonly Rgb[];
  /** For each ramp, its pens from dark to light. */
  readonly pens: readonly (readonly number[])[];
  /** Asks for the cycles and the copper's changes. */
  animate?(effects: Effects): void;
  /** The colours with the landscape lit by a flash, where there are pens enough to leave the gems as they are. */
  lit?(flash: Rgb): Rgb[];
}

export function rampsOf({ ramps: { smoke, sky, cloud, far, land, leaf, wall, water } }: Landscape): RampColours[] {
  return [...FIXED_RAMPS, [smoke, '01', '0', '0'], sky, cloud, far, land, leaf, wall, water];
}

function colourAt(stops: readonly Rgb[], shade: number): Rgb {
  const below = Math.min(Math.floor(shade), TOP_SHADE - 1);
  return mix(stops[below], stops[below + 1], shade - below);
}

const PALETTES = new Map<string, Palette>();

export function paletteFor(mode: GraphicsMode, landscape: Landscape): Palette {
  const key = `${mode.id} ${landscape.name}`;
  if (!PALETTES.has(key)) PALETTES.set(key, newPalette(mode, landscape));
  return PALETTES.get(key)!;
}

function newPalette(mode: GraphicsMode, landscape: Landscape): Palette {
  const ramps = rampsOf(landscape);
  const listed = (colours: readonly Rgb[], column: 1 | 2 | 3): Palette => ({
    colours,
    pens: ramps.map((ramp) => Array.from(ramp[column], (digit) => parseInt(digit, 16))),
  });
  if (mode.adapter === 'amiga') return amigaPalette(ramps, landscape, mode.height / 200);
  if (penCount(mode) === 256) return vgaPalette(ramps);
  if (penCount(mode) === 4) return listed(FOUR_COLOURS, 3);
  return mode.artifacts ? listed(ARTIFACT_COLOURS, 2) : listed(RGBI_COLOURS, 1);
}

/** How many of VGA's registers a ramp takes, if not nine. */
const VGA_PENS: Readonly<Record<Ramp, number>> = {
  [BLACK]: 1,
  [MARBLE]: 17,
  [GLINT]: 5,
  [FIRE]: 5,
  [SMOKE]: 17,
  [SKY]: 33,
  [CLOUD]: 13,
};

/** The shades that pass through a gem's face. It shows only the first five, so there is a rest between gleams. */
const GLEAM_SHADES = [2, 2, 2, 2, 2, 2, 2.5, 3.5, 2.5];

function vgaPalette(ramps: readonly RampColours[]): Palette {
  const colours: Rgb[] = [0x000000];
  const pens = ramps.map(([digits], ramp) => {
    const [stops, count] = [readColours(digits), VGA_PENS[ramp] ?? 9];
    const isGleam = ramp >= GLEAM && ramp < BLACK;
    if (ramp === BLACK) return [0];
    return Array.from({ length: count }, (_, at) => {
      const shade = isGleam ? GLEAM_SHADES[(at + 4 * ramp) % count] : (TOP_SHADE * at) / (count - 1);
      return colours.push(colourAt(stops, shade)) - 1;
    });
  });
  const animate = (effects: Effects): void => {
    for (const run of [...pens.slice(GLEAM, BLACK), pens[GLINT], pens[FIRE]]) effects.cycle(run[0], run.length, 140);
  };
  const lit = (flash: Rgb): Rgb[] => colours.map((own, pen) => (pen < pens[SMOKE][0] ? own : mix(own, flash, 0.5)));
  return { colours, pens, animate, lit };
}

/** Pens 0 to 3 are the night, the plaques, the sky and the marble, and 17 to 19 are also the pointer's. */
const AMIGA_COLOURS = readColours(
  '001 113 48d dde 557 99a 812 b60 fb1 fe6 063 2b3 09b 4de 22b 46f 719 e22 000 fff c4e f9b fff fed dca',
);
const AMIGA = { night: 0, plaque: 1, sky: 2, black: 18, firstGlint: 22, firstOwn: 25 };
/** The parapet's wall from the top down, and its ornaments from dark to light. */
const [AMIGA_WALL, AMIGA_TRIM] = ['35b 128 016 004 002', '46a 7ad cef'].map(readColours);
const AMIGA_GEMS = [
  [6, 6, 17, 21, 19],
  [7, 7, 8, 9, 19],
  [10, 10, 11, 9, 19],
  [12, 12, 13, 19, 19],
  [14, 14, 15, 13, 19],
  [16, 16, 20, 21, 19],
];

/** The last seven pens are the landscape's own, until the copper gives them to the parapet. */
function amigaPalette(ramps: readonly RampColours[], landscape: Landscape, down: number): Palette {
  const { night, plaque, sky, black, firstGlint, firstOwn } = AMIGA;
  const colours = [...AMIGA_COLOURS, ...readColours(landscape.amiga)];
  const isSteady = (pen: number): boolean => pen !== night && pen !== sky && (pen < firstGlint || pen >= firstOwn);
  const nearest = (colour: Rgb, limit: number): number => {
    const distances = colours.map((other, pen) => (pen < limit && isSteady(pen) ? distance(colour, other) : Infinity));
    return distances.indexOf(Math.min(...distances));
  };
  const chosen: Record<Ramp, number[]> = {
    ...Object.fromEntries([...AMIGA_GEMS, ...AMIGA_GEMS.map((gem) => [gem[2]])].entries()),
    [PANEL]: [0, 0, 1, 2, 3].map((at) => firstOwn + at),
    [GLINT]: [0, 1, 2, 0, 1].map((at) => firstGlint + at),
    // So many steps leave nothing to dither.
    [SMOKE]: Array.from({ length: 65 }, (_, step) => (step < 4 ? black : step < 32 ? plaque : night)),
    [SKY]: [sky],
  };
  const pens = ramps.map(
    ([digits], ramp) => chosen[ramp] ?? readColours(digits).map((stop) => nearest(stop, ramp < SKY ? firstOwn : 32)),
  );

  const [parapet, height] = [Math.round(PARAPET * down), Math.round(200 * down)];
  const [skyStops, smokeStops] = [SKY, SMOKE].map((ramp) => readColours(ramps[ramp][0]));
  const lines = (count: number, colourOf: (y: number) => Rgb): Rgb[] =>
    Array.from({ length: count }, (_, line) => interlined(colourOf(line / down), line));
  const skyLines = lines(parapet, (y) => colourAt(skyStops, skyShade(landscape, y)));
  const nightLines = lines(parapet, (y) => colourAt(smokeStops, 2 + skyShade(landscape, y) / 2));
  const wallLines = lines(height - parapet, (y) => colourAt(AMIGA_WALL, (TOP_SHADE * y) / (200 - PARAPET)));
  const animate = (effects: Effects): void => {
    effects.cycle(firstGlint, 3, 180);
    effects.gradient(sky, 0, skyLines);
    effects.gradient(night, 0, nightLines);
    effects.gradient(firstOwn, parapet, wallLines);
    effects.panel(firstOwn + 1, parapet, height - parapet, AMIGA_TRIM);
  };
  return { colours, pens, animate };
}

function distance(one: Rgb, other: Rgb): number {
  const apart = (shift: number): number => ((one >> shift) & 0xff) - ((other >> shift) & 0xff);
  return 3 * apart(16) ** 2 + 4 * apart(8) ** 2 + 2 * apart(0) ** 2;
}
