import { CommandConsole, litItem, moveInMenus, newConsole, stepWithin, VERSION } from '../../system/index.ts';
import type { Manifest, Press, Program, ProgramInput, Rgb, Room, Status, Surface, System } from '../../system/index.ts';
import { Cli, type CliHost } from './cli.ts';
import { CELL, desktopOf, FIRST_RECTS, interiorOf, within, type Desktop } from './desktop.ts';
import { CLI_ICON, DISK_ICON, gridOf, loadIcons, type Grid, type Icon } from './icons.ts';
import { Info } from './info.ts';
import { PAD } from './keys.ts';
import { menusFor, type Action } from './menus.ts';
import { COLOURS, Painter } from './painter.ts';
import { point, TICK_MS, type Pointed } from './pointing.ts';
import { drawScreen } from './screen.ts';
import type { Gadget, State, Target, WindowName } from './state.ts';
import { close, dragged, lower, raise, windowNamed } from './windows.ts';

const [FLASH_TICKS, TYPING_TICKS] = [120 / TICK_MS, 60 / TICK_MS];
const STEPS: Readonly<Partial<Record<string, readonly [number, number]>>> = {
  left: [-1, 0],
  right: [1, 0],
  up: [0, -1],
  down: [0, 1],
};

export class WorkbenchProgram implements Program<State>, Pointed, CliHost {
  state: State;
  readonly console: CommandConsole;
  readonly #info: Info;
  #icons: readonly Icon[] = [];
  #loading = Promise.resolve();

