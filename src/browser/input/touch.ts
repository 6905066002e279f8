import type { Machine } from '../../system/machine.ts';
import { Hand } from './hand.ts';
import type { Device, Seat } from './seat.ts';
import { Swipe } from './swipe.ts';
import { TouchPad } from './touch-pad.ts';
import styles from './touch.css?inline';

/** Play by finger: the pad, and swipes on the picture. Until a tap has started it, every touch may scroll the page. */
export class Touch implements Device {
  readonly #seat: Seat;
  readonly #hand: Hand;
  readonly #pad: TouchPad;
  #swipe: Swipe | undefined;
  #isStarted = false;

  constructor(seat: Seat, hasTapped: boolean, signal: AbortSignal) {
    const { chrome } = seat;
    this.#seat = seat;
    this.#hand = new Hand(seat);
    this.#pad = new TouchPad(seat, this.#hand, () => this.#start());
    chrome.adopt(styles);
    chrome.stage.after(this.#pad.element);
    signal.addEventListener('abort', () => {
      this.#pad.element.remove();
      chrome.frame.classList.remove('touch', 'swiping');
    });

    const listen = (type: `pointer${'down' | 'move' | 'up' | 'cancel'}`, hear: (event: PointerEvent) => void): void =>
      chrome.stage.addEventListener(type, (event) => event.pointerType !== 'mouse' && event.isPrimary && hear(event), {
        signal,
      });
    listen('pointerdown', (event) => {
      const { pad, wantsText } = seat.machine?.program ?? {};
      this.#swipe = pad && !wantsText && !event.defaultPrevented ? new Swipe(event, pad, this.#hand) : undefined;
    });
    listen('pointermove', (event) => chrome.frame.matches('.swiping') && this.#swipe?.move(event));
    listen('pointerup', () => {
      this.#swipe?.lift();
      this.#swipe = undefined;
    });
    listen('pointercancel', () => this.#swipe?.cancel());
    // Not at the lift: the pad would appear, and the click that follows could land on it.
    chrome.stage.addEventListener('click', ({ pointerType }) => pointerType !== 'mouse' && this.#start(), { signal });
    if (hasTapped) this.#start();
  }

  show({ program }: Machine): void {
    const { frame, stage, controls } = this.#seat.chrome;
    const isShown = program.pad !== undefined && (this.#isStarted || controls);
    frame.classList.toggle('touch', isShown);
    frame.classList.toggle('swiping', this.#isStarted && !program.paused && stage.matches(':focus-within'));
    this.#pad.show(isShown ? program.pad : undefined, program.wantsText);
  }

  release(): void {
    this.#swipe = undefined;
    this.#pad.release();
    this.#hand.releaseAll();
  }

  #start(): void {
    const isFirst = !this.#isStarted;
    this.#isStarted = this.#pad.isStarted = true;
    this.#seat.refresh();
    if (isFirst) this.#seat.chrome.frame.scrollIntoView({ block: 'nearest' });
  }
}
