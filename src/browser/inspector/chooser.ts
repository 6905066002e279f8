/** Which pixel is being looked at. It is chosen by mouse, finger or keys, on the monitor or on any picture of memory. */
import type { DisplayMode } from '../../../display-modes/index.ts';
import type { Pair } from '../display/geometry.ts';
import { element } from '../dom.ts';
import type { FeatureHost } from '../feature.ts';

const ARROWS: Partial<Record<string, Pair>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const SHIFTED_PIXELS = 8;

export class Chooser {
  mode: DisplayMode | undefined;
  /** A pinned pixel does not follow the pointer. */
  isPinned = false;
  /** Until someone has chosen a pixel, the inspector may suggest one. */
  isChosen = false;
  readonly #host: FeatureHost;
  readonly #signal: AbortSignal;
  readonly #onChange: () => void;
  readonly #mark = element('i', { class: 'mark' });
  /** In shares of the picture, so that it outlasts a change of mode. */
  #place: Pair = [0.5, 0.5];
  #isOverMonitor = false;

  constructor(host: FeatureHost, signal: AbortSignal, onChange: () => void) {
    [this.#host, this.#signal, this.#onChange] = [host, signal, onChange];
    const { stage, pictureBox } = host.ui;
    const overlay = element('div', { class: 'tube marked' }, this.#mark);
    pictureBox.after(overlay);
    signal.addEventListener('abort', () => overlay.remove());

    // The click that starts play is not meant for the inspector.
    let startsPlay = false;
    const onMonitor = (event: MouseEvent): Pair => host.pictureAt(placeIn(pictureBox, event));
    this.#listen(
      stage,
      'pointerdown',
      () => (startsPlay = !stage.matches(':focus-within') && !host.runner.machine?.held),
    );
    this.#listen(stage, 'pointermove', (event) => (this.#isOverMonitor = event.pointerType === 'mouse'));
    this.#listen(stage, 'pointerleave', () => {
      this.#isOverMonitor = false;
      onChange();
    });
    this.follow(stage, onMonitor, () => !startsPlay);
  }

  get pixel(): Pair {
    const { width, height } = this.mode!;
    return [Math.floor(this.#place[0] * width), Math.floor(this.#place[1] * height)];
  }

  set pixel([x, y]: Pair) {
    const share = (at: number, length: number): number => (Math.min(Math.max(at, 0), length - 1) + 0.5) / length;
    this.#place = [share(x, this.mode!.width), share(y, this.mode!.height)];
  }

  pin(pixel: Pair): void {
    this.pixel = pixel;
    this.isPinned = this.isChosen = true;
    this.#onChange();
  }

  togglePin(): void {
    this.isPinned = !this.isPinned;
    this.isChosen = true;
    this.#onChange();
  }

  /** Follows the pointer over `target`. It only listens, so a game gets the same events as ever. */
  follow(target: HTMLElement, placeOf: (event: MouseEvent) => Pair, mayPin = (): boolean => true): void {
    const moveTo = (event: MouseEvent): boolean => {
      const place = placeOf(event);
      if (!this.mode || !place.every((share) => share >= 0 && share < 1)) return false;
      [this.#place, this.isChosen] = [place, true];
      return true;
    };
    // A finger cannot hover, so it moves even a pinned pixel.
    const hover = (event: PointerEvent): unknown =>
      (!this.isPinned || event.pointerType === 'touch') && moveTo(event) && this.#onChange();
    this.#listen(target, 'pointermove', hover);
    // A game may capture the pointer, so the click itself can go elsewhere.
    this.#listen(target, 'pointerup', (event) => {
      const before = this.mode && this.pixel.join();
      if (event.button !== 0 || !mayPin() || !moveTo(event)) return;
      this.isPinned = !this.isPinned || before !== this.pixel.join();
      this.#onChange();
    });
  }

  /** Has the arrow keys on `target` move the pixel, and then calls `moved`. */
  takeKeys(target: HTMLElement, moved: () => void): void {
    this.#listen(target, 'keydown', (event) => {
      const arrow = ARROWS[event.key];
      if (!arrow || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      const [[x, y], far] = [this.pixel, event.shiftKey ? SHIFTED_PIXELS : 1];
      this.pin([x + far * arrow[0], y + far * arrow[1]]);
      moved();
    });
  }

  /** Rings the pixel on the monitor, unless the mouse is already there. */
  showMark(): void {
    const [[x, y], { width, height }] = [this.pixel, this.mode!];
    const wanted = [(x + 0.5) / width, (y + 0.5) / height];
    // The glass bends the picture only a little, so each guess is several times closer than the last.
    let place: Pair = [wanted[0], wanted[1]];
    for (let guess = 0; guess < 6; guess++) {
      const shown = this.#host.pictureAt(place);
      place = [place[0] + wanted[0] - shown[0], place[1] + wanted[1] - shown[1]];
    }
    moveMark(this.#mark, this.#isOverMonitor && !this.isPinned ? undefined : place);
  }

  #listen<Type extends keyof HTMLElementEventMap>(
    target: HTMLElement,
    type: Type,
    hear: (event: HTMLElementEventMap[Type]) => unknown,
  ): void {
    target.addEventListener(type, hear, { signal: this.#signal });
  }
}

/** Where the pointer is in an element, in shares of its width and height. */
export function placeIn(target: Element, { clientX, clientY }: MouseEvent): Pair {
  const { left, top, width, height } = target.getBoundingClientRect();
  return [(clientX - left) / width, (clientY - top) / height];
}

/** With no place, the mark is hidden. */
export function moveMark({ style }: HTMLElement, place: Pair | undefined): void {
  style.display = place ? '' : 'none';
  if (place) [style.left, style.top] = place.map((share) => `${(100 * share).toFixed(2)}%`);
}
