/** What fills a tile and stands in the way. Each is 24 x 21 pixels. */
import { Flow, flowing } from './paints.ts';
import { picture, type Picture } from './picture.ts';

export const wall = (): Picture =>
  picture(`
  SSSSSSSSSSSSSSsnSSSSSSsn
  SSssssssssssSstnSssssstn
  SsssssssssssstnnSssssstn
  SsssstsssssssstnSssSsstn
  SsssssSssssssstnSssssstn
  SssssssssstssstnSssssstn
  SssssssssssssstnSssststn
  SsSssssssssssttnSssssstn
  SssssssstsststtnSssssttn
  sttttttttttttttnsttttttn
  nnnnnnnnnnnnnnnnnnnnnnnn
  SSSSSSsnSSSSSSSSSSSSSSSS
  sssssstnSSssssssssstssss
  sssssstnSssssssssstSssss
  ssSssstnSssssSsssstsssss
  sssssstnSsssssssssstssss
  sssssstnSsssssssssssssss
  sssssttnSsstssssssssssss
  tsststtnSssssssssssstsss
  tttttttnsttttttttttttttt
  nnnnnnnnnnnnnnnnnnnnnnnn`);

export const blueWall = (): Picture =>
  picture(`
  wjjjjjjjjjjjjjjjjjjjjjCk
  jwCCCCCCCCCCCCCCCCCCCCbk
  jCjCCCCCCCCCCCCCCCCCCbbk
  jCCbbbbbbbbbbbbbbbbbbbbk
  jCCbBBBBBBjCBBCBBBBBCbbk
  jCCbBBBBBjCBBCBBBBBBCbbk
  jCCbBBBBjCBBCBBBBBBBCbbk
  jCCbBBBjCBBCBBBBBBBBCbbk
  jCCbBBjCBBCBBBBBBBBBCbbk
  jCCbBjCBBCBBBBBBBBBBCbbk
  jCCbjCBBCBBBBBBBBBBBCbbk
  jCCbCBBCBBBBBBBBBBBBCbbk
  jCCbBBCBBBBBBBBBBBCBCbbk
  jCCbBCBBBBBBBBBBBCBBCbbk
  jCCbBBBBBBBBBBBBCBBBCbbk
  jCCbBBBBBBBBBBBCBBBBCbbk
  jCCbCCCCCCCCCCCCCCCCCbbk
  jCCbbbbbbbbbbbbbbbbbbBbk
  jCbbbbbbbbbbbbbbbbbbbbBk
  Cbbbbbbbbbbbbbbbbbbbbbbk
  kkkkkkkkkkkkkkkkkkkkkkkk`);

/** It is painted red. */
export const door = (): Picture =>
  picture(`
  wqqqqqqqqqqqqqqqqqqqqqRk
  qRRRRRRRRRRRRRRRRRRRRRrk
  qRRrrrrrrrrrrrrrrrrrRRrk
  wwllkRRRRRRRRRRRRRRRqRrk
  lIkIkRRRRRRRRRRRRRRRqRrk
  IiiikRRRRRRRRRRRRRRRqRrk
  rrrrRRRRRRRRRRRRRRRRqRrk
  qRRrRRRRRRRRRRRRRRRRqRrk
  qRRrRRRRRRRRRRRRRRRRqRrk
  qRRrRRRRRRRRRRRRRRRRqRrk
  qRRrRRRRRRRRRRRRRRRRqRrk
  qRRrRRRRRRRRRRRRRRRRqRrk
  qRRrRRRRRRRRRRRRRRRRqRrk
  qRRrRRRRRRRRRRRRRRRRqRrk
  wwllkRRRRRRRRRRRRRRRqRrk
  lIkIkRRRRRRRRRRRRRRRqRrk
  IiiikRRRRRRRRRRRRRRRqRrk
  rrrrqqqqqqqqqqqqqqqqqRrk
  qRRRRRRRRRRRRRRRRRRRRRrk
  Rrrrrrrrrrrrrrrrrrrrrrrk
  kkkkkkkkkkkkkkkkkkkkkkkk`);

