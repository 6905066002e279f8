/** Video memory as pictures: the whole, beside its planes, banks or bytes. */
import type { DisplayMode } from '../../../display-modes/index.ts';
import type { Pair } from '../display/geometry.ts';
import { element, windowOf } from '../dom.ts';
import { moveMark, placeIn, type Chooser } from './chooser.ts';
import { layoutOf, listed, planeNumber, range } from './notation.ts';
import { Pictures, Reduction, type Picture } from './pictures.ts';
import { Section, type Subject } from './section.ts';
import { aboutMemory } from './sentences.ts';

/** One picture on a canvas, with a ring round the chosen pixel. */
class Plate {
  readonly canvas = element('canvas', { role: 'img' });
  readonly #mark = element('i', { class: 'mark' });
  readonly element = element('div', { class: 'plate' }, this.canvas, this.#mark);
  #reduction: Reduction | undefined;

  constructor(
    readonly picture: Picture,
    readonly mode: DisplayMode,
  ) {
    this.element.style.aspectRatio = `${4 * picture.step} / 3`;
  }

  /** The place on the screen, in shares, of what is under the pointer. */
  placeOf(event: MouseEvent): Pair {
    const [[across, down], { first, step }, { height }] = [placeIn(this.element, event), this.picture, this.mode];
    return [across, (first + step * Math.floor((down * height) / step) + 0.5) / height];
  }

  resize(): void {
    this.#reduction = undefined;
  }

  mark(x: number, y: number): void {
    const [{ first, step }, { width, height }] = [this.picture, this.mode];
    moveMark(this.#mark, y % step === first ? [(x + 0.5) / width, (y - first + step / 2) / height] : undefined);
  }

  draw(): void {
    const { canvas } = this;
    if (!this.#reduction) {
      const { devicePixelRatio: ratio } = windowOf(canvas);
      this.#reduction = new Reduction(this.picture, ratio * canvas.clientWidth, ratio * canvas.clientHeight);
      [canvas.width, canvas.height] = [this.#reduction.width, this.#reduction.height];
    }
    const { width, pixels } = this.#reduction;
    const [top, bottom] = this.#reduction.update() ?? [];
    if (top === undefined) return;
    const image = new ImageData(new Uint8ClampedArray(pixels.buffer), width);
    canvas.getContext('2d')!.putImageData(image, 0, 0, 0, top, width, bottom! - top + 1);
  }
}

export class MemorySection extends Section {
  /** The whole picture's frame, which takes the arrow keys. */
  readonly keyTarget = element('div', {
    tabindex: '0',
    role: 'application',
    'aria-label': 'Choose a pixel with the arrow keys. With Shift they move by eight.',
  });
  readonly #chooser: Chooser;
  readonly #onChange: () => void;
  readonly #caption = element('figcaption');
  #pictures: Pictures | undefined;
  #plates: Plate[] = [];
  /** A bit for each plane or bank that is switched off. */
  #off = 0;
  #resizes = 0;
  #scanned = '';

  constructor(chooser: Chooser, onChange: () => void) {
    super('memory');
    [this.#chooser, this.#onChange] = [chooser, onChange];
  }

  resize(): void {
    this.#resizes++;
    for (const plate of this.#plates) plate.resize();
  }

  protected override keyOf(subject: Subject): string {
    return `${super.keyOf(subject)} ${this.#off} ${this.#resizes} ${this.isInView}`;
  }

  protected draw({ video, mode, pictureKey, x, y }: Subject): void {
    if (mode !== this.#plates[0]?.mode) this.#build(mode);
    for (const plate of this.#plates) plate.mark(x, y);
    if (!this.isInView) return;
    const key = `${pictureKey} ${this.#off}`;
    if (key !== this.#scanned) this.#pictures!.scan(video, this.#off);
    this.#scanned = key;
    for (const plate of this.#plates) plate.draw();
  }

  #build(mode: DisplayMode): void {
    const { whole, parts } = (this.#pictures = new Pictures(mode));
    this.#off = 0;
    this.#plates = [whole, ...parts].map((picture) => new Plate(picture, mode));
    for (const plate of this.#plates) this.#chooser.follow(plate.element, (event) => plate.placeOf(event));
    const [first, ...others] = this.#plates;
    this.keyTarget.replaceChildren(first.element);
    this.introduce(aboutMemory(mode));
    this.body.className = `body ${layoutOf(mode)} of-${parts.length}`;
    this.body.replaceChildren(
      element('div', { class: 'parts' }, ...others.map((plate) => this.#figure(plate))),
      element('figure', { class: 'whole' }, this.#caption, this.keyTarget),
    );
    this.#nameWhole();
  }

  #figure({ picture: { name, note, number }, element: plate, canvas }: Plate): HTMLElement {
    canvas.ariaLabel = `${name} as a picture`;
    const words = [element('b', {}, name), ' ', element('span', {}, note)];
    if (number === undefined) return element('figure', {}, element('figcaption', {}, ...words), plate);
    const button = element('button', { type: 'button', role: 'switch', 'aria-checked': 'true' }, ...words);
    button.addEventListener('click', () => {
      this.#off ^= 1 << number;
      button.ariaChecked = String(!(this.#off & (1 << number)));
      this.#nameWhole();
      this.#onChange();
    });
    return element('figure', {}, element('figcaption', {}, button), plate);
  }

  #nameWhole(): void {
    const [{ mode, canvas }] = this.#plates;
    const [name, note] = wholeName(mode, this.#off);
    this.#caption.replaceChildren(element('b', {}, name), ' ', element('span', {}, note));
    canvas.ariaLabel = `${name}: ${note}`;
  }
}

function wholeName(mode: DisplayMode, off: number): [name: string, note: string] {
  if (mode.kind === 'text') return ['Together', 'the picture'];
  if (layoutOf(mode) === 'chunky') return ['The picture', 'through the colour registers'];
  const on = range(Math.max(mode.planes, mode.banks)).filter((number) => !(off & (1 << number)));
  const [noun, numbers] =
    mode.planes > 1 ? ['plane', on.map((plane) => planeNumber(mode, plane)).toReversed()] : ['bank', on];
  const name = !off
    ? 'Together'
    : on.length === 0
      ? `No ${noun}s`
      : `Only ${noun}${on.length > 1 ? 's' : ''} ${listed(numbers)}`;
  if (mode.planes > 1)
    return [
      name,
      on.length > 0 ? `${2 ** on.length} colours${mode.adapter === 'amiga' ? ' at a time' : ''}` : 'colour 0',
    ];
  return [name, mode.artifacts ? 'on a composite monitor' : `${(on.length * mode.height) / mode.banks} lines`];
}
