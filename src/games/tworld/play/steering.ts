import { Direction, opposite } from '../rules/geometry.ts';
import type { Ruleset } from '../rules/level.ts';
import { NO_INPUT } from '../rules/moves.ts';
import type { Input } from './attempt.ts';

const BY_PRIORITY = [Direction.North, Direction.West, Direction.South, Direction.East];
const PAD_RANK = BY_PRIORITY.length;

/** Under MS a new press stands aside for these polls, so that it moves Chip once however it falls between his turns. */
const isWaiting = (polls: number): boolean => polls === 2 || polls === 3;
const POLLS_AFTER_CLICK = 3;

interface Press {
  readonly direction: Direction;
  readonly rank: number;
  polls: number;
}

/** The direction keys and the mouse, as Tile World polls them once a tick. There is no queue. */
export class Steering {
  readonly #held = new Map<string, Press>();
  /** Pressed and let go since the last poll. */
  #taps: Press[] = [];
  #click: number | undefined;
  #pollsToPreserve = 0;

  constructor(readonly ruleset: Ruleset) {}

  get isHeld(): boolean {
    return this.#held.size > 0;
  }

  press(keyName: string, direction: Direction): void {
    const rank = BY_PRIORITY.indexOf(direction) + (keyName.startsWith('Pad') ? PAD_RANK : 0);
    this.#held.set(keyName, { direction, rank, polls: 0 });
  }

  release(keyName: string): void {
    const press = this.#held.get(keyName);
    if (press?.polls === 0) this.#taps.push(press);
    this.#held.delete(keyName);
  }

  click(code: number): void {
    this.#click = code;
  }

  releaseAll(): void {
    this.#held.clear();
    this.#taps = [];
    this.#click = undefined;
    this.#pollsToPreserve = 0;
  }

  poll(): Input {
    const byRank = (one: Press, other: Press): number => one.rank - other.rank;
    const held = [...this.#held.values()].sort(byRank);
    for (const press of held) press.polls++;
    const key = this.#heldDirection(held) || this.#taps.sort(byRank).at(-1)?.direction;
    this.#taps = [];
    if (key) return key;

    const click = this.#click;
    this.#click = undefined;
    if (click !== undefined) {
      this.#pollsToPreserve = POLLS_AFTER_CLICK;
      return click;
    }
    return this.#pollsToPreserve-- > 0 || held.length > 0 ? undefined : NO_INPUT;
  }

  #heldDirection(held: readonly Press[]): Direction {
    if (this.ruleset === 'ms') return held.find(({ polls }) => !isWaiting(polls))?.direction ?? Direction.None;
    const first = held.at(0)?.direction ?? Direction.None;
    const across = held.find(({ direction }) => direction !== first && direction !== opposite(first));
    return first | (across?.direction ?? Direction.None);
  }
}
