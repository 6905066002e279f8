import type { Way } from '../../system/pad.ts';
import { element } from '../dom.ts';
import type { GamepadInput } from './gamepad-reader.ts';
import type { CommandSender } from './command-sender.ts';
import type { ShadowUi } from '../ui/shadow-ui.ts';
import styles from './letter-board.css?inline';

const ROWS = [
  [...'ABCDEFGHIJKLM'.split(''), 'Erase'],
  [...'NOPQRSTUVWXYZ'.split(''), 'Space'],
  [...'0123456789-'.split(''), 'Aa', 'Esc', 'OK'],
];
/** For a command line, one more row. */
const SIGNS = [...'/\\.:*?=_",|'.split(''), 'Up', 'Dn', 'Tab'];
const KEY_NAMES: Readonly<Partial<Record<string, string>>> = {
  Erase: 'Backspace',
  Esc: 'Escape',
  OK: 'Enter',
  Up: 'ArrowUp',
  Dn: 'ArrowDown',
};

/** Letters to pick with a gamepad, for a name or a password. */
export class LetterBoard {
  readonly #ui: ShadowUi;
  readonly #sender: CommandSender;
  readonly #element = element('div', { class: 'letters', part: 'letters', 'aria-hidden': 'true' });
  #rows = ROWS;
  #cells: HTMLElement[][] = [];
  #row = 0;
  #column = 0;

  constructor(ui: ShadowUi, sender: CommandSender) {
    this.#ui = ui;
    this.#sender = sender;
    ui.adopt(styles);
  }

  get isShown(): boolean {
    return this.#element.parentNode !== null;
  }

  hide(): void {
    this.#element.remove();
  }

  show(isCommandLine: boolean): void {
    if (this.isShown) return;
    this.#rows = isCommandLine ? ROWS.toSpliced(2, 0, SIGNS) : ROWS;
    this.#cells = this.#rows.map((row) => row.map((label) => element('span', {}, label)));
    this.#element.replaceChildren(...this.#cells.map((row) => element('div', {}, ...row)));
    this.#element.classList.remove('small');
    this.#ui.stage.append(this.#element);
    [this.#row, this.#column] = [0, 0];
    this.#goTo(0, 0);
  }

  /** Keeps out of the way of a cursor in the top half of the screen. */
  set isLow(isLow: boolean) {
    this.#element.classList.toggle('low', isLow);
  }

  gamepad(input: GamepadInput): void {
    if (input === 'sheet') this.#enter('OK');
    else if (typeof input === 'string') this.move(input);
    else this.#enter(input === 0 ? this.#rows[this.#row][this.#column] : 'Erase');
  }

  move(way: Way): void {
    const step = way === 'up' || way === 'left' ? -1 : 1;
    const round = (at: number, { length }: readonly unknown[]): number => (at + step + length) % length;
    if (way === 'up' || way === 'down') this.#goTo(round(this.#row, this.#rows), this.#column);
    else this.#goTo(this.#row, round(this.#column, ROWS[0]));
  }

  #goTo(row: number, column: number): void {
    this.#cells[this.#row][this.#column].className = '';
    [this.#row, this.#column] = [row, column];
    this.#cells[row][column].className = 'lit';
    this.#ui.narrator.say(this.#rows[row][column]);
  }

  #enter(label: string): void {
    const { classList } = this.#element;
    if (label === 'Aa') classList.toggle('small');
    else if (label.length > 1) this.#sender.type(KEY_NAMES[label] ?? label);
    else this.#sender.type(classList.contains('small') ? label.toLowerCase() : label);
  }
}
