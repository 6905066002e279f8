export type Point = readonly [x: number, y: number];

/** Calls back for each run of pixels whose middles are inside a polygon. */
export function eachRun(corners: readonly Point[], run: (x: number, y: number, width: number) => void): void {
  const ys = corners.map(([, y]) => y);
  for (let y = Math.round(Math.min(...ys)), bottom = Math.max(...ys); y + 0.5 < bottom; y++) {
    const crossings: number[] = [];
    let [x0, y0] = corners.at(-1)!;
    for (const [x1, y1] of corners) {
      if (y0 < y + 0.5 !== y1 < y + 0.5) crossings.push(Math.round(x0 + ((y + 0.5 - y0) * (x1 - x0)) / (y1 - y0)));
      [x0, y0] = [x1, y1];
    }
    crossings.sort((a, b) => a - b);
    for (let at = 0; at < crossings.length; at += 2) run(crossings[at], y, crossings[at + 1] - crossings[at]);
  }
}
