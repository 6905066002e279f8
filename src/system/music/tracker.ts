/** Steps through a module's rows, tick by tick, as ProTracker 2.3D does. After the last it starts again. */
import { Channel } from './channel.ts';
import { cellAt, CHANNELS, PATTERN_ROWS, tickAt, TIMER_HZ, type Cell, type Module } from './module.ts';

const [FIRST_SPEED, FIRST_TEMPO] = [6, 125];
const LOWEST_TEMPO = 0x20;

export class Tracker {
  readonly channels = Array.from({ length: CHANNELS }, () => new Channel());
  /** Whether the song wants the power light's filter on. ProTracker starts with it off. */
  isFiltered = false;
  readonly #module: Module;
  /** The row to be read next. */
  #order = 0;
  #row = 0;
  #speed = FIRST_SPEED;
  #tempo = FIRST_TEMPO;
  #tick = FIRST_SPEED;
  /** How many times the row still runs, counting this one. */
  #runsLeft = 0;
  /** Where the present row's effects say to go on. */
  #jump: { order?: number; row: number; isLoop?: boolean } = { row: 0 };
  readonly #loops = this.channels.map(() => ({ row: 0, count: 0 }));

  constructor(module: Module) {
    this.#module = module;
  }

  /** Names the row that the next tick reads, if it reads one. A song has ended when a name comes again. */
  get place(): string | undefined {
    if (this.#tick + 1 < this.#speed || this.#runsLeft > 0) return undefined;
    return [this.#order, this.#row, ...this.#loops.map(({ count }) => count)].join();
  }

  /** Sets the channels for one tick, and returns its length in seconds. A new tempo counts from the tick after. */
  step(): number {
    const seconds = (this.#module.fixedTick ?? tickAt(this.#tempo)) / TIMER_HZ;
    if (++this.#tick >= this.#speed) this.#runRow();
    else for (const channel of this.channels) channel.carryOn(this.#tick);
    return seconds;
  }

  #runRow(): void {
    const { cells, orders, samples } = this.#module;
    const isRepeat = this.#runsLeft > 0;
    const first = (orders[this.#order] * PATTERN_ROWS + this.#row) * CHANNELS;
    [this.#tick, this.#jump] = [0, { row: 0 }];
    this.channels.forEach((channel, number) => {
      const cell = isRepeat ? channel.cell : cellAt(cells, first + number);
      if (isRepeat) channel.carryOn(0);
      else channel.begin(cell, samples[cell.sample - 1]);
      if (cell.effect === 0xe) this.#extended(cell.parameter >> 4, cell.parameter & 15, number, isRepeat);
      else if (!isRepeat) this.#steer(cell);
    });
    this.#moveOn();
  }

  #steer({ effect, parameter }: Cell): void {
    const jump = this.#jump;
    if (effect === 0xb) {
      [jump.order, jump.row] = [parameter & 127, 0];
    } else if (effect === 0xd) {
      const row = 10 * (parameter >> 4) + (parameter & 15);
      [jump.order, jump.row] = [jump.order ?? this.#order + 1, row < PATTERN_ROWS ? row : 0];
    } else if (effect === 0xf && parameter === 0) {
      // The song stops here. Behind a game it is played again.
      [jump.order, jump.row, this.#speed, this.#tempo] = [0, 0, FIRST_SPEED, FIRST_TEMPO];
    } else if (effect === 0xf) {
      if (parameter < LOWEST_TEMPO || this.#module.fixedTick) this.#speed = parameter;
      else this.#tempo = parameter;
    }
  }

  /** The effects Exy that concern the whole song. */
  #extended(kind: number, value: number, channel: number, isRepeat: boolean): void {
    const loop = this.#loops[channel];
    if (kind === 0) this.isFiltered = value % 2 === 0;
    if (kind === 0xe && !isRepeat) this.#runsLeft = value + 1;
    if (kind !== 6) return;
    if (value === 0) loop.row = this.#row;
    else if ((loop.count = loop.count === 0 ? value : loop.count - 1) > 0)
      [this.#jump.row, this.#jump.isLoop] = [loop.row, true];
  }

  /** A jump is made at once, even if the row is to repeat. The last repeat then steps past the row jumped to. */
  #moveOn(): void {
    const { order, row, isLoop } = this.#jump;
    this.#runsLeft = Math.max(this.#runsLeft - 1, 0);
    if (isLoop) this.#row = row;
    else if (this.#runsLeft === 0) this.#row++;
    if (order === undefined && this.#row < PATTERN_ROWS) return;
    const next = order ?? this.#order + 1;
    [this.#order, this.#row] = [next < this.#module.orders.length ? next : 0, isLoop ? 0 : row];
  }
}
