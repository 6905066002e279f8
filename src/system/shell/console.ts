/** A command line with its history and its output. What the commands are is up to a dialect. */
import type { Call } from '../call.ts';
import { messageOf } from '../errors.ts';
import type { Press } from '../input.ts';
import type { System } from '../system.ts';
import { stepWithin } from '../ui/steps.ts';
import type { ConsoleState } from './console-state.ts';
import { editField, newField } from './field.ts';
import { printable } from './printable.ts';

const LONGEST_COMMAND = 127;
const [KEPT_LINES, KEPT_COMMANDS, KEPT_KEYS] = [500, 50, 1000];
const MORE = 'Press any key to continue . . .';

export interface Room {
  readonly columns: number;
  readonly rows: number;
}

export interface Dialect {
  prompt(): string;
  /** The cells that the console is shown in, on the screen that is being played on. */
  room(): Room;
  /** Gives the lines to print, or a call to make. A command that needs no disk should answer at once. */
  run(line: string): Answer | Promise<Answer>;
  /** The whole lines that a line's beginning could become. */
  completions?(start: string): Promise<string[]>;
  /** Whether an empty line comes between a command's output and the next prompt. */
  readonly spacesOutput: boolean;
  /** The line is full. */
  beep(): void;
}

type Answer = readonly string[] | Call;

export class CommandConsole {
  constructor(
    private readonly system: System,
    private readonly dialect: Dialect,
    private readonly stateOf: () => ConsoleState,
  ) {}

  get state(): ConsoleState {
    return this.stateOf();
  }

  /** The call that runs a game with a command line, on the machine that is in use. */
  callOf(game: string, args: string): Call {
    // A kiosk's visitor may no more change its files than a link may.
    const guarded = this.system.kiosk || this.state.running?.isLinked === true;
    return { game, args: args.trim(), adapter: this.system.mode().adapter, guarded };
  }

  /** Has the running command's output wait for a key after each screenful. */
  page(): void {
    if (this.state.running) this.state.running.isPaged = true;
  }

  /** Returns whether it took the press. */
  press(press: Press): boolean {
    const { state } = this;
    const key = keyOf(press);
    if (key === undefined) return false;
    if (key === 'look-back' || key === 'look-on') {
      this.#scroll(key === 'look-back' ? 1 : -1);
      return true;
    }
    state.scrolled = 0;
    if (key === 'break' || (key === 'cancel' && state.running)) this.#break();
    else if (state.unprinted.length > 0) this.#finish(state.unprinted.splice(0));
    else this.type(key);
    return true;
  }

  /** Takes keys as if they had been pressed. A first command that is still typing itself goes before them. */
  type(...keys: string[]): void {
    const { state } = this;
    state.ahead = [...state.ahead, ...keys].slice(0, KEPT_KEYS);
    while (state.script) this.typeScript();
    this.#takeKeys();
  }

  /** Types the next character of the first command. */
  typeScript(): void {
    const { state } = this;
    const [character] = state.script;
    if (!character) return;
    state.script = state.script.slice(character.length);
    if (character === '\n') this.#enter();
    else editField(state.field, character, Infinity);
  }

  /** The host's answer to the call. */
  returned(output: string): void {
    if (!this.state.call) return;
    this.state.call = undefined;
    this.#finish(output.trimEnd() ? output.trimEnd().split('\n') : []);
  }

  print(lines: readonly string[]): void {
    this.state.lines = [...this.state.lines, ...lines.slice(-KEPT_LINES).map(printable)].slice(-KEPT_LINES);
  }

  /** The rows in view, how many of the last of them are the prompt's, and where the cursor is unless it is out of view. */
  view(columns: number, height: number): { rows: string[]; promptRows: number; cursor?: [x: number, y: number] } {
    const { lines, scrolled } = this.state;
    const { text, cursor } = this.#promptLine();
    const last = folded(text, columns);
    const all = [...lines.slice(-height - scrolled).flatMap((line) => folded(line, columns)), ...last];
    const top = Math.max(all.length - height - scrolled, 0);
    const y = all.length - last.length + Math.floor(cursor / columns) - top;
    const rows = all.slice(top, top + height);
    const promptRows = Math.max(top + rows.length - all.length + last.length, 0);
    return { rows, promptRows, cursor: y >= 0 && y < height ? [cursor % columns, y] : undefined };
  }

