import type { Easel } from './easel.ts';

/** Each mark is a small tile. The word in capitals is gold. */
const LETTERING = [
  'TTTTTT II LL    EEEEE    ww     ww  oooo  rrrrr  ll    ddddd ',
  'TTTTTT II LL    EEEEE    ww     ww oooooo rrrrrr ll    dddddd',
  '  TT   II LL    EE       ww  w  ww oo  oo rr  rr ll    dd  dd',
  '  TT   II LL    EEEE     ww www ww oo  oo rr  rr ll    dd  dd',
  '  TT   II LL    EEEE     wwwwwwwww oo  oo rrrrr  ll    dd  dd',
  '  TT   II LL    EE       wwww wwww oo  oo rrrrr  ll    dd  dd',
  '  TT   II LLLLL EEEEE    www   www oooooo rr  rr lllll dddddd',
  '  TT   II LLLLL EEEEE    ww     ww  oooo  rr  rr lllll ddddd ',
];

/** For each row of tiles: the paint of a tile's lit edge, its face and its shaded edge. */
const GOLD = ['wzY', 'wzY', 'zYy', 'zYO', 'YOo', 'YOo', 'ORr', 'ORr'];
const ICE = ['wwc', 'wjc', 'wcC', 'jcC', 'jCB', 'cCB', 'CBb', 'CBb'];

/** The name of the game, centred, in tiles `down` lines high. */
export function paintLogo(easel: Easel, top: number, down: number): void {
  const { bitmap, unit, scheme } = easel;
  const across = (scheme.isWide ? 4 : 5) * unit;
  const left = 2 * Math.floor((bitmap.width - across * LETTERING[0].length) / 4);
  const tiles = LETTERING.flatMap((line, row) =>
    Array.from(line.matchAll(/\S/g), ({ index, 0: mark }) => ({
      area: { x: left + index * across, y: top + row * down, width: across, height: down },
      paints: (mark < 'a' ? GOLD : ICE)[row],
    })),
  );
  for (const { area } of tiles) easel.fill(area.x - unit, area.y - unit, across + 4 * unit, down + 4 * unit, 'k');
  for (const { area, paints } of tiles) {
    easel.fill(area.x, area.y, across, down, paints[1]);
    if (scheme.isWide) easel.fill(area.x, area.y + down - 1, across, 1, paints[2]);
    else easel.bevel(area, paints[0] + paints[2]);
  }
}
