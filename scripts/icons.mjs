// Draws the app's icons into public/: the site's mark as a lit tube, inside the circle that a launcher may cut it to.
import { savePicture } from './pictures.mjs';

const GROUND = [13, 13, 16];
const GUNS = [
  [255, 85, 85],
  [68, 238, 85],
  [102, 136, 255],
];
const SCAN_LINES = 9;
const SAMPLES = 4;
const SHADES = 63;

/** How much of the beam falls on a place, measured from the middle in shares of the icon. */
function light(x, y) {
  const isOnTube = Math.abs(x / 0.34) ** 4.5 + Math.abs(y / 0.265) ** 4.5 < 1;
  const isInGap = Math.abs(Math.abs(x) - 0.115) < 0.014;
  const beam = Math.cos((y / 0.53) * SCAN_LINES * Math.PI) ** 2;
  return isOnTube && !isInGap ? 0.4 + 0.6 * Math.min(2.4 * beam, 1) : 0;
}

for (const size of [192, 512]) {
  const rgba = new Uint8Array(4 * size * size);
  for (let pixel = 0; pixel < size * size; pixel++) {
    const [x, y] = [pixel % size, Math.floor(pixel / size)];
    const place = (whole, part) => (whole + (part + 0.5) / SAMPLES) / size - 0.5;
    let sum = 0;
    for (let at = 0; at < SAMPLES ** 2; at++) sum += light(place(x, at % SAMPLES), place(y, Math.floor(at / SAMPLES)));
    const level = Math.round((SHADES * sum) / SAMPLES ** 2) / SHADES;
    const gun = GUNS[1 + Math.sign(Math.trunc(place(x, 0) / 0.115))];
    rgba.set([...GROUND.map((dark, at) => dark + level * (gun[at] - dark)), 255], 4 * pixel);
  }
  savePicture(`public/icon-${size}.png`, { rgba, width: size, height: size });
}
