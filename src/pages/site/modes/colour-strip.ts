import { penCount, type DisplayMode } from '../../../../display-modes/index.ts';
import { channels, type Rgb } from '../../../../palettes/palette.ts';
import { element } from '../../../browser/dom.ts';
import { phosphorOf } from './phosphor.ts';

/** More swatches than this would blur to grey, so the strip then keeps the style sheet's rainbow. */
const MOST_SWATCHES = 32;

/** A swatch for each of a mode's pens, in the colours that they have before a program loads its own. */
export function colourStrip(mode: DisplayMode): HTMLElement {
  const [count, phosphor] = [penCount(mode), channels(phosphorOf(mode))];
  const strip = element('span', { class: 'strip' });
  if (count > MOST_SWATCHES) return strip;
  const stops = Array.from({ length: count }, (_, pen) => {
    const levels = channels(colourOf(mode, pen)).map((level, gun) => (level * phosphor[gun]) / 255);
    return `rgb(${levels.join(' ')}) 0 ${(100 * (pen + 1)) / count}%`;
  });
  strip.style.background = `linear-gradient(90deg, ${stops.join()})`;
  return strip;
}

function colourOf(mode: DisplayMode, pen: number): Rgb {
  const artifacts = mode.kind === 'graphics' ? mode.artifacts : undefined;
  return artifacts ? artifacts.toRgb(pen) : mode.palette.toRgb(mode.registers[pen]);
}
