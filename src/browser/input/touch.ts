import type { Machine } from '../../system/machine.ts';
import { mentionSilentMode } from '../audio/silent-mode.ts';
import { CommandSender } from './command-sender.ts';
import type { InputDevice, InputHost } from './input-host.ts';
import { followOrientation } from './orientation.ts';
import { Swipe } from './swipe.ts';
import { TouchPad } from './touch-pad.ts';
import styles from './touch.css?inline';

/** Play by finger: the pad, and swipes on the picture. Until the first tap, every touch may scroll the page. */
export class TouchInput implements InputDevice {
  readonly #inputHost: InputHost;
  readonly #sender: CommandSender;
  readonly #pad: TouchPad;
  #swipe: Swipe | undefined;
  #isStarted = false;
  /** Whether a finger was used more lately than a keyboard. */
  #isInUse = true;
  #keymap: Machine['keymap'] | undefined;

  constructor(inputHost: InputHost, hasTapped: boolean, signal: AbortSignal) {
    const { ui } = inputHost;
    this.#inputHost = inputHost;
    this.#sender = new CommandSender(inputHost);
    this.#pad = new TouchPad(inputHost, this.#sender, () => this.#start());
    ui.adopt(styles);
    ui.stage.after(this.#pad.element);
    followOrientation(ui.frame, signal);
    signal.addEventListener('abort', () => {
      this.#pad.element.remove();
      ui.frame.classList.remove('touch', 'swiping');
    });

    const listen = (type: `pointer${'down' | 'move' | 'up' | 'cancel'}`, hear: (event: PointerEvent) => void): void =>
      ui.stage.addEventListener(type, (event) => event.pointerType !== 'mouse' && event.isPrimary && hear(event), {
        signal,
      });
    listen('pointerdown', (event) => {
      const { pad, wantsText } = inputHost.machine?.status ?? {};
      this.#swipe = pad && !wantsText && !event.defaultPrevented ? new Swipe(event, pad, this.#sender) : undefined;
    });
    listen('pointermove', (event) => ui.frame.matches('.swiping') && this.#swipe?.move(event));
    listen('pointerup', (event) => {
      this.#swipe?.lift(event, inputHost.machine?.status.pad);
      this.#swipe = undefined;
    });
    listen('pointercancel', () => this.#swipe?.cancel());
    // Play starts at the click. If the pad appeared when the finger lifted, the click could land on the pad.
    ui.stage.addEventListener('click', ({ pointerType }) => pointerType !== 'mouse' && this.#start(), { signal });
    ui.frame.addEventListener('pointerup', ({ pointerType }) => pointerType !== 'mouse' && this.#use(true), { signal });
    // The keys that come to the prompt's field may be a soft keyboard's.
    ui.stage.addEventListener('keydown', ({ target }) => target !== ui.field && this.#use(false), { signal });
    if (hasTapped) this.#start();
  }

  show({ status, held, keymap }: Machine): void {
    const { frame, stage, controls } = this.#inputHost.ui;
    // Of the screens that show one game, a tap gives the pad to one at a time.
    const isShown = status.pad !== undefined && ((this.#isStarted && !frame.matches('.aside')) || !controls.hidden);
    frame.classList.toggle('touch', isShown);
    const takesSwipes = status.pad?.takesSwipes === true && !status.paused && !held;
    frame.classList.toggle('swiping', this.#isStarted && takesSwipes && stage.matches(':focus-within'));
    this.#pad.show(isShown ? status.pad : undefined, status.wantsText);
    // A new machine has drawn its first frame with the wording for keys. After that, any of its screens may change it.
    const isNew = keymap !== this.#keymap;
    this.#keymap = keymap;
    this.#use(isNew ? this.#isInUse : keymap.isTouch);
  }

  release(): void {
    this.#swipe = undefined;
    this.#pad.release();
    this.#sender.releaseAll();
  }

  /** Has the game word its prompts for a finger, or for keys. */
  #use(isInUse: boolean): void {
    const keymap = this.#inputHost.machine?.keymap;
    this.#isInUse = isInUse;
    if (!keymap || keymap.isTouch === isInUse) return;
    keymap.isTouch = isInUse;
    this.#inputHost.refresh();
  }

  #start(): void {
    const isFirst = !this.#isStarted;
    this.#isStarted = this.#pad.isStarted = true;
    this.#inputHost.refresh();
    if (!isFirst) return;
    this.#inputHost.ui.frame.scrollIntoView({ block: 'nearest' });
    mentionSilentMode(this.#inputHost, false);
  }
}