  /** The line below the output, with a blank for the cursor at its end. */
  #promptLine(): { text: string; cursor: number } {
    const { field, unprinted, running } = this.state;
    const [prompt, typed] =
      unprinted.length > 0 ? [MORE, ''] : running ? ['', ''] : [printable(this.dialect.prompt()), field.text];
    return { text: `${prompt}${typed} `, cursor: Array.from(prompt).length + (typed ? field.cursor : 0) };
  }

  /** Looks back by that many pages, as far as the first row. */
  #scroll(pages: number): void {
    const [{ state }, room] = [this, this.dialect.room()];
    const { length } = [...state.lines, this.#promptLine().text].flatMap((line) => folded(line, room.columns));
    state.scrolled = stepWithin(state.scrolled, pages * pageRows(room), length - room.rows + 1);
  }

  #takeKeys(): void {
    const { state } = this;
    while (state.ahead.length > 0 && !state.running) this.#take(state.ahead.shift()!);
  }

  #take(key: string): void {
    const { state } = this;
    if (key === 'complete') return this.#complete();
    state.completing = undefined;
    if (key === 'accept') this.#enter();
    else if (key === 'up' || key === 'down') {
      state.recalled = Math.min(Math.max(state.recalled + (key === 'up' ? 1 : -1), 0), state.history.length);
      state.field = newField(state.history[state.history.length - state.recalled]);
    } else if (key === 'cancel') state.field = newField();
    else if (!editField(state.field, key, LONGEST_COMMAND) && key.length === 1) this.dialect.beep();
  }

  #enter(): void {
    const { state } = this;
    const line = state.field.text;
    this.print([this.dialect.prompt() + line]);
    if (line.trim()) state.history = [...state.history.filter((old) => old !== line), line].slice(-KEPT_COMMANDS);
    const [, command = line] = /^(.*)\|\s*more\s*$/i.exec(line) ?? [];
    const running = { isPaged: command !== line, isLinked: state.isLinked };
    Object.assign(state, {
      field: newField(),
      recalled: 0,
      isLinked: false,
      running: line.trim() ? running : undefined,
    });
    if (!state.running) return;
    const answered = (answer: Answer): void => {
      if (this.state.running !== running) return;
      if ('length' in answer) this.#finish(answer);
      else state.call = answer;
    };
    const answer = this.dialect.run(command.trim());
    if (answer instanceof Promise)
      this.system.inBackground(answer.catch((error: unknown) => [messageOf(error)]).then(answered));
    else answered(answer);
  }

  /** Prints a command's output, or its next page. */
  #finish(lines: readonly string[]): void {
    const { state } = this;
    const count = state.running?.isPaged ? linesInPage(lines, this.dialect.room()) : lines.length;
    this.print(lines.slice(0, count));
    state.unprinted = lines.slice(count);
    if (state.unprinted.length > 0) return;
    if (this.dialect.spacesOutput && state.lines.length > 0) this.print(['']);
    state.running = undefined;
    this.#takeKeys();
  }

  #break(): void {
    const { state } = this;
    this.print([`${state.running ? '' : this.dialect.prompt() + state.field.text}^C`]);
    Object.assign(state, { field: newField(), ahead: [], script: '', isLinked: false, call: undefined });
    this.#finish([]);
  }

  /** Each Tab gives the next completion. Keys wait meanwhile, as they do for a command. */
  #complete(): void {
    const { state } = this;
    const { stem, at } = state.completing ?? { stem: state.field.text, at: -1 };
    const running = (state.running = { isPaged: false, isLinked: false });
    const finding = (this.dialect.completions?.(stem) ?? Promise.resolve([])).catch(() => []);
    this.system.inBackground(
      finding.then((found) => {
        if (this.state.running !== running) return;
        const next = (at + 1) % found.length;
        if (found.length > 0) Object.assign(state, { field: newField(found[next]), completing: { stem, at: next } });
        state.running = undefined;
        this.#takeKeys();
      }),
    );
  }
}

/** A press as a character, or as the name of what it does. */
function keyOf({ text, command, standard, ctrl, repeat }: Press): string | undefined {
  if (/^\P{C}$/u.test(text)) return text;
  const key = command ?? (ctrl ? undefined : standard);
  // A held Enter would go on into the game that it starts.
  return key === 'accept' && repeat ? '' : key;
}

/** A page leaves two rows free, for the line that asks for a key and for one that has been seen already. */
function pageRows({ rows }: Room): number {
  return rows - 2;
}

/** How many of the lines fit in a page once they are folded. The first always counts. */
function linesInPage(lines: readonly string[], room: Room): number {
  let rows = 0;
  const firstOver = lines.findIndex((line) => (rows += folded(printable(line), room.columns).length) > pageRows(room));
  return firstOver < 0 ? lines.length : Math.max(firstOver, 1);
}

function folded(line: string, columns: number): string[] {
  return line.match(new RegExp(`.{1,${columns}}`, 'gsu')) ?? [''];
}
