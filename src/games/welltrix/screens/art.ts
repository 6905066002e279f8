/** Chooses the painter and the colours for a mode, and fetches them if they are not the plain ones. */
import { LazyArt, penCount } from '../../../system/index.ts';
import type { DisplayMode, GraphicsMode, Rgb, Surface } from '../../../system/index.ts';
import type { Setup } from '../setup.ts';
import type { Painter } from './painter.ts';
import { PixelPainter } from './pixel-painter.ts';
import { TextPainter } from './text-painter.ts';

const CHARACTERS = new LazyArt(() => import('./character-painter.ts'));
const MASONRY = new LazyArt(() => import('./masonry/painter.ts'));

/** Stone walls need sixteen colours. */
function hasMasonry(mode: GraphicsMode): boolean {
  return penCount(mode) >= 16;
}

export function loadArt(mode: DisplayMode): Promise<void> | undefined {
  return mode.kind === 'text' ? CHARACTERS.load() : hasMasonry(mode) ? MASONRY.load() : undefined;
}

export function painterFor(surface: Surface, setup: Setup): Painter {
  if (surface.kind === 'text') return new (CHARACTERS.loaded?.CharacterPainter ?? TextPainter)(surface);
  const art = hasMasonry(surface.mode) && !surface.monochrome ? MASONRY.loaded : undefined;
  return new (art?.MasonryPainter ?? PixelPainter)(surface, setup);
}

export function coloursFor(mode: GraphicsMode, { colours, shades }: Setup): readonly Rgb[] {
  if (hasMasonry(mode) && MASONRY.loaded) return MASONRY.loaded.paletteOf(mode).colours(colours);
  return penCount(mode) < shades.length ? colours : shades;
}
