/**
 * The character ROMs are in every embed's first script, so they are packed to half of what gzip makes of them. A
 * model predicts each line from the lines above it and from its twin in a similar ROM, and learns as it goes. The
 * packed form holds only the surprises, in an ANS code. scripts/character-roms.mjs packs with the same model.
 */

/** Chances are whole numbers of 4096ths, so that every JavaScript engine comes to the same ones. */
export const CERTAIN = 4096;
/** The code's digits are the characters from `#` to `~`. Amid a script, they gzip better than base 64 does. */
export const [FIRST_DIGIT, BASE] = [35, 92];
/** The code's state takes in another digit whenever it falls below this. */
export const LOWEST_STATE = 2 ** 20;

/** The evidence that multiplies the odds by e. More of it makes the model slower to learn. */
const EVIDENCE_UNIT = 10_000;

/** The side that knows the ROM: the packer by its bytes, and the unpacker by the code. */
export interface Oracle {
  /** 1 if line `at` equals `guess` in the bits of `mask`, or else 0. `chance` is how likely the model thinks a 1. */
  answer(chance: number, at: number, mask: number, guess: number): number;
}

class Model {
  /** A clue is a number of up to 16 bits, of one of nine kinds. Each has a place here for the evidence that it gathers. */
  readonly #evidence = new Int32Array(9 << 16);
  readonly #oracle: Oracle;

  constructor(oracle: Oracle) {
    this.#oracle = oracle;
  }

  /** Puts a question to the oracle, and learns from the answer. The clues are of the kinds from `firstKind` on. */
  ask(firstKind: number, clues: number[], at: number, mask: number, guess: number): number {
    const evidence = this.#evidence;
    let sum = 0;
    for (let index = 0; index < clues.length; index++) sum += evidence[(clues[index] |= (firstKind + index) << 16)];
    const chance = 1 + Math.round((CERTAIN - 2) / (1 + Math.exp(-sum / EVIDENCE_UNIT)));
    const answer = this.#oracle.answer(chance, at, mask, guess);
    for (let index = 0; index < clues.length; index++) evidence[clues[index]] += answer * CERTAIN - chance;
    return answer;
  }
}

/** Builds a ROM from an oracle's answers. One that has no similar ROM is compared with a blank one. */
export function predictRom(
  oracle: Oracle,
  height: number,
  similar: Uint8Array = new Uint8Array(256 * height),
): Uint8Array {
  const [model, rom] = [new Model(oracle), new Uint8Array(256 * height)];
  for (let at = 0; at < rom.length; at++) rom[at] = predictLine(model, rom, similar, at);
  return rom;
}

/** Guesses a line whole, and goes dot by dot if that guess is wrong. */
function predictLine(model: Model, rom: Uint8Array, similar: Uint8Array, at: number): number {
  const y = at % (rom.length / 256);
  const above = lineOf(rom, at - 1);
  const twoAbove = lineOf(rom, at - 2);
  const place = Math.floor(((at + 0.5) * similar.length) / rom.length);
  const twinAbove = lineOf(similar, place - 1);
  const twin = lineOf(similar, place);
  const twinBelow = lineOf(similar, place + 1);
  const guess = twin === twinAbove ? above : twin;
  const repeats =
    (+(above === twinAbove) << 3) | (+(above === twin) << 2) | (+(twin === twinAbove) << 1) | +(above === twoAbove);
  const likeness = (repeats << 2) | (+!twin << 1) | +!above;
  if (model.ask(0, [likeness, (y << 6) | likeness, (above << 8) | twin], at, 0xff, guess)) return guess;

  // The line's dots so far, after a leading 1.
  let line = 1;
  for (let x = 7; x >= 0; x--) {
    const column = (near(twinBelow, x, 0) << 2) | (near(twin, x, 0) << 1) | near(above, x, 0);
    const follows = (+((twin | 256) >> (x + 1) === line) << 1) | +((above | 256) >> (x + 1) === line);
    const clues = [
      (repeats << 5) | (follows << 3) | column,
      (near(twin, x, 1) << 8) | (near(twinAbove, x, 1) << 5) | (near(above, x, 1) << 2) | (line & 3),
      (near(above, x, 2) << 6) | (near(twoAbove, x, 1) << 3) | (line & 7),
      (y << 4) | (near(twinAbove, x, 0) << 3) | column,
      (above << 8) | line,
      (twin << 8) | line,
    ];
    line = (line << 1) | model.ask(3, clues, at, 1 << x, 0xff);
  }
  return line;
}

function lineOf(rom: Uint8Array, at: number): number {
  return at >= 0 && at < rom.length ? rom[at] : 0;
}

/** The dots of a line that are within `reach` of bit `x`. */
function near(line: number, x: number, reach: number): number {
  return ((line << reach) >> x) & ((2 << (2 * reach)) - 1);
}

export class Unpacker implements Oracle {
  readonly #code: string;
  #state = 0;
  #at = 0;

  constructor(code: string) {
    this.#code = code;
  }

  answer(chance: number): number {
    let state = this.#state;
    while (state < LOWEST_STATE) state = state * BASE + this.#code.charCodeAt(this.#at++) - FIRST_DIGIT;
    const slot = state % CERTAIN;
    const share = (state - slot) / CERTAIN;
    this.#state = slot < chance ? share * chance + slot : share * (CERTAIN - chance) + slot - chance;
    return +(slot < chance);
  }
}
