/** Letters and digits five blocks high, for the game's name and the large figures. */
const SHAPES: Readonly<Record<string, string>> = {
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
};

export const LETTER_HEIGHT = 5;

export interface Lettering {
  readonly width: number;
  /** `letter` is the index in the text of the letter that the block belongs to. */
  readonly blocks: readonly { readonly x: number; readonly y: number; readonly letter: number }[];
}

export function lettering(text: string): Lettering {
  let left = 0;
  const blocks = Array.from(text).flatMap((character, letter) => {
    const rows = SHAPES[character].split(' ');
    const start = left;
    left += rows[0].length + 1;
    return rows.flatMap((row, y) =>
      Array.from(row).flatMap((mark, x) => (mark === '#' ? { x: start + x, y, letter } : [])),
    );
  });
  return { width: left - 1, blocks };
}

export const TITLE = 'COLUMNS';
export const LOGO = lettering(TITLE);
