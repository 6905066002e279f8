/** The backdrops, and a panel of riveted steel with wells sunk in it. */
import { inset, type Bitmap, type Rect } from '../../../system/index.ts';
import { picture } from '../art/pixels/picture.ts';
import { HORIZONS, STATUS_ROW } from '../screens/layout.ts';
import type { Decor, ScreenKind } from '../screens/look.ts';
import { Easel, type Scheme } from './easel.ts';
import { paintLandscape } from './landscape.ts';
import { paintLogo } from './logo.ts';
import { lineOfRow } from './sky.ts';

const RIVET = 'wl. lIk .kk';

export function decorFor(scheme: Scheme): Decor {
  function paintBackdrop(bitmap: Bitmap, screen: ScreenKind): void {
    const easel = new Easel(bitmap, scheme);
    const { width, height } = bitmap;
    const line = (row: number): number => lineOfRow(height, row);
    if (screen === 'level') paintPanel(easel, { x: 0, y: 0, width, height: line(STATUS_ROW) });
    else if (screen === 'page') {
      easel.ramp(bitmap.whole, scheme.lake);
      paintPlate(easel, { x: 0, y: 0, width, height: line(2.7) });
      paintWell(easel, { x: 4 * easel.unit, y: line(0.6), width: width - 8 * easel.unit, height: line(1.7) });
    } else paintLandscape(easel, 0, line(HORIZONS[screen]));
    if (screen === 'title') paintLogo(easel, line(0.9), Math.round(height / 52));
  }

  return {
    backdrop(surface, screen) {
      const paint = (bitmap: Bitmap): void => paintBackdrop(bitmap, screen);
      surface.copy(surface.picture(screen, surface.width, surface.height, paint), 0, 0);
    },
    frame(surface, map) {
      const easel = new Easel(surface, scheme);
      if (scheme.isWide) return easel.bevel(inset(map, -2, -1), 'kl');
      easel.bevel(inset(map, -1), 'kl');
      if (easel.unit > 1) easel.bevel(inset(map, -2), 'nI');
    },
    well(surface, { x, y, width, height }) {
      const paint = (bitmap: Bitmap): void => paintWell(new Easel(bitmap, scheme), bitmap.whole);
      surface.copy(surface.picture(`well ${width} ${height}`, width, height, paint), x, y);
    },
    card(surface, area, edge) {
      const easel = new Easel(surface, scheme);
      const [across, down] = [scheme.isWide ? 2 : easel.unit, easel.unit];
      easel.fill(area.x, area.y, area.width, area.height, 'k');
      easel.ramp(inset(area, 2 * across, 2 * down), scheme.well);
      surface.outline(inset(area, across, down), edge, across, down);
      if (!scheme.isWide) easel.bevel(inset(area, 2 * across), 'kk');
    },
    landscape(lead, screenWidth) {
      const easel = new Easel(lead, scheme, screenWidth);
      paintLandscape(easel, -lead.width, lineOfRow(lead.height, HORIZONS.ending));
    },
  };
}

function paintWell(easel: Easel, area: Rect): void {
  easel.ramp(area, easel.scheme.well);
  if (!easel.scheme.isWide) return easel.bevel(area, 'kI');
  // A line beside pale words would smear them, so only the bottom has one.
  easel.fill(area.x, area.y + area.height - 1, area.width, 1, 'l');
}

function paintPlate(easel: Easel, area: Rect): void {
  easel.ramp(area, easel.scheme.plate);
  easel.bevel(area, 'ln');
}

/** Most of the plate is hidden by the map and the wells. The rest shows round a small map, and beside the inventory. */
function paintPanel(easel: Easel, area: Rect): void {
  const { unit } = easel;
  const line = (row: number): number => lineOfRow(easel.bitmap.height, row);
  const rivet = picture(RIVET);
  paintPlate(easel, area);
  if (unit > 1) return paintWell(easel, { x: 452, y: line(0.6), width: 184, height: line(3.8) });
  for (const x of [226, 315]) {
    for (const row of [10.6, 14.9]) easel.stamp(rivet, x, line(row));
    for (let y = line(11.5); y < line(14.4); y += 3) {
      easel.fill(x, y, 4, 1, 'k');
      easel.fill(x, y + 1, 4, 1, 'I');
    }
  }
  // A strip of brass, which the best time covers.
  const strip = { x: 232, y: line(9.7), width: 80, height: 4 };
  easel.fill(strip.x, strip.y, strip.width, strip.height, 'Y');
  easel.bevel(strip, 'zy');
  for (let x = strip.x + 4; x < strip.x + strip.width - 2; x += 6) easel.fill(x, strip.y + 1, 2, 2, 'u');
}
