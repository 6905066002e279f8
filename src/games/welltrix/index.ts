/** The `overscan/welltrix` entry: the rules, replays and the file formats, free of the DOM. */
export {
  readDiskFont,
  readFontContents,
  readScores,
  readTooltypes,
  withEntry,
  writeScores,
} from '../../system/index.ts';
export type { Entry, Font, Glyph, ReplayResult, Sample, Scores } from '../../system/index.ts';
export { writeTooltypes } from './files/icon.ts';
export { readSound } from './files/sound-file.ts';
export { dumpOf } from './rules/dump.ts';
export { move, newGame, tick, type Happening, type Move, type WelltrixGame } from './rules/game.ts';
export { TICK_MS } from './rules/numbers.ts';
export { verifyReplay } from './rules/verify.ts';
