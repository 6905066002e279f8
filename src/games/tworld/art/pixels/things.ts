/** What lies on the floor. Each is given a black outline and a shadow. */
import { Flow, flowing } from './paints.ts';
import { picture, type Picture } from './picture.ts';

export const computerChip = (): Picture =>
  picture(
    `
  ....zY..zY..zY....
  ....Yy..Yy..Yy....
  ..wQQQQQQQQQQQQP..
  ..QPPPPPPPPPPPPp..
  zYQPQPPPPPPPPPPpzY
  YyQPPppppppppPPpYy
  ..QPPp~~~~~~YQPp..
  zYQPPp~~~~~~yQPpzY
  YyQPPp~~~~~~yQPpYy
  ..QPPp~~~~~~yQPp..
  zYQPPpYyyyyyyQPpzY
  YyQPPPQQQQQQQQPpYy
  ..QPPPPPPPPPPPPp..
  ..Pppppppppppppp..
  ....zY..zY..zY....
  ....Yy..Yy..Yy....`,
    (x, y) => flowing(Flow.Glint, (x + y) / 12),
  );

export const hint = (): Picture =>
  picture(`
  ..wwwwwwwwwwww..
  .wwwwwwwwwwwwwl.
  wwwwwBBBBBBwwwll
  wwwwBBbbbbBBwwwl
  wwwwBBwwwwBBwwwl
  wwwwwwwwwBBbwwwl
  wwwwwwwBBBbwwwwl
  wwwwwwwBBbwwwwwl
  wwwwwwwwwwwwwwll
  wwwwwwwBBwwwwwlI
  lwwwwwwBbwwwwllI
  .llwwwwwwwllllI.
  ..IlwwlIIIIIII..
  ...wwlI.........
  ...wlI..........
  ..wI............`);

export const bomb = (): Picture =>
  picture(
    `
  .............~.~..
  ..............w~~.
  .........SSS.~ww..
  ........S...SS~.~.
  .......qSR........
  ..qqRkkqRrkkqqR...
  ..qRrkqwRRrkqRr...
  ..wRrkqwRRrkqRr...
  ..wRrkqRRRrkqRr...
  ..qRrkqRRRrkqRr...
  .lIIIIwllIIIIIii..
  .iiiiiIIiiiiiiin..
  ..rrrkrrrrrkrrr...
  ..qRrkqRRRrkqRr...
  ..qRrkqRRRrkqRr...
  ..qRrkqRRRrkqRr...
  ..RrrkqRRRrkRrr...
  .......Rrr........`,
    (x, y) => flowing(Flow.Fire, (x + 2 * y) / 3),
  );

export const trap = (): Picture =>
  picture(`
  .....VVVVVVVVVV.....
  ...VVUUUUUUUUUUUU...
  ..VUUuwlkwlkwluUUu..
  .VUukkwIkwIkwIkkUUu.
  .VUwlkklkklkklkwlUu.
  VUukwIkkkkkkkkwIkVUu
  VUkkkkkkkkkkkkkkkkUu
  VUwwlkkkkkkkkkkwllUu
  VUlIkkkkknnkkkkkIIUu
  VUkkkkkknnnnkkkkkkUu
  VUwwlkkkknnkkkkwllUu
  VUlIkkkkkkkkkkkkIIUu
  VUukwlkkkkkkkkwlkVUu
  .VUwIkwkkwkkwkklIUu.
  .UUUkkwlkwlkwlkkVuu.
  ..UUUVlIklIklIVUuu..
  ...uuUUUUUUUUUUuu...
  .....uuuuuuuuuu.....`);

export const teleport = (): Picture =>
  picture(
    `
  ......wwwEEllI......
  ....wwlIIEeIIIlI....
  ...wlIikkkkkkiIIi...
  ..wlikk~~~~~~kkIIi..
  .wlik~~~~~~~~~~kIIi.
  .wIk~~~~~~~~~~~~kIi.
  wlik~~~~~~~~~~~~klIi
  wIk~~~~~~~~~~~~~~kIi
  EEk~~~~~~ww~~~~~~kEE
  Eek~~~~~~ww~~~~~~kEe
  lIk~~~~~~~~~~~~~~kIi
  lIik~~~~~~~~~~~~klIi
  .IIk~~~~~~~~~~~~kIi.
  .lIIk~~~~~~~~~~klii.
  ..IIIkk~~~~~~kklii..
  ...iIIlkkkkkkllii...
  ....iiIIIEEIIiii....
  ......iiiEeiii......`,
    (x, y) => flowing(Flow.Vortex, Math.atan2(y - 8.5, x - 9.5) / Math.PI - Math.hypot(y - 8.5, x - 9.5) / 8),
  );

