import type { Machine } from '../../system/machine.ts';
import { isMenuPad, WAYS, type Way } from '../../system/pad.ts';
import { LetterBoard } from './letter-board.ts';
import type { CommandSheet } from './command-sheet.ts';
import { windowOf } from '../dom.ts';
import { FrameLoop } from '../frame-loop.ts';
import { connectedGamepads } from './connected-gamepads.ts';
import { isAxisButton } from './gamepad-axes.ts';
import { GamepadReader, type GamepadInput } from './gamepad-reader.ts';
import { CommandSender } from './command-sender.ts';
import type { InputDevice, InputHost } from './input-host.ts';

/** The auto-repeat in the sheet of commands and the letter board. Games repeat on their own clocks. */
const REPEAT = { delayMs: 350, intervalMs: 90 };

/** Reads every gamepad, while there is one and the element has the focus. */
export class Gamepads implements InputDevice {
  readonly #host: HTMLElement;
  readonly #inputHost: InputHost;
  readonly #sheet: CommandSheet;
  readonly #sender: CommandSender;
  readonly #board: LetterBoard;
  readonly #readers = new Map<number, GamepadReader>();
  readonly #loop: FrameLoop;
  /** What is down. It is unset before the first reading, since what is down then was pressed for something else. */
  #down: ReadonlySet<GamepadInput> | undefined;
  #repeat: { way: Way; atMs: number } | undefined;
  #nowMs = 0;
  /** Whether a pad was used more lately than the keyboard. Only then does a prompt bring up the letter board. */
  #isInUse = false;

  constructor(inputHost: InputHost, sheet: CommandSheet, signal: AbortSignal) {
    const host = inputHost.element;
    const window = windowOf(host);
    this.#host = host;
    this.#inputHost = inputHost;
    this.#loop = new FrameLoop(window, (ms) => this.#poll(ms));
    this.#sheet = sheet;
    this.#sender = new CommandSender(inputHost);
    this.#board = new LetterBoard(inputHost.ui, this.#sender);
    const listen = (hasFocus: boolean): void => {
      this.#loop.running = hasFocus && connectedGamepads(host).length > 0;
      if (this.#loop.running) return;
      this.#down = undefined;
      this.release();
    };
    const plugged = (): void => {
      this.#readers.clear();
      listen(host.matches(':focus-within'));
    };
    const unplugged = (): void => {
      if (this.#isInUse) inputHost.focusLost();
      plugged();
    };
    host.addEventListener('focusin', () => listen(true), { signal });
    host.addEventListener('focusout', () => listen(false), { signal });
    host.addEventListener('keydown', () => (this.#isInUse = false), { signal });
    window.addEventListener('gamepadconnected', plugged, { signal });
    window.addEventListener('gamepaddisconnected', unplugged, { signal });
    signal.addEventListener('abort', () => {
      listen(false);
      this.#board.hide();
    });
    plugged();
  }

  show({ status }: Machine): void {
    if (status.wantsText && this.#isInUse) this.#board.show(status.commandLine !== undefined);
    else this.#board.hide();
    this.#board.isLow = status.commandLine === 'high';
  }

  release(): void {
    this.#sender.releaseAll();
    this.#repeat = undefined;
  }

  #poll(ms: number): void {
    const { machine } = this.#inputHost;
    if (!machine) return;
    this.#nowMs += ms;
    const down = new Set(connectedGamepads(this.#host).flatMap((pad) => this.#read(pad, machine)));
    const before = this.#down ?? down;
    this.#down = down;
    for (const input of before) if (!down.has(input)) this.#sender.release(`Gamepad ${input}`);
    const pressed = [...down].filter((input) => !before.has(input));
    const wasAwaiting = this.#sheet.isAwaiting;
    for (const input of pressed) {
      const isFreeAxis = typeof input === 'number' && isAxisButton(input) && !this.#isBound(input, machine);
      if (!isFreeAxis) this.#press(input, machine);
    }
    // A stick that has just been bound is still pushed, and must not move through the sheet as well.
    if (wasAwaiting && !this.#sheet.isAwaiting) this.#down = this.#repeat = undefined;
    const repeat = this.#repeat;
    if (!repeat || this.#nowMs < repeat.atMs) return;
    repeat.atMs = this.#nowMs + REPEAT.intervalMs;
    if (![...down].some((input) => wayOf(input, machine) === repeat.way)) this.#repeat = undefined;
    else if (this.#sheet.isOpen) this.#sheet.move(repeat.way);
    else if (this.#board.isShown) this.#board.move(repeat.way);
  }

  #read(pad: Gamepad, machine: Machine): GamepadInput[] {
    const { status } = machine;
    const reader = this.#readers.get(pad.index) ?? new GamepadReader();
    this.#readers.set(pad.index, reader);
    const hasDiagonals = status.pad?.shape === 'compass' && !this.#sheet.isOpen && !status.wantsText;
    const inputs = reader.read(pad, this.#nowMs, hasDiagonals, (button) => this.#isBound(button, machine));
    return [...inputs, ...reader.readAxes(pad)];
  }

  /** Whether an axis's end acts as a button now. In the sheet and at a prompt, only one that is a direction does. */
  #isBound(button: number, machine: Machine): boolean {
    if (this.#sheet.isAwaiting) return true;
    if (this.#sheet.isOpen || machine.status.wantsText) return wayOf(button, machine) !== undefined;
    return machine.keymap.bindings.some(({ buttons }) => buttons?.includes(button));
  }

  #press(input: GamepadInput, machine: Machine): void {
    const [sheet, board] = [this.#sheet, this.#board];
    if (this.#inputHost.isScrolledAway && !sheet.isOpen) return;
    const way = wayOf(input, machine);
    let command: string | undefined;
    this.#isInUse = true;
    this.#inputHost.wakeSound();
    this.#repeat = way && (sheet.isOpen || board.isShown) ? { way, atMs: this.#nowMs + REPEAT.delayMs } : undefined;
    if (sheet.isOpen) command = sheet.gamepad(input, way);
    else if (board.isShown) board.gamepad(way ?? input);
    else if (machine.status.wantsText) this.show(machine);
    else if (input === 'sheet') sheet.open({ byGamepad: true });
    else command = commandOf(input, machine);
    if (!command) return;
    // The focus may have been on the toolbar.
    this.#inputHost.ui.focus();
    this.#sender.press(`Gamepad ${input}`, command);
  }
}

function commandOf(input: Way | number, { status: { pad }, keymap }: Machine): string | undefined {
  if (typeof input === 'string') return pad?.ways[input];
  // However the buttons are rebound, the first two choose and go back in a menu.
  if (input < 2 && isMenuPad(pad)) return pad?.buttons[input].command;
  const command = keymap.bindings.find(({ buttons }) => buttons?.includes(input))?.command;
  // Unless they are rebound, the first two buttons follow the large touch buttons, which change with the screen.
  return !command || command in keymap.changes.buttons ? command : (pad?.buttons.at(input)?.command ?? command);
}

/** A button that has been bound to a direction counts as one, for a pad whose d-pad is only buttons. */
function wayOf(input: GamepadInput, { status: { pad }, keymap }: Machine): Way | undefined {
  if (typeof input === 'string') return input === 'sheet' ? undefined : input;
  // The first two buttons are needed to choose and to go back.
  if (input < 2) return undefined;
  return WAYS.find((way) => pad && keymap.changes.buttons[pad.ways[way]]?.includes(input));
}
