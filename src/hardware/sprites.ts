/** The Amiga's eight sprites, always in front of the planes, as the system sets BPLCON2. */
import {
  addressIn,
  DDFSTRT,
  SPR0PTH,
  SPRITE_COLUMNS,
  SPRITE_LEFT,
  TOP_LINE,
  USUAL_FETCH,
  wordAt,
} from './amiga-registers.ts';

const SPRITE_WIDTH = 16;

const ATTACH = 0x80;

/** For each picture line that has sprites, the colour register at each low-resolution pixel, or 0 for none. */
export type SpriteLines = ReadonlyMap<number, Uint8Array>;

/** POS and CTL for a sprite with its top left corner at a low-resolution pixel of the picture. */
export function controlWords(x: number, y: number, height: number): [pos: number, ctl: number] {
  const [left, top, end] = [SPRITE_LEFT + x, TOP_LINE + y, TOP_LINE + y + height];
  return [((top & 0xff) << 8) | (left >> 1), ((end & 0xff) << 8) | ((top >> 8) << 2) | ((end >> 8) << 1) | (left & 1)];
}

export function spriteLines(chip: Uint8Array, custom: Uint16Array, height: number): SpriteLines {
  // Two bits of each pixel for each sprite, and above those a bit for each pair that is attached.
  const lines = new Map<number, Uint32Array>();
  // An early fetch takes the last sprite's turn at memory.
  const count = custom[DDFSTRT / 2] < USUAL_FETCH ? 7 : 8;
  for (let sprite = 0; sprite < count; sprite++) {
    // Address 0 stands for a sprite that is switched off.
    const address = addressIn(custom, SPR0PTH + 4 * sprite);
    if (address === 0) continue;
    eachRow(chip, address, (x, y, low, high, isAttached) => {
      if (y < 0 || y >= height) return;
      const line = lines.get(y) ?? new Uint32Array(SPRITE_COLUMNS);
      lines.set(y, line);
      if (isAttached && sprite & 1) for (let at = 0; at < line.length; at++) line[at] |= 0x10000 << (sprite >> 1);
      for (let dot = 0; dot < SPRITE_WIDTH; dot++) {
        const value = ((low >> (15 - dot)) & 1) | (((high >> (15 - dot)) & 1) << 1);
        if (x + dot >= 0 && x + dot < line.length) line[x + dot] |= value << (2 * sprite);
      }
    });
  }
  return new Map(Array.from(lines, ([y, line]) => [y, new Uint8Array(line.map(frontPen))]));
}

/** Follows a sprite's data down the screen, through each use of it. */
function eachRow(
  chip: Uint8Array,
  address: number,
  visit: (x: number, y: number, low: number, high: number, isAttached: boolean) => void,
): void {
  const next = (): number => wordAt(chip, (address += 2) - 2);
  for (let line = 0; ;) {
    const [pos, ctl] = [next(), next()];
    const [top, end] = [(pos >> 8) | ((ctl & 4) << 6), (ctl >> 8) | ((ctl & 2) << 7)];
    // The line after a use goes to fetching the next control words.
    if (top <= line || end <= top) return;
    const x = (((pos & 0xff) << 1) | (ctl & 1)) - SPRITE_LEFT;
    for (line = top; line < end; line++) visit(x, line - TOP_LINE, next(), next(), (ctl & ATTACH) !== 0);
  }
}

function frontPen(bits: number): number {
  for (let pair = 0; pair < 4; pair++) {
    const both = (bits >> (4 * pair)) & 15;
    if (both) return bits & (0x10000 << pair) ? 16 + both : 16 + 4 * pair + (both & 3 || both >> 2);
  }
  return 0;
}
