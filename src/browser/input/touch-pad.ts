import { WAYS, type Pad, type PadButton, type Way } from '../../system/pad.ts';
import { keepFocus } from '../buttons.ts';
import { element } from '../dom.ts';
import { waysOf } from './directions.ts';
import type { CommandSender } from './command-sender.ts';
import { padIcon, type IconName } from './pad-icons.ts';
import type { InputHost } from './input-host.ts';

/** The middle of the d-pad, where a thumb can rest, as a share of its width. */
const DEAD_ZONE = 0.09;

/** The on-screen pad. Its buttons stay while their labels change, since a finger may be holding one. */
export class TouchPad {
  readonly element = element('div', { class: 'pad', part: 'pad', role: 'group', 'aria-label': 'Touch controls' });
  readonly #inputHost: InputHost;
  readonly #sender: CommandSender;
  readonly #onStart: () => void;
  readonly #cross = element('div', { class: 'cross' });
  readonly #buttons = element('div', { class: 'large' });
  readonly #extras = element('div', { class: 'extras' });
  /** For each control that is down, the function that releases it. */
  readonly #releases = new Map<HTMLElement, () => void>();
  #pad: Pad | undefined;
  #shown = '';

  constructor(inputHost: InputHost, sender: CommandSender, onStart: () => void) {
    this.#inputHost = inputHost;
    this.#sender = sender;
    this.#onStart = onStart;
    this.#buildCross();
    const typing = element(
      'div',
      { class: 'typing' },
      tapped('Cancel', 'back', () => sender.type('Escape')),
      tapped('Keyboard', 'keyboard', () => inputHost.ui.focus()),
      tapped('OK', 'enter', () => sender.type('Enter')),
    );
    const more = tapped('More', 'more', () => inputHost.openSheet('commands'));
    more.className = 'more';
    this.element.append(this.#extras, more, this.#cross, this.#buttons, typing);
    keepFocus(this.element);
    this.element.addEventListener('contextmenu', (event) => event.preventDefault());
  }

  set isStarted(started: boolean) {
    this.element.classList.toggle('started', started);
  }

  show(pad: Pad | undefined, wantsText: boolean): void {
    const shown = JSON.stringify([pad, wantsText]);
    if (shown === this.#shown) return;
    [this.#pad, this.#shown] = [pad, shown];
    this.element.hidden = !pad;
    this.element.classList.toggle('prompted', wantsText);
    if (!pad || wantsText) return this.release();
    this.#cross.dataset.shape = pad.shape;
    this.#fill(this.#buttons, pad.buttons);
    this.#fill(this.#extras, pad.extras);
  }

  release(): void {
    for (const release of this.#releases.values()) release();
    this.#releases.clear();
  }

  #buildCross(): void {
    const arms = WAYS.map((way) => {
      const label = way[0].toUpperCase() + way.slice(1);
      const arm = element('button', { type: 'button', tabindex: '-1', class: way, 'aria-label': label });
      arm.append(padIcon('arrow'));
      this.#onBareClick(arm, () => this.#sender.tap(this.#pad!.ways[way]));
      return arm;
    });
    const hold = (ways: readonly Way[]): void =>
      WAYS.forEach((way, at) => {
        if (arms[at].toggleAttribute('data-down', ways.includes(way))) this.#sender.press(way, this.#pad!.ways[way]);
        else this.#sender.release(way);
      });
    const steer = ({ clientX, clientY }: PointerEvent): void => {
      const { left, top, width, height } = this.#cross.getBoundingClientRect();
      const [dx, dy] = [clientX - left - width / 2, clientY - top - height / 2];
      const { shape } = this.#pad!;
      hold(shape !== 'rocker' && Math.hypot(dx, dy) < DEAD_ZONE * width ? [] : waysOf(dx, dy, shape));
    };
    this.#cross.append(...arms);
    this.#onHold(this.#cross, steer, () => hold([]));
  }

  #fill(row: HTMLElement, wanted: readonly PadButton[]): void {
    while (row.children.length > wanted.length) row.lastChild!.remove();
    while (row.children.length < wanted.length) row.append(this.#newButton(`${row.className} ${row.children.length}`));
    row.querySelectorAll('button').forEach((button, at) => {
      button.value = wanted[at].command;
      button.replaceChildren(...face(wanted[at].label, wanted[at].icon));
    });
  }

  #newButton(source: string): HTMLButtonElement {
    const button = element('button', { type: 'button', tabindex: '-1' });
    const hold = (isDown: boolean): void => {
      if (button.toggleAttribute('data-down', isDown)) this.#sender.press(source, button.value);
      else this.#sender.release(source);
    };
    this.#onHold(
      button,
      () => hold(true),
      () => hold(false),
    );
    this.#onBareClick(button, () => this.#sender.tap(button.value));
    return button;
  }

  /** Calls `steer` as a finger lands and moves, and `release` however its touch ends. */
  #onHold(control: HTMLElement, steer: (event: PointerEvent) => void, release: () => void): void {
    let finger: number | undefined;
    const grip = (event: PointerEvent): void => {
      this.#inputHost.ui.focus();
      finger = event.pointerId;
      this.#releases.set(control, release);
      steer(event);
    };
    const isGripped = ({ pointerId }: PointerEvent): boolean => pointerId === finger && this.#releases.has(control);
    const isStarted = (): boolean => this.element.matches('.started');
    const letGo = (event: PointerEvent): void => {
      if (!isGripped(event)) return;
      this.#releases.delete(control);
      release();
    };
    control.addEventListener('pointerdown', (event) => {
      if (!isStarted()) return;
      control.setPointerCapture(event.pointerId);
      // A second finger is a second press, as when two thumbs drum on one button.
      release();
      grip(event);
    });
    control.addEventListener('pointermove', (event) => isGripped(event) && steer(event));
    control.addEventListener('pointerup', (event) => {
      // Only now is it known that the first touch was no scroll.
      if (!isStarted()) grip(event);
      letGo(event);
      this.#onStart();
    });
    control.addEventListener('pointercancel', letGo);
  }

  /** Calls `act` for a click with no pointer, as a screen reader or a switch gives. */
  #onBareClick(button: HTMLElement, act: () => void): void {
    button.addEventListener('click', ({ detail, pointerType }) => {
      if (detail > 0 || pointerType) return;
      this.#inputHost.ui.focus();
      act();
    });
  }
}

function face(label: string, icon: IconName): Node[] {
  return [padIcon(icon), element('span', {}, label)];
}

/** A button that acts on the click, which is a gesture that may open the soft keyboard. */
function tapped(label: string, icon: IconName, act: () => void): HTMLButtonElement {
  const button = element('button', { type: 'button', tabindex: '-1' }, ...face(label, icon));
  button.addEventListener('click', act);
  return button;
}
