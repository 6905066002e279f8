/** The monsters. A `side` is 0 to 3 for north, west, south and east, and a `step` 0 to 3 through a stride. */
import { Flow, flowing } from './paints.ts';
import { dotIn, facing, flipped, laidOver, lit, painted, paired, picture, type Picture } from './picture.ts';

type Monster = (side: number, step: number) => Picture;

const [ACROSS, DOWN] = [
  [0, -1, 0, 1],
  [-1, 0, 1, 0],
];
const SWING = [0, 1, 0, -1];

/** One that is seen from above, given as its left half, heading north. Its outer `limbs` columns swing as it goes. */
function crawler(limbs: number, half: string): Monster {
  return (side, step) => {
    const whole = paired(picture(half, (x, y) => flowing(Flow.Fire, (y + x) / 7)));
    const swing = (x: number): number => (x < limbs ? 1 : x >= whole.width - limbs ? -1 : 0) * SWING[step];
    const striding = painted(whole.width, whole.height, (x, y) => dotIn(whole, x, y + swing(x)));
    return lit(facing(striding, side));
  };
}

/** Squats by a pixel in mid-stride, by losing a row. */
function bobbing(body: Picture, step: number, row: number): Picture {
  return step % 2 ? painted(body.width, body.height, (x, y) => dotIn(body, x, y > row ? y : y - 1)) : body;
}

export const bug = crawler(
  4,
  `
  ......SS.
  .....SS..
  .....SOOO
  ......OOO
  .OO..wkOO
  ..OO.OOOO
  ...OOkkkk
  .....YYYy
  ....YzzYu
  OOOOYYYYu
  O...YuuYu
  ....YYYYu
  ....YYYYu
  ..OOYuuYu
  .OO.YYYYu
  .O...YYYu
  ......YYu
  .........`,
);

export const fireball = crawler(
  3,
  `
  ......RRR
  ....RROOO
  ...ROOYYY
  ..ROYYYzz
  ..RYkkzzz
  .ROYYkkzz
  .ROYYwkzz
  .ROYYzzzz
  .RO~YYzkk
  .RR~~YYYY
  ..R~~~~YY
  .RR~~R~~Y
  .R.R~R~~~
  .r.RR.R~~
  ....R.R~~
  ....r..R~
  .......RR
  ........R`,
);

export const tank = crawler(
  3,
  `
  .......ll
  ........l
  ........l
  .III...kl
  Iiii.BBkl
  IIIIkBBkl
  kiikBBBkl
  IIIIkBkkk
  kiikBkCCC
  IIIIkCBBY
  kiikkCBYY
  IIIIkBBBY
  kiikBkBYB
  IIIIkBkkk
  kiikBBBBB
  IIIIkBbbb
  kiikkBBBB
  .III..R..`,
);

export const glider = crawler(
  3,
  `
  ........l
  ........l
  .......lw
  .......lb
  ......lbC
  ......lbB
  .....llbb
  ....lwlww
  ...lwwlww
  ..lwwElww
  .lwwEElww
  lwwEEwlww
  RwEEwwlww
  Rwwll.lwk
  Rl...llwk
  R...lEEik
  ....ll.~~
  ........~`,
);

export const paramecium = crawler(
  4,
  `
  ....Y....
  .....Y.PP
  .....PPPP
  ....PwwwP
  ....PwkwP
  ....PwwwP
  .....PPPP
  ..YY..ppp
  ....YPQQP
  .....PPPP
  ......ppp
  ..YYYPQQP
  .....PPPP
  ......ppp
  ....YYPQP
  ...Y..PPP
  .......pp
  .......PP`,
);

export const ball: Monster = (side, step) => {
  const body = picture(`
  ......KKKKKK......
  ....KKKKKKKKKm....
  ..KKKwwKKKKKKKKm..
  .KKKwwwKKKKKKKKKm.
  .KKKwwKKKKKKKKKKm.
  KKKKKKKKKKKKKKKKmm
  KKKKKKKKKKKKKKKKmm
  KKKKKKKKKKKKKKKKmm
  KKKKKKKKKKKKKKKmKm
  KKKKKKKKKKKKKKKKmm
  mKKKKKKKKKKKKKKmmm
  .KKKKKKKKKKKKmKmm.
  .mKKKKKKKKKmKmmmm.
  ..mmKmKmKmKmmmmm..
  ....mmmmmmmmmm....
  ......mmmmmm......`);
  const chevron = facing(
    picture('....ww.... ...wwww... ..wwwwww.. .wwwwwwww. wwwwkkwwww wwwk..kwww kkk....kkk ..........'),
    side,
  );
  const ahead = 2 + SWING[step];
  return laidOver(
    body,
    chevron,
    9 - chevron.width / 2 + ahead * ACROSS[side],
    8 - chevron.height / 2 + ahead * DOWN[side],
  );
};