  constructor(
    private readonly system: System,
    readonly programs: () => Manifest[],
  ) {
    const console = newConsole(system.args, system.guarded);
    const message = 'Double-click the disk to open it.';
    this.state = { ticks: 0, windows: [], selected: undefined, moved: {}, topRow: 0, flashTicks: 0, message, console };
    this.console = new CommandConsole(system, new Cli(system, this), () => this.state.console);
    this.#info = new Info(
      system,
      () => this.state,
      () => close(this.state, 'info'),
      () => this.load(),
    );
    if (console.script) this.#openCli();
  }

  /** Reads the icons. One load runs at a time, so the last has the last word. */
  load(): Promise<void> {
    const work = async (): Promise<void> => {
      this.#icons = await loadIcons(this.system.disk, this.programs());
      if (!this.state.info) return;
      const icon = this.#iconNamed(this.state.info.icon);
      if (!icon) return close(this.state, 'info');
      this.#info.follow(icon);
      await this.#info.describe(icon);
    };
    return (this.#loading = this.#loading.then(work, work));
  }

  get desktop(): Desktop {
    return desktopOf(this.system.mode());
  }

  get cliRoom(): Room {
    const window = windowNamed(this.state, 'cli') ?? { name: 'cli', rect: FIRST_RECTS.cli };
    const { width, height } = interiorOf(window, this.desktop);
    return { columns: Math.floor(width / CELL), rows: Math.floor(height / CELL) };
  }

  get status(): Status {
    const { call, console, active, menus, info, windows, selected } = this.state;
    const wantsText = !menus && (active === 'cli' || info?.field !== undefined);
    const isHigh = active === 'cli' && windowNamed(this.state, active)!.rect.y < 60 && console.lines.length < 6;
    return {
      inProgress: false,
      hasChoices: true,
      paused: false,
      wantsText,
      commandLine: wantsText ? (isHigh ? 'high' : 'low') : undefined,
      usesPointer: true,
      pad: PAD,
      call: call ?? console.call,
      summary: () => ({ screen: 'desktop', windows: windows.map(({ name }) => name), active, selected }),
    };
  }

  input(input: ProgramInput<string, Target>): boolean {
    const { state } = this;
    if (input.type === 'press') return this.#press(input);
    if (input.type === 'pointer' && !state.call) point(this, input);
    else if (input.type === 'disk') this.system.inBackground(this.load());
    else if (input.type === 'pause') {
      state.menus = state.drag = state.pressed = undefined;
      // A desktop that has been taken up after a reload is paused too, and its Info may be of an icon that has changed.
      if (state.info && !this.#iconNamed(state.info.icon)) close(state, 'info');
      else if (state.info) this.system.inBackground(this.load());
    } else if (input.type === 'returned' && !state.call) this.console.returned(input.output);
    else if (input.type === 'returned') {
      // A program that was started by its icon has nowhere else to print.
      state.message = input.output.split('\n')[0] || undefined;
      state.call = undefined;
    }
    return false;
  }

  tick(): void {
    const { state } = this;
    state.flashTicks = Math.max(state.flashTicks - 1, 0);
    if (++state.ticks % TYPING_TICKS === 0) this.console.typeScript();
  }

  draw(surface: Surface): void {
    const { state, console } = this;
    drawScreen(new Painter(surface), { state, console, icons: this.#icons, described: this.#info.described });
  }

  colours(): readonly Rgb[] {
    return COLOURS;
  }

  flash(): void {
    this.state.flashTicks = FLASH_TICKS;
  }

  closeCli(): void {
    close(this.state, 'cli');
  }

  pickMenuItem(): void {
    const action = litItem(menusFor(this.state), this.state.menus!)?.effect;
    if (action) this.#do(action);
  }

  openSelected(): void {
    const { state, system } = this;
    const icon = this.#iconNamed(state.selected);
    if (icon === DISK_ICON) raise(state, 'disk');
    else if (icon === CLI_ICON) this.#openCli();
    else if (icon?.program)
      state.call = { game: icon.program.id, args: '', adapter: system.mode().adapter, guarded: false };
    else if (icon) {
      // AmigaDOS's code for an object that is not there: an icon's own program.
      state.message = state.lastError = `Error while opening ${icon.name}: 205`;
      this.flash();
    }
  }

  useGadget(window: WindowName, gadget: Gadget): void {
    const { state } = this;
    if (gadget === 'close') close(state, window);
    else if (gadget === 'front') raise(state, window);
    else if (gadget === 'back') lower(state, window);
    else if (gadget === 'up' || gadget === 'down') {
      const { rows, rowsInView } = this.#grid;
      const last = rows - rowsInView;
      state.topRow = stepWithin(Math.min(state.topRow, last), gadget === 'up' ? -1 : 1, last + 1);
    } else if (state.info) this.#info.act(gadget, this.#iconNamed(state.info.icon)!);
  }

  get #grid(): Grid {
    return gridOf(this.#icons, interiorOf(windowNamed(this.state, 'disk')!, this.desktop), this.desktop);
  }

  #iconNamed(wanted: string | undefined): Icon | undefined {
    return [DISK_ICON, ...this.#icons].find(({ name }) => name === wanted);
  }

  #openCli(): void {
    const { state } = this;
    if (!windowNamed(state, 'cli')) state.console.lines = ['New CLI process 1. Try HELP.'];
    state.message = undefined;
    raise(state, 'cli');
  }

  #do(action: Action): void {
    const { state } = this;
    const icon = this.#iconNamed(state.selected);
    if (action === 'open') this.openSelected();
    else if (action === 'close') close(state, state.active);
    else if (action === 'clean-up') state.moved = {};
    else if (action === 'last-error') state.message = state.lastError ?? 'No error so far';
    else if (action === 'version') state.message = `Overscan Workbench ${VERSION}`;
    else if (action === 'info' && icon) {
      state.info = this.#info.stateFor(icon);
      raise(state, 'info');
    }
    if (action === 'info' || action === 'redraw') this.system.inBackground(this.load());
  }

  #press(press: Press): boolean {
    const { state } = this;
    const isTyped = this.status.wantsText && press.text !== '';
    const command = isTyped ? undefined : press.command;
    if (state.call || (press.repeat && (command === 'open' || command === 'close'))) return true;
    if (command || isTyped) state.message = undefined;
    if (state.menus) return this.#pressInMenus(command);
    const [, kind, way] = /^(move|size)-(\w+)$/.exec(command ?? '') ?? [];
    const window = windowNamed(state, state.active);
    if (window && (kind === 'move' || (kind === 'size' && !state.info))) {
      window.rect = dragged(window, kind, 2 * CELL * STEPS[way]![0], CELL * STEPS[way]![1], this.desktop);
    } else if (state.info) return this.#info.press(press, this.#iconNamed(state.info.icon)!);
    else if (command === 'menus') state.menus = { name: 'menus', menu: 0, item: 0, whileHeld: false };
    else if (command === 'back' && window) lower(state, window.name);
    else if (command === 'next-window') this.#nextWindow();
    else if (state.active === 'cli') return this.#pressInCli(press);
    else if (command === 'open' && !state.selected) this.#select(0, 0);
    else if (command === 'open' || command === 'close' || command === 'info') this.#do(command);
    else if (command && STEPS[command]) this.#select(...STEPS[command]);
    else return false;
    return true;
  }

  #pressInMenus(command: string | undefined): boolean {
    const { state } = this;
    if (command === 'left' || command === 'right' || command === 'up' || command === 'down')
      moveInMenus(menusFor(state), state.menus!, command);
    else if (command === 'open' || command === 'close' || command === 'menus') {
      if (command === 'open') this.pickMenuItem();
      state.menus = undefined;
    }
    return command !== undefined;
  }

  /** The CLI has no close key of its own, so Esc on an empty line is one. */
  #pressInCli(press: Press): boolean {
    const { field, running } = this.state.console;
    const meant = { open: 'accept', close: 'cancel' }[press.command ?? ''] ?? press.command;
    if (meant !== 'cancel' || field.text || running) return this.console.press({ ...press, command: meant });
    this.closeCli();
    return true;
  }

  /** Brings the rearmost window to the front. */
  #nextWindow(): void {
    const [{ state }, [rear]] = [this, this.state.windows];
    if (rear) raise(state, rear.name);
    if (state.active === 'disk') this.#select(0, 0);
  }

  /** Moves the selection among the icons of the active window, and scrolls to it. */
  #select(across: number, down: number): void {
    const { state } = this;
    if (state.active !== 'disk') return void (state.selected = DISK_ICON.name);
    const grid = this.#grid;
    const now = this.#icons.findIndex(({ name }) => name === state.selected);
    const next = now < 0 ? 0 : stepWithin(now, across + down * grid.across, this.#icons.length);
    const row = Math.floor(next / grid.across);
    state.selected = this.#icons[next].name;
    state.topRow = within(state.topRow, row - grid.rowsInView + 1, row);
  }
}
