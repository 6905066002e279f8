/** Measures pictures of monitors, in linear light. */
import { MONITORS } from '../../src/browser/display/monitors.ts';
import { videoIn } from './video.ts';

const LIGHT = Float64Array.from({ length: 256 }, (_, level) => (level / 255) ** 2.2);

export const luminance = (red, green, blue) => 0.2126 * LIGHT[red] + 0.7152 * LIGHT[green] + 0.0722 * LIGHT[blue];
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
export const variation = (values) => (Math.max(...values) - Math.min(...values)) / mean(values);

export function lookOf(monitor, knobs = {}) {
  return { crt: MONITORS[monitor].crt, brightness: 0.5, contrast: 0.5, curvature: 0, ...knobs };
}

/** A screen that is all one colour. */
export function field(id, colour) {
  const video = videoIn(id);
  video.registers.fill(video.mode.palette.fromRgb(colour));
  return video;
}

export function pixelsOf(source) {
  const context = new OffscreenCanvas(source.width, source.height).getContext('2d');
  context.drawImage(source, 0, 0);
  return context.getImageData(0, 0, source.width, source.height);
}

/** As `pixelsOf`, without the copies that a 2D canvas would make of a large picture. */
function readBack(gl) {
  const { width, height } = gl.canvas;
  const image = new ImageData(width, height);
  const [{ data }, line] = [image, 4 * width];
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, data);
  // WebGL gives the bottom line first.
  for (let top = 0, bottom = data.length - line; top < bottom; top += line, bottom -= line) {
    const upper = data.slice(top, top + line);
    data.copyWithin(top, bottom, bottom + line).set(upper, bottom);
  }
  return image;
}

export function photograph(display, video, look, width, { height = Math.round(0.75 * width), ms = 0 } = {}) {
  Object.assign(display.canvas, { width, height });
  display.show(video, look, ms);
  const gl = display.canvas.getContext('webgl');
  return gl ? readBack(gl) : pixelsOf(display.canvas);
}

/** x and y are shares of the image. */
export function colourAt({ data, width, height }, x, y) {
  const at = 4 * (Math.floor(y * height) * width + Math.floor(x * width));
  return Array.from(data.subarray(at, at + 3));
}

/** The mean light of each row and each column, taken across the middle `share` of the image. */
export function profiles({ data, width, height }, share = 0.8) {
  const [rows, columns] = [new Float64Array(height), new Float64Array(width)];
  const [left, top] = [width, height].map((length) => Math.round((length * (1 - share)) / 2));
  for (let y = top; y < height - top; y++) {
    let sum = 0;
    for (let x = left; x < width - left; x++) {
      const at = 4 * (y * width + x);
      const light = luminance(data[at], data[at + 1], data[at + 2]);
      sum += light;
      columns[x] += light;
    }
    rows[y] = sum;
  }
  return {
    rows: rows.subarray(top, height - top).map((sum) => sum / (width - 2 * left)),
    columns: columns.subarray(left, width - left).map((sum) => sum / (height - 2 * top)),
    top,
  };
}

export const brightnessOf = (image, share) => mean(profiles(image, share).rows);

/** The means of successive spans of a profile, from `start`. A span need not be a whole number of pixels. */
export function spans(profile, span, start = 0) {
  const sums = [0];
  for (const light of profile) sums.push(sums.at(-1) + light);
  const upTo = (end) => sums[Math.floor(end)] + (end % 1) * profile[Math.floor(end)];
  const count = Math.floor((profile.length - 1 - start) / span);
  return Array.from({ length: count }, (_, at) => (upTo(start + (at + 1) * span) - upTo(start + at * span)) / span);
}

/** How much a field's brightness varies down the screen, over four whole lines at a time, and across it; and its mean. */
export function bands(image, lineCount) {
  const { rows, columns, top } = profiles(image);
  const pitch = image.height / lineCount;
  return {
    down: variation(spans(rows, 4 * pitch, pitch - (top % pitch))),
    across: variation(spans(columns, image.width / 40)),
    brightness: mean(rows),
  };
}