export const thief = (): Picture =>
  picture(`
  .......QQQP.......
  .....QQPPp........
  ....QPPPPPp.......
  ...QPPPPPPPp......
  ..QPPpkkkkPPp.....
  ..QPpkkkkkkPp.VUV.
  ..QPkYkkkkYkp..Yy.
  ..QPkYYkkYYkp.VVU.
  ..QPkkkkkkkkpVVVUu
  ..PPPkkkkkkppVVUUu
  ...pPPPPPPppkVYUUu
  ..QkppppppkwlkUUUu
  .QPPPPpPPPklIkUUuu
  .QPPPPpPPPPkkUUUuu
  QPPpPPpPPPPpkUUuu.
  QPPpPPpPPpPpkuuu..
  QPpPPpPPPpPPp.....
  Pp.Ppp.Ppp.pp.....`);

/** Bricks that are sunk in the floor. */
export const popUpWall = (): Picture =>
  picture(`
  nnnnnnnnnnnnnnnnnI
  nkkkkkkkkkkkkkkkkI
  nksssssssskssssskI
  nksttttttnkstttnkI
  nksttttttnkstttnkI
  nksttttttnkstttnkI
  nktnnnnnnnktnnnnkI
  nkkkkkkkkkkkkkkkkI
  nksssskssssssssskI
  nksttnkstttttttnkI
  nksttnkstttttttnkI
  nksttnkstttttttnkI
  nktnnnktnnnnnnnnkI
  nkkkkkkkkkkkkkkkkI
  IIIIIIIIIIIIIIIIIl`);

/** Green, red, brown and blue. Each has its own outline and mark. */
export const BUTTONS = [
  `
  wllllllllllllI
  lIkkkkkkkkkkIi
  lkwHHHHHHHHGki
  lkHGGGGGGGGgki
  lkHGwwGGwwGgki
  lkHGwwgGwwggki
  lkHGwwgGwwggki
  lkHGwwgGwwggki
  lkHGGggGGgggki
  lkGgggggggggki
  lIkkkkkkkkkkIi
  Iiiiiiiiiiiiii`,
  `
  ....wwlllI....
  ..wlIkkkkIIi..
  .wIkkqqqRkkIi.
  .lkqwRRRRRRki.
  wIkqRRwwRRrkIi
  lkqRRwRrwRRrki
  lkqRRwrRwrRrki
  lIkRRRwwrRrkIi
  .IkRRRRrrrrki.
  .IIkkrrrrkkii.
  ..iIIkkkkIii..
  ....iiiiii....`,
  `
  .......wl.......
  ......wkkI......
  .....wkVVkI.....
  ....wkVVUUkI....
  ...wkVUwwUUkI...
  ..wkVUUwwUUUkI..
  .wkVUwwwwwwUUki.
  .lkVUwwwwwwuuki.
  ..IkUUUwwuuuki..
  ...IkUUwwuuki...
  ....IkUUuuki....
  .....Ikuuki.....
  ......ikki......
  .......ii.......`,
  `
  ...wwllllllllll...
  .wlIkkkkkkkkkkIIi.
  .lkkCwCCCCCCCBkki.
  wIkCBBwBBBBwBBBkIi
  lkCBBwwbBBBwwBBbki
  lkCBwwwbBBBwwwBbki
  lkCBBwwbBBBwwbbbki
  lIkBBBwbBBBwbbbkIi
  .Ikkbbbbbbbbbbkki.
  .iIIkkkkkkkkkkIii.
  ...iiiiiiiiiiii...`,
];

/** It points north. */
export const arrow = (): Picture =>
  picture(`
  ....ww....
  ...wwww...
  ..wwwwww..
  .wwwwwwww.
  wwwwwwwwww
  ...wwww...
  ...wwww...
  ...wwww...
  ...wwww...
  ...wwww...`);
