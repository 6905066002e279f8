/** The puzzles, easiest first. Records and replays know them by number, so they may be added to, but never changed. */
import { emptyBoard, type Board, type Colour } from './board.ts';

/** The tiles in turn, each from its top box down, and then the board's rows from the top. A letter is a colour. */
const PUZZLES = [
  'ccf > ...fcf',
  'dda > adaa..',
  'fca > ...acf ...caf',
  'fdc > ...dc. ..cdff',
  'aae > ..dcc. eaeddc',
  'fec > ...b.. ...cef .bbecf',
  'eeb fbb > ...fef',
  'cbf bfb > fbc... bbc...',
  'dee fde > fdf...',
  'dcb > .....c .....a .....c ....dd ....ca .bbcca',
  'ddc ebe > ..cc.. .ebbdc',
  'bcd fcd > ...dfb ...cfb',
  'dff dee > ..add. aadedf',
  'fba > ...d.. ...a.. .edb.. .bbeba .defbf',
  'ebd dcb > .c.... .d.... .a.... .a.... .b.... ba.... cee...',
  'efb cdc > ...ce. ...fdb .ffbed',
  'daa bab fbd > a..... a..... f..... fda...',
  'dba dad > ..ff.. abaef. abaaee',
  'fdb fbf adb > ...fa. ..fadf',
  'ffc > e..... daa... ffeb.. dbba.. defcfc',
  'bbf eae eed > bd.... dffaa.',
  'aea bed > ...d.. ..cca. .aabbd addecd',
  'dea ecc ecd > .a.... .a.... .ee... cef... cdcff.',
  'bbf ada dfa > ab.d.. abaf..',
  'dbc eea dcc > ..c... ..b... dcbae. dcadd.',
  'eaa aaf abd > ...b.. ..cc.. ccffe. faddeb',
  'ddb faf dad cfa > ..d... ..a... ..d... ..cff. .bbfcc',
  'eec cca dcf > ...c.. ...d.b ...cdc ...ffb ...aeb ..acec',
  'aaf afb dec dfd > ..f... ..c... .ce... .fa.f. bbaae.',
  'acd dbe fdf fea > ...bf. ...df. ...ed. ...be. ...ff. ..dba. .ccbb.',
];

export const PUZZLE_COUNT = PUZZLES.length;

/** `number` is from 1. */
export function puzzle(number: number): { board: Board; tiles: Colour[][] } {
  const [tiles, rows] = PUZZLES[number - 1].split(' > ').map((part) => part.split(' '));
  const fromBottom = (letters: readonly string[]): Colour[] =>
    letters.toReversed().flatMap((letter) => (letter === '.' ? [] : 'abcdef'.indexOf(letter)));
  return {
    board: emptyBoard().map((_, column) => fromBottom(rows.map((row) => row[column]))),
    tiles: tiles.map((tile) => fromBottom(Array.from(tile))),
  };
}
