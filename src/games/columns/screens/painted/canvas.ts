import { tone, TONE_COUNT, type Ramp, type Tone } from './tones.ts';

/** One tone, a table of what each tone becomes, or the tone for a place given what is there already. */
export type Paint = Tone | Uint16Array | ((x: number, y: number, under: Tone) => Tone);

/** Corners as `x,y x,y`, or as numbers in that order. */
export type Points = string | readonly number[];

/** Lines parted by white space. A dot is clear, and `01234`, `abcde` and `vwxyz` are the shades of three ramps. */
export type Sprite = string;

/** What a canvas starts with. It is no ramp's tone. */
export const CLEAR = TONE_COUNT - 1;

const SHADES = '01234abcdevwxyz';

export function readPoints(points: Points): readonly number[] {
  return typeof points === 'string' ? points.split(/[ ,]/).map(Number) : points;
}

/** Numbers in the groups that blanks part them into, such as the x, y and radius of each of several discs. */
export function groups(numbers: string): number[][] {
  return numbers.split(' ').map((group) => group.split(',').map(Number));
}

/** A picture in tones. Places are in the pixels of a 320 x 200 screen, whatever the mode's own are. */
export class Canvas {
  /** `across` and `down` are the canvas's pixels and lines for each of a 320 x 200 screen. */
  constructor(
    readonly width: number,
    readonly height: number,
    readonly across = 1,
    readonly down = 1,
    readonly tones: Uint16Array = new Uint16Array(width * height).fill(CLEAR),
  ) {}

  /** However thin it is, it covers a pixel. */
  rect(x: number, y: number, width: number, height: number, paint: Paint): void {
    const [left, top] = [Math.round(x * this.across), Math.round(y * this.down)];
    const right = Math.max(Math.round((x + width) * this.across), left + 1);
    const bottom = Math.max(Math.round((y + height) * this.down), top + 1);
    for (let line = top; line < bottom; line++) this.span(line, left, right, paint);
  }

  /** A level line that is equally thick wherever it lies. */
  rule(x: number, y: number, width: number, paint: Paint): void {
    this.rect(x, Math.round(y * this.down) / this.down, width, this.across / this.down, paint);
  }

  /** Without `radiusDown`, it is round on the tube. */
  disc(x: number, y: number, radius: number, paint: Paint, radiusDown = radius / 1.2): void {
    const { across, down } = this;
    for (let line = Math.round((y - radiusDown) * down); line < (y + radiusDown) * down - 0.5; line++) {
      const half = radius * Math.sqrt(Math.max(1 - (((line + 0.5) / down - y) / radiusDown) ** 2, 0));
      this.span(line, Math.round((x - half) * across), Math.round((x + half) * across), paint);
    }
  }

  polygon(points: Points, paint: Paint): void {
    const corners = readPoints(points);
    const { across, down } = this;
    const crossings: number[][] = [];
    let top = Infinity;
    for (let at = 1; at < corners.length; at += 2) top = Math.min(top, Math.round(corners[at] * down));
    for (let at = 0, before = corners.length - 2; at < corners.length; before = at, at += 2) {
      const [from, to] = [corners[before + 1] * down, corners[at + 1] * down];
      const slope = ((corners[at] - corners[before]) * across) / (to - from);
      for (let line = Math.round(Math.min(from, to)); line < Math.round(Math.max(from, to)); line++) {
        (crossings[line - top] ??= []).push(Math.round(corners[before] * across + slope * (line + 0.5 - from)));
      }
    }
    for (let line = 0; line < crossings.length; line++) {
      const places = crossings[line] ?? [];
      if (places.length > 2) places.sort((a, b) => a - b);
      for (let at = 0; at < places.length; at += 2) {
        this.span(top + line, Math.min(places[at], places[at + 1]), Math.max(places[at], places[at + 1]), paint);
      }
    }
  }