export const crate = (): Picture =>
  picture(`
  wwllIVVVVVVVVVVVVVwlllIk
  wIkIiUUUUUUUUUUUUUlIkIik
  lIIiUUUUUUUUUUUUUUUlIIik
  lIikkkkkkkkkkkkkkkVVlIik
  IiUkuuuuuuuuuuuuVVUUUiik
  VUUkuUUuUUUuUUVVUUUUVUuk
  VUUkuUUuUUUuUVUUUUukVUuk
  VUUkuUUuUUUVVUUUukkuVUuk
  VUUkuUUuUUVUUUUukuuUVUuk
  VUUkuUUuVVUUUukkuuUUVUuk
  VUUkuUUVUUUUukuuUuUUVUuk
  VUUkuVVUUUukkuUUUuUUVUuk
  VUUkVUUUUukuuuUUUuUUVUuk
  VUUVUUUukkuUUuUUUuUUVUuk
  VUUUUUukuuUUUuUUUuUUVUuk
  VUUUukkuUuUUUuUUUuUUVUuk
  wlUVVVVVVVVVVVVVVVVVVwIk
  lIIUUUUUUUUUUUUUUUUUwIik
  lIkIUUUUUUUUUUUUUUUwkIik
  Iiiiiuuuuuuuuuuuuuliiiik
  kkkkkkkkkkkkkkkkkkkkkkkk`);

export const socket = (): Picture =>
  picture(`
  wQQQQQQQQQQQQQQQQQQQQQPk
  QPPPPPPPPPPPPPPPPPPPPPpk
  QPPPPPkkPPPkkPPPkkPPPPpk
  QPPPPPYyPPPYyPPPYyPPPPpk
  QPPPkkkkkkkkkkkkkkkkPPpk
  QPPPkkkkkkkkkkkkkkkkQPpk
  QPkYkknnnnnnnnnnnnkkYkpk
  QPkykknYYYYYYYYYynkkykpk
  QPPPkknYkkkkkkkkynkkQPpk
  QPkYkknYkkkkkkkkynkkYkpk
  QPkykknYkkkkkkkkynkkykpk
  QPPPkknYkkkkkkkkynkkQPpk
  QPkYkknyyyyyyyyyynkkYkpk
  QPkykknnnnnnnnnnnnkkykpk
  QPPPkkkkkkkkkkkkkkkkQPpk
  QPPPkkkkkkkkkkkkkkkkQPpk
  QPPPPQYyQQQYyQQQYyQQQPpk
  QPPPPPkkPPPkkPPPkkPPPPpk
  QPPPPPPPPPPPPPPPPPPPPPpk
  Pppppppppppppppppppppppk
  kkkkkkkkkkkkkkkkkkkkkkkk`);

export const closedGate = (): Picture =>
  picture(`
  wHHHHHHHHHHHHHHHHHHHHHGk
  HGGGGGGGGGGGGGGGGGGGGGgk
  HGgkkkkkkkkkkkkkkkkkkGgk
  HGgkIiikkIiikkIiikkIkGgk
  HGgkwlIkkwlIkkwlIkkwkGgk
  HGgkwlIkkwlIkkwlIkkwkGgk
  HGgkwlIkkwlIkkwlIkkwkGgk
  HGgkwlIkkwlIkkwlIkkwkGgk
  HGHHHHHHHHHHHHHHHHHHHGgk
  HGGGwGGGGGwGGGGGwGGGGGgk
  HGGGGgGGGGGgGGGGGgGGGGgk
  HGgggggggggggggggggggGgk
  HGgkIiikkIiikkIiikkIkGgk
  HGgkwlIkkwlIkkwlIkkwkGgk
  HGgkwlIkkwlIkkwlIkkwkGgk
  HGgkwlIkkwlIkkwlIkkwkGgk
  HGgkwlIkkwlIkkwlIkkwkGgk
  HGHHHHHHHHHHHHHHHHHHHGgk
  HGGGGGGGGGGGGGGGGGGGGGgk
  Gggggggggggggggggggggggk
  kkkkkkkkkkkkkkkkkkkkkkkk`);

