/** ProTracker's table of Paula periods. Arpeggios read past the end of a row, so its layout matters too. */

const NOTE_COUNT = 36;
export const [HIGHEST_NOTE, LOWEST_NOTE] = [113, 856];

const IN_TUNE = [
  856, 808, 762, 720, 678, 640, 604, 570, 538, 508, 480, 453, 428, 404, 381, 360, 339, 320, 302, 285, 269, 254, 240,
  226, 214, 202, 190, 180, 170, 160, 151, 143, 135, 127, 120, 113,
];

/** Where the original differs from the formula, by finetune and note. */
const MISPRINTS: Readonly<Partial<Record<string, number>>> = {
  '1,4': 674,
  '1,22': 239,
  '1,24': 213,
  '2,23': 224,
  '4,9': 495,
  '7,24': 204,
  '-7,6': 636,
  '-7,26': 200,
  '-4,34': 123,
};

function rowFor(finetune: number): number[] {
  if (finetune === 0) return IN_TUNE;
  if (finetune === -8) return [907, ...IN_TUNE.slice(0, -1)];
  return IN_TUNE.map(
    (_, note) => MISPRINTS[`${finetune},${note}`] ?? Math.round(LOWEST_NOTE * 2 ** (-(8 * note + finetune) / 96)),
  );
}

/** A row for each finetune from 0 to 7 and then from -8 to -1, and a 0 after each. */
const TABLE = Array.from({ length: 16 }, (_, nibble) => [...rowFor((nibble << 28) >> 28), 0]).flat();

/** `finetune` is the file's nibble, in which 8 to 15 stand for -8 to -1. Note 0 is C-1. */
export function periodOf(finetune: number, note: number): number {
  return TABLE[finetune * (NOTE_COUNT + 1) + note] ?? 0;
}

/** The first note that is at least as high as a period, or else `NOTE_COUNT`. */
export function noteAt(finetune: number, period: number): number {
  let note = 0;
  while (note < NOTE_COUNT && periodOf(finetune, note) > period) note++;
  return note;
}
