/** The `overscan/welltrix` entry: the rules and the file formats, free of the DOM. */
export { readScores, withEntry, writeScores, type Entry, type Scores } from '../../system/scores/score-file.ts';
export type { Sample } from '../../system/sound/sound.ts';
export { readDiskFont, readFontContents } from '../../system/amiga/disk-font.ts';
export { readTooltypes } from '../../system/amiga/icon.ts';
export { writeTooltypes } from './files/icon.ts';
export { readSound } from './files/sound-file.ts';
export type { Font, Glyph } from '../../system/ui/font.ts';
export { dumpOf } from './rules/dump.ts';
export { move, newGame, tick, type Happening, type Move, type WelltrixGame } from './rules/game.ts';
export { TICK_MS } from './rules/numbers.ts';
