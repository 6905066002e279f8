/** The grounds. Each is 24 x 21 pixels, and joins up with its like. */
import { Flow, flowing } from './paints.ts';
import { dotOf, facing, laidOver, painted, picture, type Picture } from './picture.ts';

export const floor = (): Picture =>
  picture(`
  MMMMMMMMMMMMMMMMMMMMMMNn
  MNNNNNNNNNNNNNNNNNNNNNNn
  MNMMNNNNNNNNNNNNNNNNNNNn
  MNMNNNNNNNNNNNNNNNNNNNNn
  MNNNNNNNNNNNNNNNNNNNNNNn
  MNNNNNNNNNNNNNNNNNNNNNNn
  MNNNNNNNNNNNNNNNNNNNNNNn
  MNNNNNNNNNNNNNNNNNNNNNNn
  MNNNNNNNNNNMMNNNNNNNNNNn
  MNNNNNNNNNMNNMNNNNNNNNNn
  MNNNNNNNNMNNNNMNNNNNNNNn
  MNNNNNNNNNMNNMNNNNNNNNNn
  MNNNNNNNNNNMMNNNNNNNNNNn
  MNNNNNNNNNNNNNNNNNNNNNNn
  MNNNNNNNNNNNNNNNNNNNNNNn
  MNNNNNNNNNNNNNNNNNNNNNNn
  MNNNNNNNNNNNNNNNNNNNNNNn
  MNNNNNNNNNNNNNNNNNNNNMNn
  MNNNNNNNNNNNNNNNNNNNMMNn
  NNNNNNNNNNNNNNNNNNNNNNNn
  nnnnnnnnnnnnnnnnnnnnnnnn`);

export const water = (): Picture =>
  picture(
    `
  BBBBBBBBBBBBBBBBBBBBBBBB
  BBBB~~~~BBBBBBBBBBBBBBBB
  BB~~~bb~~~BBBBBBBBBBBBBB
  ~~~bbBBbb~~~BBBB~~~BBBB~
  bbbBBBBBBbbbBBBBBbbbBBBb
  BBBBBBBBBBBBBBBBBBBBBBBB
  BBBBBBBBBBBBBBBB~~~~BBBB
  BBBBBBBBBBBBBB~~~bb~~~BB
  BBBB~~~BBBB~~~~bbBBbb~~~
  BBBBBbbbBBBbbbbBBBBBBbbb
  BBBBBBBBBBBBBBBBBBBBBBBB
  BBBBBBB~~~~BBBBBBBBBBBBB
  BBBBB~~~bb~~~BBBBBBBBBBB
  BB~~~~bbBBbb~~~BBBB~~~BB
  BBbbbbBBBBBBbbbBBBBBbbbB
  BBBBBBBBBBBBBBBBBBBBBBBB
  BBBBBBBBBBBBBBBBBBB~~~~B
  ~BBBBBBBBBBBBBBBB~~~bb~~
  ~~~BBBB~~~BBBB~~~~bbBBbb
  bbbBBBBBbbbBBBbbbbBBBBBB
  BBBBBBBBBBBBBBBBBBBBBBBB`,
    (x, y) => flowing(Flow.Water, x / 12 + 0.4 * Math.floor(y / 5)),
  );

export const fire = (): Picture =>
  picture(
    `
  kkkkkkkkkkkkrkkkkkkkkkkk
  kkkk~kkkkkkrRkkkkkkkkkkk
  kkkkkkkkkkrRRrkkkkk~kkkk
  kkkkkkkkkkrRRrkkkkkkkkkk
  kkkrkkkkkrR~RRrkkkkkrkkk
  kkkRrkkkkrR~~RrkkkkrRkkk
  kkrRRrkkrRR~~~RrkkrRRrkk
  kkrRRrkkrR~~~~RrkrRRRrkk
  kkrR~RrrRR~~~~~RrrR~RRrk
  krRR~~RrR~~~~~~RrRR~~Rrk
  krR~~~RRR~~~~~~~RR~~~Rrk
  rRR~~~~R~~~Y~~~~R~~~~RRr
  rR~~~~~~~~~YY~~~~~~~~~Rr
  rR~~~~~~~~YYY~~~~~~~~~Rr
  rR~~~Y~~~~YYYY~~~~Y~~~Rr
  rR~~~YY~~YYzzYY~~YY~~~Rr
  rRR~~YYY~YzzzzY~YYY~~RRr
  krR~~~YYYYzwwzYYYY~~~Rrk
  krRR~~~YYYzwwzYYY~~~RRrk
  rkrRRR~~~YYzzYY~~~RRRrkr
  krkrrRRRRROOOORRRRRrrkrk`,
    (x, y) => flowing(Flow.Fire, (1.2 * Math.abs((x % 8) - 3.5) - y) / 9),
  );

