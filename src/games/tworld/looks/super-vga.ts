/** The look of `vga-256`: the common tiles, with shadows, in the decor of the 320-pixel modes. */
import { channels } from '../../../system/index.ts';
import { FIRST_FLOW_PEN, Ramp, RAMP_PENS, rampThrough, SHADED } from '../art/drawing/colours.ts';
import { times } from '../art/drawing/shapes.ts';
import { drawnTiles } from '../art/index.ts';
import { PAINTS } from '../art/pixels/paints.ts';
import { dotOf } from '../art/pixels/picture.ts';
import { wallShadows } from '../art/shadows.ts';
import type { Look } from '../screens/look.ts';
import { decorFor } from './decor.ts';
import { DUSK, LAKE } from './sky.ts';

const [SKY_PENS, LAKE_PENS] = [22, 11];
const lake = times(LAKE_PENS, (pen) => SHADED.colours.length + SKY_PENS + pen);

/** Each paint of the decor takes the nearest pen of the tiles' ramps. */
const pens = new Uint8Array(256);
const RAMP_GUNS = SHADED.colours.slice(0, FIRST_FLOW_PEN).map(channels);
for (const [letter, [colour]] of Object.entries(PAINTS)) {
  const [red, green, blue] = channels(colour);
  const distances = RAMP_GUNS.map((guns) => (guns[0] - red) ** 2 + (guns[1] - green) ** 2 + (guns[2] - blue) ** 2);
  pens[dotOf(letter)] = distances.indexOf(Math.min(...distances));
}

const shaded = Uint8Array.from({ length: 256 }, (_, pen) =>
  pen < FIRST_FLOW_PEN ? pen - Math.min(pen % RAMP_PENS, 3) : pen,
);

const look: Look = {
  palette: { ...SHADED, colours: [...SHADED.colours, ...rampThrough(DUSK, SKY_PENS), ...rampThrough(LAKE, LAKE_PENS)] },
  tiles: (surface, width, height) => ({
    ...drawnTiles(surface, width, height),
    shadow: wallShadows(width, height, shaded),
  }),
  decor: decorFor({
    pens: [pens, pens],
    sky: times(SKY_PENS, (pen) => SHADED.colours.length + pen),
    lake,
    well: lake.slice(1, 8).toReversed(),
    ripple: 'b',
    plate: [4, 3, 3, 2, 2, 1].map((tone) => Ramp.Steel * RAMP_PENS + tone),
  }),
};

export const LOOKS = { 'vga-256': look };
