/** What things are made of, and how that looks in 256, 16, 4 and 2 colours. */
import { FIRST_FLOW_PEN, Flow, FLOW_PENS, FOUR_LETTERS, Ramp, RAMP_PENS } from './colours.ts';
import { SIXTEEN_CYCLE, SIXTEEN_LETTERS, TONE_PENS } from './colours.ts';

/** The pens of a 2 x 2 dither, for each of five tones: deep, shaded, plain, lit and glinting. */
type Tones = readonly (readonly number[])[];

export interface Material {
  readonly ramp: Ramp;
  readonly sixteen: Tones;
  readonly four: Tones;
  readonly two: Tones;
  /** With 16 pens or more it is painted in a cycle's, and its tone is how many turns round the cycle it is. */
  readonly flow?: Flow;
}

/** Parses a word of pen letters for each tone: one letter is solid, two are a chequer, and four are a 2 x 2 cell. */
function tones(words: string, letters: string): Tones {
  return words.split(' ').map((word) => {
    const cell = word.length === 2 ? word + word[1] + word[0] : word.padEnd(4, word);
    return Array.from(cell, (letter) => letters.indexOf(letter));
  });
}

function material(ramp: Ramp, sixteen: string, four: string, two: string): Material {
  return { ramp, sixteen: tones(sixteen, SIXTEEN_LETTERS), four: tones(four, FOUR_LETTERS), two: tones(two, '.#') };
}

const SMOOTHING = [0.125, 0.625, 0.875, 0.375];

/** The pen for a tone, -2 to 2, at one of a dither's four places. In two colours it is 0 or 1. */
export function penFor(stuff: Material, tone: number, place: number, depth: number): number {
  if (stuff.flow !== undefined) {
    const turn = tone - Math.floor(tone);
    if (depth === 16) return SIXTEEN_CYCLE[0] + Math.floor(turn * SIXTEEN_CYCLE[1]);
    return FIRST_FLOW_PEN + stuff.flow * FLOW_PENS + (Math.floor(turn * FLOW_PENS + SMOOTHING[place]) % FLOW_PENS);
  }
  const level = Math.min(Math.max(tone + 2, 0), 4);
  if (depth > 16) return stuff.ramp * RAMP_PENS + Math.floor(level * TONE_PENS + SMOOTHING[place]);
  return (depth === 16 ? stuff.sixteen : depth === 4 ? stuff.four : stuff.two)[Math.round(level)][place];
}

// Things.
export const WHITE = material(Ramp.White, 'm l w w w', 'c # # # #', '. # # # #');
export const STEEL = material(Ramp.Steel, 'n m l w w', '. c c # #', '. #. # # #');
export const IRON = material(Ramp.Steel, '. mn m l w', '. . c c #', '. . #. # #');
export const RED = material(Ramp.Red, 'rn rn r r w', '. h h h #', '. #. # # #');
export const ORANGE = material(Ramp.Orange, 'rn u o y w', '. h h h #', '. #. # # #');
export const GOLD = material(Ramp.Gold, 'u o y y w', 'h h # # #', '. # # # #');
export const GREEN = material(Ramp.Green, 'gn gn g g w', 'c. c c c #', '. #. # # #');
export const BLUE = material(Ramp.Blue, 'n bn b c w', '. c c c #', '. #. # # #');
export const PURPLE = material(Ramp.Purple, 'n pn p p w', '. h. h h #', '. . #. # #');
export const TEAL = material(Ramp.Teal, 'n b c c w', '. c c c #', '. # # # #');
export const PINK = material(Ramp.Pink, 'n pm p p w', '. h h h #', '. #. # # #');
export const WOOD = material(Ramp.Wood, '. un u o y', '. . h h #', '. . # # #');
export const FLAME = material(Ramp.Orange, 'rn r o y w', 'h. h h # #', '. # #. # #');
export const GLOW = material(Ramp.Teal, 'n b c c w', '. c c # #', '. #. # # #');
export const FOAM = material(Ramp.Ice, 'b c c w w', 'c c # # #', '. # # # #');
export const VORTEX = material(Ramp.Purple, '. pn p pw w', '. . h # #', '. . #. # #');
export const GRUB = material(Ramp.Purple, 'n pn p p w', '. h h h #', '. # # # #');
/** The material of outlines and holes. */
export const INK = material(Ramp.Slate, '. . n mn m', '. . . . c', '. . . . #');

// Grounds.
export const SLATE = material(Ramp.Slate, '. . n mnnn m', '. . . . c', '. . . . #');
export const STONE = material(Ramp.Stone, '. m l w w', '. c c # #', '. . #. # #');
export const PEBBLE = material(Ramp.Stone, 'n mn m l w', '. c c # #', '. # # # #');
export const WATER = material(Ramp.Blue, 'n bbbn b c w', '. c... c. # #', '. . . # #');
export const GLASS = material(Ramp.Blue, 'n bn b c w', '. c c. # #', '. #. . # #');
export const ICE = material(Ramp.Ice, 'b c c w w', 'c c# ###c c #', '. #. ###. # #');
export const SOIL = material(Ramp.Wood, '. un u uo o', '. . h. h h', '. . #... # #');
export const BELT = material(Ramp.Teal, '. g... gn g w', '. . . c #', '. . . # #');
export const EMBERS = material(Ramp.Red, '. r... r. r o', '. . h... h #', '. . . # #');

// What moves by colour cycling.
export const [RIPPLES, FLICKER, CHASER, GLINT] = [Flow.Water, Flow.Fire, Flow.Belt, Flow.Glint].map(
  (flow): Material => ({ ...WHITE, flow }),
);