export const ice = (): Picture =>
  picture(`
  jjjjjjjjjjjjjjjjjjjjjjjc
  jccccccccccccccccccccccC
  jccccccccwjccjcccccccccC
  jcccccccwjccjccccccccccC
  jccccccwjccjccccccccwccC
  jcccccwjccjccccccccwwwcC
  jccccwjccjccccccccccwccC
  jcccwjccjccccccccccccccC
  jccwjccccccccccccccccccC
  jcwjcccccccccccccccccccC
  jccccccccccccccccccccccC
  jccccccccccccccccccjcccC
  jcccccccccccccccccjccccC
  jccccccccccccccccjccwjcC
  jcccCcccccccccccjccwjccC
  jccccCCccccccccjccwjcccC
  jccccCcCcccccccccwjccccC
  jcccCcccccccccccwjcccccC
  jccccccccccccccwjccccccC
  jccccccccccccccccccccccC
  cCCCCCCCCCCCCCCCCCCCCCCC`);

/** The bank of the ice corner that is walled to the north and west. */
export const iceBank = (): Picture =>
  picture(`
  CCCCCCCCCCCCCCCCCCCCCCCC
  CBBBBBBBBBBBwwwwwwwwwwww
  CBbbbbBBwwwwCCBBBBBBBBBB
  CBbbbBwwCCBBbbbbbbbbbbbb
  CBbbBwCCBbbbkkkkkkkkkkkk
  CBbBwCBbbkkkCC..........
  CBBwCBbkkCC.............
  CBwCBbkCC...............
  CBwCbkC.................
  CBwBbk..................
  CwCbkC..................
  CwBbk...................
  CwBbk...................
  CwBbk...................
  CwBbk...................
  CwBbk...................
  CwBbk...................
  CwBbk...................
  CwBbk...................
  CwBbk...................
  CwBbk...................`);

export const dirt = (): Picture =>
  picture(`
  UUUUUUuUUUUUUUUUUUUVUUUU
  UUVVUUUUUUUUVVVUUUUUuUUU
  UVUUuUUUUUUVUUUuUUUUUUUU
  UUuuUUUUUUUUuuuuUUUUUUVU
  UUUUUUUVUUUUUUUUUUUUUUUu
  UUUUUUUUuUUUUUUUUVVUUUUU
  UuUUUUUUUUUUUuUUVUUuUUUU
  UUUUVVVUUUUUUUUUUuuUUUUU
  UUUVUUUUuUUUUUUUUUUUUUUU
  UUUUuuuuUUUSsUUUUUUUUuUU
  UUUUUUUUUUUstuUUUUUUUUUU
  VUUUUUUUUUUUuuUUUUVVVUUU
  UuUUUUUuUUUUUUUUUVUUUuUU
  UUUUUUUUUUUUUUVUUUuuuuUU
  UUUVVUUUUUUUUUUuUUUUUUUU
  UUVUUuUUUVVVUUUUUUUUUUUU
  UUUuuUUUVUUUUuUUUUUUUVUU
  UUUUUUUUUuuuuUUUUSUUUUuU
  UUUUUUUUUUUUUUUUUtuUUUUU
  UuUUUVUUUUUUUUuUUUUUUUUU
  UUUUUUuUUUUUUUUUUUUUuUUU`);

export const gravel = (): Picture =>
  picture(`
  NIINNNNsssNNNnNNNlIINNNN
  IIInNNssssnNNNNNIIIInNss
  NInNNNsssnnNlINNIIInnNsn
  NNNNINNnnnNNIInNNnnnNNNN
  NssNNnNNNNNNNnnNNNNNNIIN
  sssnNNNlIINNNNNNsssNNInN
  ssnnNNIIIInNssNssssnNNNN
  NnnNNNIIInnNsnNsssnnNNsN
  NNNNsNNnnnNNNNNNnnnNNNNn
  NlINNnNNNNNNIINNNNNNlINN
  IIInNNNsssNIIInNNINIIInN
  IInnNNssssnNInnNNNnIInnN
  NnnNNNsssnnNNNNNssNNnnNN
  NNNNINNnnnNNlINsssnNNNNN
  ssNNNnNNNNNIIInNsnnNNssN
  snNNNNNIINNIInnNNNNNsssn
  NNNsssNInNNNnnNNlIINssnn
  NNssssnNNNsNNNNIIIInNnnN
  NNsssnnNNsssnNNIIInnNNNN
  INNnnnNINNsnnNNNnnnNNIIN
  NnNNNNNNnNNNNNnNNNNNNInN`);

/** A belt of chevrons, to roll north, west, south or east for 0 to 3. It is drawn to size, so that it joins up. */
export function forceFloor(side: number, width: number, height: number): Picture {
  const [across, along] = side % 2 ? [height, width] : [width, height];
  const belt = painted(across, along, (x, y) => {
    const inward = Math.min(x, across - 1 - x);
    if (inward < 2) return dotOf(inward ? 'k' : y % (along >> 1) === 2 ? 'w' : 'I');
    return flowing(Flow.Belt, (-2 * (y + inward)) / along);
  });
  return facing(belt, side);
}

export function randomForceFloor(width: number, height: number): Picture {
  const rings = painted(width, height, (x, y) => {
    const [across, down] = [Math.abs(2 * x + 1 - width) / width, Math.abs(2 * y + 1 - height) / height];
    if (x === 0 || y === 0) return dotOf('I');
    return x === width - 1 || y === height - 1 ? dotOf('k') : flowing(Flow.Belt, 1.4 * (across + down));
  });
  return laidOver(rings, picture('..kkkk.. .kwwllk. kwlkkIIk kwlkkIik .klIiik. ..kkkk..'));
}