export const walker: Monster = (side, step) => {
  const body = picture(`
  ......EEEEEE......
  ....EEjjEEEEEe....
  ...EjwjEEEEEEEe...
  ...EjjEEEEEEEEe...
  ..EEEEEEEEEEEEee..
  ..EEEEEEEEEEEEee..
  ..EEEEEEEEEEEEee..
  ..EEEEEEEEEEEeee..
  ...EEEEEEEEEeee...
  ...eEEEEEEeeeee...
  ..lIkeeeeeeeekIi..
  .lI...eeeeee...Ii.
  jE..............Ee
  Ee..............ee
  .lI............Ii.
  ..lI..........Ii..
  .jEEE........EEEe.
  EEeeee......Eeeeee`);
  const eye = picture('..eeee.. .ewwwwe. ewwwwwwe ewwwwwwe ewwwwwle ewwwwwle .ewwlle. ..eeee..');
  const looking = laidOver(eye, picture('.kk. kwkk kkkk .kk.'), 2 + ACROSS[side], 2 + DOWN[side]);
  return bobbing(laidOver(body, looking, 5 + 3 * ACROSS[side], 2 + 2 * DOWN[side]), step, 13);
};

export const blob: Monster = (side, step) => {
  const body = picture(`
  ...www......www...
  ..wwwww....wwwww..
  ..wwwwl....wwwwl..
  ..wwwll....wwwll..
  ...lll......lll...
  ....HG......Gg....
  ....HG......Gg....
  .....HGHHHGGg.....
  ....HHwHGGGGGg....
  ...HHwHGGGGGGGg...
  ..HHHGGGGGGGHGGg..
  ..HGGGGGGGGGGGGg..
  .HGGGGGGGGGGGGGgg.
  .HGHGGGGGGGGGGGgg.
  HGGGGGGGGGGGGGgGgg
  GGGGGGGGGGGGgGgggg
  .ggGGggggGGgggggg.
  ...gg....ggg..gg..`);
  const eyes = laidOver(body, picture('kk.......kk kk.......kk'), [3, 3, 4, 4][side], side ? 2 : 1);
  const mouth = side === 0 ? picture('.gg..g. gHg.gH. .g...g.') : picture('kkkkkkkk kwwkkwwk .kkRRkk. ..kkkk..');
  return bobbing(laidOver(eyes, mouth, 5 + 4 * ACROSS[side], 11), step, 6);
};

const FACES = {
  back: '..z... .zYy.. .Yyy.. ...... ..z... .zYy.. .Yyy.. ...... ..z... .zYy.. .Yyy..',
  front: `
  .kk........kk.
  .wwkk....kkww.
  .wwwkR..Rkwww.
  ..wkw....wkw..
  ..............
  kkkkkkkkkkkkkk
  kwwkwwkkwwkwwk
  .kwkkwkkwkkwk.
  .kkkkmKKmkkkk.
  ..kwkwkkwkwk..
  ...kkkkkkkk...`,
  east: `
  ....kk......
  ....wwkk....
  ....wwwkk...
  .....wwk....
  ............
  .kkkkkkkkkkk
  kkwwkwwkwwkw
  .kkwkkwkkwkk
  ..kmKKkkkkk.
  ...kkwkwkwk.
  .....kkkkk..`,
};

export const teeth: Monster = (side, step) => {
  const body = picture(`
  .z..............Y.
  .zY...qqqqRR...Yy.
  .zYyqqqRRRRRRRYYy.
  ..YqwqRRRRRRRRRy..
  ..qwqRRRRRRRRRRr..
  ..qqRRRRRRRRRRRr..
  .qRRRRRRRRRRRRRrr.
  .qRRRRRRRRRRRRRrr.
  .qRRRRRRRRRRRRRrr.
  .RRRRRRRRRRRRRRrr.
  .RRRRRRRRRRRRRrrr.
  ..RRRRRRRRRRRRrr..
  ..RRRRRRRRRRrrrr..
  ...rRRRRRRrrrrr...
  ....rrrrrrrrrr....
  ...YOOrrrrrrOOo...
  ..YOOOo....OOOOo..
  ..ooooo....ooooo..`);
  const face = picture(side === 0 ? FACES.back : side === 2 ? FACES.front : FACES.east);
  return bobbing(laidOver(body, side === 1 ? flipped(face) : face, [6, 1, 2, 5][side], 3), step, 11);
};
