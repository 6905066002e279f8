import { CommandConsole, DARK, LIT, newConsole, TEXT, wholeScreen } from '../../system/index.ts';
import type { ConsoleState, Ink, Manifest, Pad, Program, ProgramInput } from '../../system/index.ts';
import type { Rgb, Status, Surface, System } from '../../system/index.ts';
import { Commands } from './commands.ts';
import { memoryCount, POWER_ON_MS, SOUNDS, TICK_MS } from './power-on.ts';

export interface State {
  /** The time since the switch, which stops once the first command has been typed. */
  ms: number;
  console: ConsoleState;
}

const COLOURS: readonly Rgb[] = [0x000000, 0xaaaaaa];
const PAPER: Ink = { pen: 0, text: TEXT.black, mono: DARK };
const INK: Ink = { pen: 1, fixed: { pen: 3 }, text: TEXT.grey, mono: LIT };
const TYPING_MS = 60;

/** The touch pad shows only its keys for typing, so this is never seen. */
const PAD: Pad = {
  ways: { up: 'up', down: 'down', left: 'cancel', right: 'complete' },
  shape: 'cross',
  takesSwipes: false,
  buttons: [],
  extras: [],
};

export class DosProgram implements Program<State> {
  state: State;
  readonly #console: CommandConsole;

  constructor(
    private readonly system: System,
    private readonly programs: () => Manifest[],
  ) {
    this.state = { ms: 0, console: newConsole(system.args, system.guarded) };
    const commands = new Commands(system, programs, () => this.#console);
    this.#console = new CommandConsole(system, commands, () => this.state.console);
  }

  get status(): Status {
    const { call, folder, field, lines } = this.state.console;
    return {
      inProgress: false,
      hasChoices: this.#isOn,
      paused: false,
      wantsText: true,
      commandLine: lines.length < 14 ? 'high' : 'low',
      usesPointer: true,
      pad: PAD,
      call,
      summary: () => ({ screen: this.#isOn ? 'prompt' : 'power-on', folder, line: field.text }),
    };
  }

  input(input: ProgramInput): boolean {
    if (input.type === 'returned') this.#console.returned(input.output);
    else if (input.type === 'pointer' && input.left === 'pressed') this.#click(input.target);
    if (input.type !== 'press') return false;
    if (this.#isOn) return this.#console.press(input);
    if (!input.isAnyKey) return false;
    this.#showPrompt();
    // A letter is typed ahead, and any other key only skips.
    return input.text.trim() ? this.#console.press(input) : true;
  }

  tick(): void {
    const { state, system } = this;
    if (this.#isOn && !state.console.script) return;
    state.ms += TICK_MS;
    const tune = SOUNDS.get(state.ms);
    if (tune) system.play({ tune });
    if (state.ms === POWER_ON_MS) this.#showPrompt();
    else if (this.#isOn && state.ms % TYPING_MS === 0) this.#console.typeScript();
  }

  draw(surface: Surface): void {
    surface.clear(wholeScreen(surface), PAPER);
    if (!this.#isOn) {
      const count = memoryCount(this.state.ms);
      surface.cursor(count.length, 0, INK);
      return surface.transcript.quietly(() => surface.print(0, 0, count, INK));
    }
    const { rows, promptRows, cursor } = this.#console.view(surface.columns, surface.rows);
    if (cursor) surface.cursor(...cursor, INK);
    const names = new RegExp(`\\b(${[...this.#names, 'HELP'].join('|')})\\b(?!\\.| +(?!EXE)\\w{3} )`, 'g');
    rows.forEach((row, y) => {
      const print = (): void => surface.print(0, y, row, INK);
      // A screen reader would tell of the whole line at each key.
      if (y >= rows.length - promptRows) return surface.transcript.quietly(print);
      print();
      for (const { 0: name, index: x } of row.matchAll(names))
        surface.hotspots.add({ x: x - 1, y: y - 0.5, width: name.length + 2, height: 2 }, wholeScreen(surface), name);
    });
    if (this.state.console.unprinted.length > 0) surface.transcript.mention(rows.at(-1)!);
  }

  colours(): readonly Rgb[] {
    return COLOURS;
  }

  get #isOn(): boolean {
    return this.state.ms >= POWER_ON_MS;
  }

  get #names(): string[] {
    return this.programs().map(({ id }) => id.toUpperCase());
  }

  #showPrompt(): void {
    this.state.ms = POWER_ON_MS;
    this.#console.print([memoryCount(POWER_ON_MS), '', `Type ${this.#names.join(', ')} or HELP`, '']);
  }

  /** A game's name on the screen can be clicked or tapped, in place of typing it on an empty line. */
  #click(name: unknown): void {
    const { field, running } = this.state.console;
    if (!this.#isOn) this.#showPrompt();
    else if (typeof name === 'string' && !field.text && !running) this.#console.type(...name.split(''), 'accept');
  }
}