export const cloneMachine = (): Picture =>
  picture(
    `
  qqRRkllllllllllllllqqRRk
  qRRrkYYkkYYkkYYkkYkqRRrk
  RRrrkYkkYYkkYYkkYYkRRrrk
  kkkkkiiiiiiiiiiiiiikkkkk
  lIikkkkkkkkkkkkkkkkklIik
  lIikkkkkkrrrrrrkkkkklIik
  lIikkkkrrRRRRRRrrkkklIik
  lIikkkrRRrkkkkrRRrkklIik
  lIikkrRrkkk~~kkkrRrklIik
  lIikkrRkkk~~~~kkkRrklIik
  lIikkrRkkk~~~~kkkRrklIik
  lIikkrRrkkk~~kkkrRrklIik
  lIikkkrRRrkkkkrRRrkklIik
  lIikkkkrrRRRRRRrrkkklIik
  lIikkkkkkrrrrrrkkkkklIik
  lIikkkkkkkkkkkkkkkkklIik
  kkkkkllllllllllllllkkkkk
  qqRRkYYkkYYkkYYkkYkqqRRk
  qRRrkYkkYYkkYYkkYYkqRRrk
  RRrrkiiiiiiiiiiiiiiRRrrk
  kkkkkkkkkkkkkkkkkkkkkkkk`,
    (x, y) => flowing(Flow.Fire, Math.hypot(x - 11.5, y - 9.5) / 3),
  );

/** Steps that lead up to daylight, under an arch. Its corners show the floor. */
export const exit = (): Picture =>
  picture(
    `
  .......kkzzzzzzkk.......
  .....kkzzYYzYyYYYkk.....
  ....kzzYyYYzYyYyYYyk....
  ...kzYYYykkkkkkyYYYyk...
  ..kzyYykk~~~~~~kkYyyyk..
  .kzYYyk~~~~~~~~~~kYYYyk.
  .kzYyk~~~~~~~~~~~~kzYyk.
  kzyyyk~~~~~~~~~~~~kyyyyk
  kzYyk~~~~~zzzz~~~~~kzYyk
  kzYyk~~~~zwwwwz~~~~kzYyk
  kzYyk~~~zwwwwwwz~~~kzYyk
  kyyyk~~~zwwwwwwz~~~kyyyk
  kzYyk~~YzwwwwwwzY~~kzYyk
  kzYyk~~kwwwwwwwwk~~kzYyk
  kzYyk~~kIIIIIIIik~~kzYyk
  kyyyk~kwwwwwwwwwlk~kyyyk
  kzYyk~kIIIIIIIIiik~kzYyk
  kzYykkwwwwwwwwwwllkkzYyk
  zzYYykIIIIIIIIIiiikzzYYy
  zYYYywwwwwwwwwwlllIzYYYy
  yyyyyiiiiiiiiiiiiiiyyyyy`,
    (x, y) => flowing(Flow.Water, (Math.atan2(y - 11, x - 11.5) * 3) / Math.PI),
  );

/** The corners of an open gate. */
export const openGate = (): Picture =>
  picture(`
  HHHHHG....HHHG....HHHHG.
  HGgggg....gggg....gggGg.
  Hg...................Hg.
  Hg...................Hg.
  Gg...................Gg.
  ........................
  ........................
  ........................
  Hg...................Hg.
  Hg...................Hg.
  Hg...................Hg.
  Gg...................Gg.
  ........................
  ........................
  ........................
  Hg...................Hg.
  Hg...................Hg.
  Hg...................Hg.
  HGHHHG....HHHG....HHHGg.
  Gggggg....gggg....ggggg.
  ........................`);
