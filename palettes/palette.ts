/** A colour as 0xRRGGBB. */
export type Rgb = number;

/** How one kind of colour register turns its bits into light. */
export interface Palette {
  toRgb(register: number): Rgb;
  /** The register value that comes closest to a colour. */
  fromRgb(colour: Rgb): number;
}

export function rgb(red: number, green: number, blue: number): Rgb {
  return (red << 16) | (green << 8) | blue;
}

export function channels(colour: Rgb): [red: number, green: number, blue: number] {
  return [(colour >> 16) & 0xff, (colour >> 8) & 0xff, colour & 0xff];
}

/** `base` with a share, 0 to 1, of `other` in it. */
export function mix(base: Rgb, other: Rgb, share: number): Rgb {
  const [red, green, blue] = channels(base).map((level, gun) =>
    Math.round(level + share * (channels(other)[gun] - level)),
  );
  return rgb(red, green, blue);
}

/** A palette whose register values index a list of colours. */
export function listedPalette(colours: readonly Rgb[]): Palette {
  return {
    toRgb: (register) => colours[register % colours.length],
    fromRgb(colour) {
      const wanted = channels(colour);
      const distances = colours.map((other) => Math.hypot(...channels(other).map((level, gun) => level - wanted[gun])));
      return distances.indexOf(Math.min(...distances));
    },
  };
}
