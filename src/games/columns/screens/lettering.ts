import { eachDot, pictureFont, textWidth } from '../../../system/index.ts';

/** Letters and digits five blocks high, for the game's name and the large figures. */
export const BLOCK_FONT = pictureFont({
  C: '### #.. #.. #.. ###',
  O: '### #.# #.# #.# ###',
  L: '#.. #.. #.. #.. ###',
  U: '#.# #.# #.# #.# ###',
  M: '#...# ##.## #.#.# #...# #...#',
  N: '#..# ##.# #.## #..# #..#',
  S: '### #.. ### ..# ###',
  0: '### #.# #.# #.# ###',
  1: '##. .#. .#. .#. ###',
  2: '### ..# ### #.. ###',
  3: '### ..# .## ..# ###',
  4: '#.# #.# ### ..# ..#',
  5: '### #.. ### ..# ###',
  6: '### #.. ### #.# ###',
  7: '### ..# ..# ..# ..#',
  8: '### #.# ### #.# ###',
  9: '### #.# ### ..# ###',
});

export interface Lettering {
  readonly width: number;
  /** `letter` is the index in the text of the letter that the block belongs to. */
  readonly blocks: { readonly x: number; readonly y: number; readonly letter: number }[];
}

export function lettering(text: string): Lettering {
  const blocks: Lettering['blocks'] = [];
  eachDot(BLOCK_FONT, text, (x, y, letter) => blocks.push({ x, y, letter }));
  return { width: textWidth(BLOCK_FONT, text) - 1, blocks };
}

export const TITLE = 'COLUMNS';
export const LOGO = lettering(TITLE);
