import { isAnyKey, type Key } from '../../../system/keys.ts';
import { wholeScreen } from '../../../system/surface/surface.ts';
import type { Command } from '../keys.ts';
import type { Canvas } from '../screens/canvas.ts';
import { drawPages, type Passage } from '../screens/pages.ts';
import type { Offer } from '../screens/status.ts';
import { isBack } from './menu.ts';
import type { Scene } from './scene.ts';

const BACKWARD: readonly (Command | undefined)[] = ['north', 'west', 'previous', 'tenOn'];
const NOT_FOR_PAGES: readonly (Command | undefined)[] = ['exit', 'louder', 'softer'];

/** Pages of help, or of a set's story. Any key goes on. */
export class ReadingScene implements Scene {
  readonly offers: readonly Offer[] = [
    ['proceed', 'Go on', '{Enter}'],
    ['west', 'Page before'],
    ['back', 'Close'],
  ];
  #page = 0;
  /** In the mode that they were last drawn in. */
  #pageCount = 1;

  constructor(
    private readonly heading: string,
    private readonly passages: readonly Passage[],
    private readonly done: () => void,
  ) {}

  keyDown(command: Command | undefined, key: Key): boolean {
    if (NOT_FOR_PAGES.includes(command) || !(command || isAnyKey(key))) return false;
    if (key.repeat) return true;
    if (isBack(command, key)) this.done();
    else this.#turn(BACKWARD.includes(command) ? -1 : 1);
    return true;
  }

  draw(canvas: Canvas): void {
    this.#pageCount = drawPages(canvas, this.heading, this.passages, this.#page);
    canvas.hotspot(wholeScreen(canvas.surface), () => this.#turn(1));
  }

  snapshot(): unknown {
    return { reading: this.heading, page: this.#page };
  }

  #turn(step: number): void {
    this.#page = Math.max(Math.min(this.#page, this.#pageCount - 1) + step, 0);
    if (this.#page === this.#pageCount) this.done();
  }
}
