import type { Palette, Rgb } from '../palettes/palette.ts';
import type { CgaPalette } from '../palettes/rgbi.ts';

export const ADAPTERS = ['cga', 'tandy', 'ega', 'vga', 'hercules', 'amiga'] as const;
export type Adapter = (typeof ADAPTERS)[number];

export type RomName = 'cga' | 'mda' | 'ega' | 'vga' | 'vga-9' | 'topaz';

interface Mode {
  readonly id: string;
  readonly name: string;
  readonly adapter: Adapter;
  /** The active picture in pixels. It is 4:3 on the monitor. */
  readonly width: number;
  readonly height: number;
  readonly refreshHz: number;
  /** Whether the card sends each line to the monitor twice. */
  readonly isDoubleScanned?: boolean;
  readonly rom: RomName;
  readonly palette: Palette;
  /** The colour registers after a mode set, one for each pixel value. */
  readonly registers: readonly number[];
  /** Ports 3D8h (3B8h on Hercules) and 3D9h after a mode set, on the cards where these choose the colours. */
  readonly modeControl?: number;
  readonly colorSelect?: number;
  /** The register whose colour surrounds the picture. Without one the border has a register of its own. */
  readonly borderPen?: number;
  /** Paula's clock. A mode that has one sounds through Paula, and any other through the PC speaker. */
  readonly paulaClockHz?: number;
}

/** A mode whose memory holds pairs of character and attribute, row after row. */
export interface TextMode extends Mode {
  readonly kind: 'text';
  readonly columns: number;
  readonly rows: number;
  /** The first and last line of the cursor within a cell. */
  readonly cursorLines: readonly [number, number];
}

/**
 * A mode whose memory holds pixels. Each plane is `banks` banks of `bankBytes`, and successive lines take turns among
 * the banks.
 */
export interface GraphicsMode extends Mode {
  readonly kind: 'graphics';
  readonly planes: number;
  /** The bits that a pixel takes in each plane. */
  readonly bitsPerPixel: 1 | 2 | 4 | 8;
  readonly banks: number;
  readonly bankBytes: number;
  /** Whether a program may load its own colours. */
  readonly programmable: boolean;
  /** For a mode that is not programmable, the palettes that the user may choose among, by name. */
  readonly fixedPalettes?: Readonly<Record<string, CgaPalette>>;
  /** The colour that a composite monitor makes of each group of four dots, in a mode that is drawn in those. */
  readonly artifacts?: Palette;
}

export type DisplayMode = TextMode | GraphicsMode;

const files = import.meta.glob<DisplayMode>(['./*.ts', '!./index.ts'], { eager: true, import: 'default' });

/** The modes, one from each other file in this folder, in the order that F2 steps through them. */
export const DISPLAY_MODES: readonly DisplayMode[] = Object.values(files).toSorted(
  (a, b) =>
    ADAPTERS.indexOf(a.adapter) - ADAPTERS.indexOf(b.adapter) ||
    Number(b.kind === 'text') - Number(a.kind === 'text') ||
    penCount(a) - penCount(b) ||
    a.height - b.height,
);

export function displayMode(id: string): DisplayMode {
  const mode = DISPLAY_MODES.find((candidate) => candidate.id === id);
  if (!mode) throw new Error(`Unknown mode "${id}". The modes are ${DISPLAY_MODES.map((m) => m.id).join(', ')}.`);
  return mode;
}

/** How many colours a program has to draw with. */
export function penCount(mode: DisplayMode): number {
  return mode.kind === 'graphics' && mode.artifacts ? 16 : mode.registers.length;
}

/** The colour that a pen shows when a program asks for this one. */
export function nearestColour(mode: GraphicsMode, colour: Rgb): Rgb {
  const palette = mode.artifacts ?? mode.palette;
  return palette.toRgb(palette.fromRgb(colour));
}

/** A pixel's width divided by its height, on the monitor. */
export function pixelAspect(mode: DisplayMode): number {
  return ((4 / 3) * mode.height) / mode.width;
}
