/** Our own art for the desktop, in Workbench's pens: 0 blue, 1 white, 2 black and 3 orange. */
import type { IconPicture } from '../../system/index.ts';

/** Lines parted by blanks, with each pixel twice as wide, which on the Amiga makes it square. */
function drawn(art: string): IconPicture {
  const lines = art.trim().split(/\s+/);
  return { width: 2 * lines[0].length, height: lines.length, penAt: (x, y) => '.wko'.indexOf(lines[y][x >> 1]) };
}

export const DISK = drawn(`
  kkkkkkkkkkkkkkkkk..
  kwwwkooooooookwwwk.
  kwwwkoooookkokwwwwk
  kwwwkoooookkokwwwwk
  kwwwkoooookkokwwwwk
  kwwwkooooooookwwwwk
  kwwwwkkkkkkkkwwwwwk
  kwwwwwwwwwwwwwwwwwk
  kwwkkkkkkkkkkkkkwwk
  kwwkwwwwwwwwwwwkwwk
  kwwkw.........wkwwk
  kwwkwwwwwwwwwwwkwwk
  kwwkw......wwwwkwwk
  kwwkwwwwwwwwwwwkwwk
  kkwkoooooooooookwwk
  kwwkoooooooooookwwk
  kkkkkkkkkkkkkkkkkkk`);

export const CLI = drawn(`
  wwwwwwwwwwwwwwwwwwwwwwww
  w..w.............w..w..w
  wwwwwwwwwwwwwwwwwwwwwwww
  w..w.............w..w..w
  wwwwwwwwwwwwwwwwwwwwwwww
  wkkkkkkkkkkkkkkkkkkkkkkw
  wkkkkkkkkkkkkkkkkkkkkkkw
  wkkkwkkwkkkkkoookkkkkkkw
  wkkwwkkkwkkkkoookkkkkkkw
  wkkkwkkkkwkkkoookkkkkkkw
  wkkkwkkkkkwkkoookkkkkkkw
  wkkkwkkkkwkkkoookkkkkkkw
  wkkkwkkkwkkkkoookkkkkkkw
  wkkwwwkwkkkkkoookkkkkkkw
  wkkkkkkkkkkkkkkkkkkkkkkw
  wkkkkkkkkkkkkkkkkkkkkkkw
  wkkkkkkkkkkkkkkkkkkkkkkw
  wkkkkkkkkkkkkkkkkkkkkwww
  wkkkkkkkkkkkkkkkkkkkkw.w
  wwwwwwwwwwwwwwwwwwwwwwww`);

/** For a program with no picture of its own, and for an icon that cannot be read. */
export const SHEET = drawn(`
  kkkkkkkkkk....
  kwwwwwwwwkk...
  kwwwwwwwwkok..
  kwwwwwwwwkook.
  kwwwwwwwwkkkkk
  kwwwwwwwwwwwwk
  kww......wwwwk
  kwwwwwwwwwwwwk
  kww........wwk
  kwwwwwwwwwwwwk
  kww........wwk
  kwwwwwwwwwwwwk
  kww.....wwwwwk
  kwwwwwwwwwwwwk
  kwwwwwwwwwwwwk
  kkkkkkkkkkkkkk`);

const UP = `
  wwwwwww
  www.www
  ww...ww
  w.....w
  www.www
  www.www`;

/** The gadgets of a window's frame. */
export const GADGETS = {
  close: drawn(`
    wwwwwwwwwww.
    ww.......ww.
    ww.wwwww.ww.
    ww.wwwww.ww.
    ww.wkkkw.ww.
    ww.wkkkw.ww.
    ww.wwwww.ww.
    ww.wwwww.ww.
    ww.......ww.
    wwwwwwwwwww.`),
  back: drawn(`
    .wwwwwwwwwww
    .w.......www
    .w.wwwww.www
    .w.wkkkkkkkw
    .w.wkkkkkkkw
    .w.wkkkkkkkw
    .w..kkkkkkkw
    .wwwkkkkkkkw
    .wwwkkkkkkkw
    .wwwwwwwwwww`),
  front: drawn(`
    .wwwwwwwwwww.
    .wkkkkkkkwww.
    .wkkkkkkkwww.
    .wkk.......w.
    .wkk.wwwww.w.
    .wkk.wwwww.w.
    .wkk.wwwww.w.
    .www.wwwww.w.
    .www.......w.
    .wwwwwwwwwww.`),
  size: drawn(`
    wwwwwwww
    w...wwww
    w.w.wwww
    w......w
    www.ww.w
    www.ww.w
    www.ww.w
    www....w
    wwwwwwww`),
  up: drawn(UP),
  down: drawn(UP.split('\n').toReversed().join('\n')),
};
