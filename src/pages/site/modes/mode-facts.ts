/** What the site says of each display mode. It is kept out of `display-modes/`, which every embed fetches. */

export interface ModeFacts {
  /** When a buyer could first have the mode. */
  readonly year: number;
  readonly colours: string;
  /** How it worked, in one sentence. */
  readonly story: string;
}

export const MODE_FACTS: Readonly<Record<string, ModeFacts>> = {
  'cga-text': {
    year: 1981,
    colours: '16 colours',
    story: 'Each cell is two bytes, a character and its colours, and a ROM on the card supplies the 8 × 8 dots.',
  },
  'cga-mono': {
    year: 1981,
    colours: '2 colours',
    story: 'One bit for each pixel fills the card’s 16 KB, with the even lines in one half and the odd in the other.',
  },
  'cga-color': {
    year: 1981,
    colours: '4 colours',
    story: 'Two bits for each pixel choose from a fixed set, which is why so many games were cyan and magenta.',
  },
  'cga-composite': {
    year: 1981,
    colours: '16 artifact colours',
    story: 'Memory holds only black and white, but a television takes each pattern of four dots for a colour.',
  },
  tandy: {
    year: 1984,
    colours: '16 colours',
    story: 'The Tandy 1000 borrowed 32 KB of main memory, and so showed all of CGA’s colours at once.',
  },
  'ega-text': {
    year: 1984,
    colours: '16 of 64 colours',
    story: 'The same two bytes for each cell as on CGA, but letters 14 lines tall made them easy to read.',
  },
  'ega-lores': {
    year: 1984,
    colours: '16 colours',
    story: 'Four bit planes give a CGA monitor all its colours, and registers pan the picture by single pixels.',
  },
  ega: {
    year: 1984,
    colours: '16 of 64 colours',
    story: 'Each of four planes gives one bit of a pixel, which picks one of 16 palette registers.',
  },
  'vga-text': {
    year: 1987,
    colours: '16 of 262,144 colours',
    story: 'Cells are nine dots wide, and the ninth repeats the eighth only where lines have to join up.',
  },
  vga: {
    year: 1987,
    colours: '16 of 262,144 colours',
    story: 'It has EGA’s four planes, with square pixels at last and an analogue signal to the monitor.',
  },
  'vga-lores': {
    year: 1987,
    colours: '256 of 262,144 colours',
    story: 'Mode 13h, the games’ favourite, has simply one byte for each pixel, and scans every line twice.',
  },
  'vga-256': {
    year: 1989,
    colours: '256 of 262,144 colours',
    story: 'This is Super VGA, beyond IBM’s own card: its 300 KB are reached through a window of 64 KB.',
  },
  'hercules-text': {
    year: 1982,
    colours: '4 levels of green',
    story: 'It copies IBM’s monochrome adapter, whose text can be bright, underlined, reversed or blinking.',
  },
  hercules: {
    year: 1982,
    colours: 'green and black',
    story: 'It gave the office’s text monitor sharp graphics, with lines that take turns among four banks.',
  },
  amiga: {
    year: 1985,
    colours: '4 of 4,096 colours',
    story: 'Workbench’s own screen has two bit planes, and a sprite that floats over them as the pointer.',
  },
  'amiga-pal': {
    year: 1986,
    colours: '4 of 4,096 colours',
    story: 'Europe’s televisions showed fewer frames with more lines, so its Workbench had 56 more.',
  },
  'amiga-lores': {
    year: 1985,
    colours: '32 of 4,096 colours',
    story: 'Five bit planes give 32 pens, and the copper changes their colours as the beam goes down the screen.',
  },
  'amiga-lores-pal': {
    year: 1986,
    colours: '32 of 4,096 colours',
    story: 'Europe’s games had the same five planes and the copper, on 256 lines of almost square pixels.',
  },
};
