import { memoryStore, type Disk, type GameDisk } from '../../system/disk.ts';
import { messageOf } from '../../system/errors.ts';
import type { Game } from '../../system/game.ts';
import type { Input } from '../../system/input.ts';
import { Machine, type MachineEvent } from '../../system/machine.ts';
import type { Autosave } from './autosave.ts';
import { launch, type LaunchResult, type RunConfig } from './launch.ts';

/** What a runner needs of the code that presents it. */
export interface RunnerClient {
  /** Passes on the events of the machine and the disk, and reports faults and autosave's problems as errors. */
  hear(event: MachineEvent): void;
  /** Loads what the client needs for the first frame. It runs beside each launch, and must not reject. */
  preload(): Promise<void>;
  /** Loads what the client needs for this machine's first frame. It must not reject. */
  furnish?(machine: Machine, game: Game): Promise<void>;
  /** Sets up a new machine before anything has seen it. A change of mode made here sends no event. */
  prepare(result: LaunchResult): void;
  /** A start has finished. `previousMode` is the display mode of the machine that it replaced. */
  started(result: Pick<LaunchResult, 'game' | 'failure'>, previousMode: string | undefined): void;
}

/** A program that has been launched. After a fault, `machine` is one that shows the fault. */
interface Run extends LaunchResult {
  machine: Machine;
  autosave?: Autosave;
  /** The player has ended its game by starting another. */
  isAbandoned?: boolean;
  /** Something else has been asked for since, even if that never finished starting. */
  isLeft?: boolean;
  /** The replay of its latest game to end. */
  lastReplay?: string;
  /** The disk work that a machine had in hand when it faulted. */
  unfinishedWork?: Promise<void>;
}

/** A start that can be waited for before it has begun. */
class PendingStart {
  finish!: (run: Run) => void;
  isFinished = false;
  readonly run = new Promise<Run>((resolve) => (this.finish = resolve));
  readonly ready = this.run.then(({ failure, machine }) => (failure ? Promise.reject(failure) : machine.pendingArt));

  constructor() {
    // A failure is shown and sent as an event too, so a page need not watch this promise.
    this.ready.catch(() => {});
  }
}

/** A replay or a mirror has no game of its own, and must leave a saved one alone. */
function keepsGames(config: RunConfig | undefined): boolean {
  return !config?.replay && !config?.mirror;
}