  /** A stroke through the points, which narrows from one thickness to another. */
  stroke(points: Points, paint: Paint, first = 1, last = first): void {
    const path = readPoints(points);
    for (let at = 0; at + 2 < path.length; at += 2) {
      const [across, down] = [path[at + 2] - path[at], path[at + 3] - path[at + 1]];
      const steps = Math.ceil(Math.max(Math.abs(across) * this.across, Math.abs(down) * this.down, 1));
      for (let step = 0; step <= steps; step++) {
        const share = step / steps;
        const size = first + ((last - first) * (at + 2 * share)) / (path.length - 2);
        this.rect(path[at] + across * share - size / 2, path[at + 1] + down * share, size, size / 1.3, paint);
      }
    }
  }

  /** Stands a sprite with its bottom left corner at a place. Its lines are not stretched, but for being doubled. */
  sprite(sprite: Sprite, x: number, y: number, ...ramps: Ramp[]): void {
    const picture = spriteCanvas(sprite, ramps, this.across);
    this.copy(picture, Math.round(x * this.across), Math.round(y * this.down) - picture.height);
  }

  /** In the canvas's own pixels, like `span`. */
  copy({ tones, width, height }: Canvas, left: number, top: number): void {
    for (let y = Math.max(-top, 0); y < Math.min(height, this.height - top); y++) {
      for (let x = Math.max(-left, 0); x < Math.min(width, this.width - left); x++) {
        if (tones[y * width + x] !== CLEAR) this.tones[(top + y) * this.width + left + x] = tones[y * width + x];
      }
    }
  }

  span(line: number, left: number, right: number, paint: Paint): void {
    if (line < 0 || line >= this.height) return;
    const start = line * this.width;
    const from = start + Math.max(left, 0);
    const to = start + Math.max(Math.min(right, this.width), 0);
    if (typeof paint === 'number') fillSpan(this.tones, from, to, paint);
    else if (typeof paint === 'object') mapSpan(this.tones, from, to, paint);
    else {
      const { tones, across } = this;
      for (let at = from, y = line / this.down; at < to; at++) tones[at] = paint((at - start) / across, y, tones[at]);
    }
  }
}

function fillSpan(tones: Uint16Array, from: number, to: number, given: Tone): void {
  // The built-in fill costs more to call than a short run takes.
  if (to - from > 24) tones.fill(given, from, to);
  else for (let at = from; at < to; at++) tones[at] = given;
}

function mapSpan(tones: Uint16Array, from: number, to: number, table: Uint16Array): void {
  for (let at = from; at < to; at++) tones[at] = table[tones[at]];
}

/** A sprite in tones, at a scale of 1 or 2. */
export function spriteCanvas(sprite: Sprite, ramps: readonly Ramp[], scale = 1): Canvas {
  const lines = sprite.trim().split(/\s+/);
  const canvas = new Canvas(Math.max(...lines.map((line) => line.length)), lines.length);
  lines.forEach((line, y) => {
    for (let x = 0; x < line.length; x++) {
      const index = SHADES.indexOf(line[x]);
      if (index >= 0) canvas.tones[y * canvas.width + x] = tone(ramps[Math.floor(index / 5)], index % 5);
    }
  });
  return scale > 1 ? doubled(canvas) : canvas;
}

/** Twice the size, with the steps of its slopes filled in. */
function doubled({ tones, width, height }: Canvas): Canvas {
  const large = new Canvas(2 * width, 2 * height);
  const at = (x: number, y: number): Tone =>
    x < 0 || y < 0 || x >= width || y >= height ? CLEAR : tones[y * width + x];
  for (let y = 0; y < large.height; y++) {
    for (let x = 0; x < large.width; x++) {
      const [column, line, right, down] = [x >> 1, y >> 1, x & 1 ? 1 : -1, y & 1 ? 1 : -1];
      const beside = at(column + right, line);
      const isSlope =
        beside === at(column, line + down) && beside !== at(column - right, line) && beside !== at(column, line - down);
      large.tones[y * large.width + x] = isSlope ? beside : at(column, line);
    }
  }
  return large;
}
