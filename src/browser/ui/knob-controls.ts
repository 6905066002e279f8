import { displayMode } from '../../../display-modes/index.ts';
import { PALETTE_NAMES } from '../attributes.ts';
import { element } from '../dom.ts';
import type { PictureState } from '../public-types.ts';
import type { Choice } from '../settings.ts';
import { list, slider } from './controls.ts';

const KNOBS = [
  ['brightness', 'Brightness'],
  ['contrast', 'Contrast'],
  ['curvature', 'Curvature'],
] as const;

/** The monitor's knobs and CGA's palette, as labelled rows. The toolbar and the site each have a set. */
export class KnobControls {
  readonly rows: readonly HTMLElement[];
  readonly #sliders: readonly HTMLInputElement[];
  readonly #palette: HTMLSelectElement;
  readonly #paletteRow: HTMLElement;

  constructor(choose: (choice: Choice) => void) {
    this.#sliders = KNOBS.map(([name, label]) => slider(label, (share) => choose({ [name]: share })));
    this.#palette = list('Palette', PALETTE_NAMES, paletteTitle, (palette) => choose({ palette }));
    this.#paletteRow = element('label', {}, 'Palette', this.#palette);
    this.rows = [...KNOBS.map(([, label], at) => element('label', {}, label, this.#sliders[at])), this.#paletteRow];
  }

  show(state: PictureState): void {
    const mode = displayMode(state.mode);
    KNOBS.forEach(([name], at) => {
      this.#sliders[at].valueAsNumber = state[name];
      this.#sliders[at].disabled = name === 'curvature' && (state.simplified || state.monitor === 'flat');
    });
    this.#palette.value = state.palette;
    this.#paletteRow.hidden = !(mode.kind === 'graphics' && mode.fixedPalettes);
  }
}

/** `green-red-dim` is "Green and red, dim". */
function paletteTitle(name: string): string {
  return name[0].toUpperCase() + name.slice(1).replace('-', ' and ').replace('-', ', ');
}