/** Owns a running program, with its disk, its autosave and its faults. It knows nothing of elements or pictures. */
export class Runner {
  /** The program's files. Each call waits for a start that is under way, and the program hears of a change at once. */
  readonly disk: Disk = {
    list: async () => (await this.#pending.run).disk.list(),
    read: async (path) => (await this.#pending.run).disk.read(path),
    write: (path, bytes) => this.changeDisk((disk) => disk.write(path, bytes)),
    remove: (path) => this.changeDisk((disk) => disk.remove(path)),
  };

  readonly #client: RunnerClient;
  /** Holds the files of every run that has no storage, so that they outlast a restart. */
  readonly #memory = memoryStore();
  #pending = new PendingStart();
  /** The latest start, unless it has been aborted. The results and events of any other are ignored. */
  #request: { config: RunConfig; signal: AbortSignal } | undefined;
  #run: Run | undefined;
  #tooltypes = '';
  #autosaves = false;
  #held = false;
  #isAttached = true;
  /** Locks are taken and given back one at a time. */
  #locking: Promise<unknown> = Promise.resolve();

  constructor(client: RunnerClient) {
    this.#client = client;
  }

  /** The machine to show. One whose run has been aborted stays until the next has started. */
  get machine(): Machine | undefined {
    return this.#run?.machine;
  }

  /** The game that is running, unless it could not start. */
  get game(): Game | undefined {
    return this.#run?.game;
  }

  get lastReplay(): string | undefined {
    return this.#run?.lastReplay;
  }

  /** Resolves when the program has started, or rejects with the reason why not. An abort or a restart renews it. */
  get ready(): Promise<void> {
    return this.#pending.ready;
  }

  /** Whether the latest start has finished, with the game or with a failure. */
  get isStarted(): boolean {
    return this.#pending.isFinished;
  }

  /** Whether time and keys are stopped. This lasts from one run to the next. */
  get held(): boolean {
    return this.#held;
  }

  /** Releasing the hold also ends the player's own pause. */
  set held(held: boolean) {
    this.#held = held;
    if (this.machine) this.machine.held = held;
    if (!held) this.input({ type: 'resume' });
  }

  set tooltypes(tooltypes: string) {
    this.#tooltypes = tooltypes;
    if (this.isStarted) this.input({ type: 'tooltypes', tooltypes });
  }

  /** Whether a game in progress is kept, and taken up at the next visit. */
  set autosaves(autosaves: boolean) {
    if (autosaves === this.#autosaves) return;
    this.#autosaves = autosaves;
    void this.#inTurn(() => this.#followClient());
  }

  /** Whether the client is in a page. One that is not leaves its saved game for another to take up. */
  set isAttached(isAttached: boolean) {
    this.#isAttached = isAttached;
    void this.#inTurn(() => this.#followClient());
  }

  /** Has the next start that succeeds end the game in progress, whatever its command line. */
  abandonGame(): void {
    if (this.#run) this.#run.isAbandoned = true;
  }

  /** Runs a program until `signal` aborts or another is started. `ready` gives the outcome. */
  start(config: RunConfig, signal: AbortSignal): void {
    if (signal.aborted) return;
    signal.addEventListener('abort', () => this.#request?.signal === signal && this.#endRequest());
    void this.#launch(config, signal);
  }

  /** Starts the same configuration afresh. It does nothing before the first start, or after an abort. */
  restart(): void {
    if (this.#request) void this.#launch(this.#request.config, this.#request.signal);
  }

  /**
   * Runs work that reaches the game's code. A fault there stops the game with a message, rather than throwing into the
   * page on every frame, and the faulty machine is never used again.
   */
  withMachine<Result>(work: (machine: Machine) => Result): Result | undefined {
    const [run, machine] = [this.#run, this.machine];
    try {
      return machine && work(machine);
    } catch (error) {
      if (run && run.machine === machine) this.#fault(run, `The game has stopped: ${messageOf(error)}`);
      return undefined;
    }
  }

  /** Returns whether the program took the input. */
  input(input: Input): boolean {
    return this.withMachine((machine) => machine.input(input)) === true;
  }

  advance(ms: number): void {
    this.withMachine((machine) => {
      machine.advance(ms);
      this.#run?.autosave?.countTime(ms);
    });
  }

  /** Saves the game in progress now, if autosave is on. */
  save(): void {
    this.withMachine(() => this.#run?.autosave?.save());
  }

  /** Resolves when the latest start has finished, with the game or with a failure. */
  started(): Promise<LaunchResult> {
    return this.#pending.run;
  }

  /** Resolves when the program's disk work is done. */
  async saved(): Promise<void> {
    await Promise.all([this.#run?.machine.saved(), this.#run?.unfinishedWork, this.#locking]);
  }

  /** Works on the disk once a start that is under way has finished, and then tells the program. */
  async changeDisk<Result>(change: (disk: GameDisk, config: RunConfig) => Promise<Result>): Promise<Result> {
    const { disk, config } = await this.#pending.run;
    const result = await change(disk, config);
    this.input({ type: 'disk' });
    return result;
  }

  #endRequest(): void {
    this.#request = undefined;
    if (this.isStarted) this.#pending = new PendingStart();
  }

  async #launch(config: RunConfig, signal: AbortSignal): Promise<void> {
    this.#endRequest();
    const request = (this.#request = { config, signal });
    if (this.#run && (config.game !== this.#run.config.game || !keepsGames(config))) this.#run.isLeft = true;
    this.save();
    await this.saved();
    const hear = (event: MachineEvent): void => {
      const isFirstMode = event.type === 'mode' && !this.isStarted;
      if (this.#request !== request || isFirstMode) return;
      if (event.type === 'end' && event.replay && this.#run) this.#run.lastReplay = event.replay;
      this.#client.hear(event);
    };
    const launching = launch(config, this.#tooltypes, this.#memory, hear);
    const [result] = await Promise.all([launching, this.#client.preload(), this.#autosaves && this.#loadAutosave()]);
    if (result.game) await this.#client.furnish?.(result.machine, result.game);
    await this.#inTurn(() => this.#replaceRun(result, request));
  }

  async #replaceRun(run: Run, request: object): Promise<void> {
    if (this.#request !== request) return;
    const previous = this.#run;
    // Starting the same game again is how a player gets a fresh one.
    const wantsGame = run.game !== previous?.game || !keepsGames(previous?.config) || !!previous?.isLeft;
    run.autosave = await this.#newAutosave(run);
    this.save();
    const isEnded =
      run.game &&
      keepsGames(run.config) &&
      (previous?.isAbandoned || (!wantsGame && previous?.autosave?.slotKey === run.autosave?.slotKey));
    if (isEnded) previous?.autosave?.discard();
    await previous?.autosave?.close();
    await run.autosave?.open(wantsGame);
    if (wantsGame && run.game) await run.autosave?.loadReader(run.game);
    if (this.#request !== request) return run.autosave?.close();

    this.#run = run;
    this.withMachine((machine) => {
      this.#client.prepare(run);
      if (run.config.mirror) return;
      machine.held = this.#held;
      machine.input({ type: 'tooltypes', tooltypes: this.#tooltypes });
      if (wantsGame) run.autosave?.restore();
    });
    // A listener to one of those steps' errors may have asked for another start.
    if (this.#request !== request) return;
    this.#pending.isFinished = true;
    this.#pending.finish(run);
    this.#client.started(run, previous?.machine.mode);
    await this.#followClient();
  }

  #loadAutosave(): Promise<typeof import('./autosave.ts') | void> {
    return import('./autosave.ts').catch((error: unknown) =>
      this.#report(`This game will not survive a reload: ${messageOf(error)}`),
    );
  }

  async #newAutosave(run: Run): Promise<Autosave | undefined> {
    const { game, config } = run;
    const isWanted = game && this.#autosaves && config.storage !== 'none' && keepsGames(config);
    const loaded = isWanted ? await this.#loadAutosave() : undefined;
    return loaded ? new loaded.Autosave(run, this.#tooltypes, this.#report) : undefined;
  }

  /** Holds a record while autosave is on and the client is in a page, and only then. */
  async #followClient(): Promise<void> {
    const run = this.#run;
    if (!run || !this.isStarted || run.unfinishedWork) return;
    if (!this.#autosaves || !this.#isAttached) return run.autosave?.close();
    run.autosave ??= await this.#newAutosave(run);
    // A game goes on in one place only.
    if ((await run.autosave?.reopen()) === false) this.restart();
  }

  #inTurn(work: () => Promise<void>): Promise<unknown> {
    return (this.#locking = this.#locking.then(work, work));
  }

  readonly #report = (message: string): void => this.#client.hear({ type: 'error', message });

  /** The game that was saved before the fault stays, since the state that the fault left behind cannot be trusted. */
  #fault(run: Run, message: string): void {
    void run.autosave?.close();
    run.autosave = undefined;
    run.unfinishedWork = run.machine.saved();
    run.machine = Machine.showing(message, 'vga', () => {});
    this.#report(message);
  }
}
