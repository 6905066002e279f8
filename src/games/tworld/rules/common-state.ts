import type { Outcome, StartingConditions } from './game.ts';
import { Inventory } from './inventory.ts';
import { type Level, TICKS_PER_SECOND } from './level.ts';
import { type Move, NO_INPUT } from './moves.ts';
import { SoundBits } from './sounds.ts';
import { Tile } from './tiles.ts';

/** The deadline of an untimed level. A small integer keeps the arithmetic fast, which infinity would not. */
const NEVER = 2 ** 30 - 1;

/** Moves are chained newest first and never changed, so copies of a game share them. */
interface RecordedMove extends Move {
  readonly previous: RecordedMove | undefined;
}

/**
 * The part of a game's state that both rulesets have. Number fields, here and in the actors, start as numbers even
 * where the constructor sets them: one that starts undefined is slower to read ever after.
 */
export class CommonState {
  readonly level: Level;
  readonly conditions: StartingConditions;
  /** The number of the tick that is running, or else of the last that ran. */
  tick = -1;
  /** The game's clock minus `tick`. It is other than 0 only as the game ends. */
  clockOffset = 0;
  outcome: Outcome = 'playing';
  pendingInput = NO_INPUT;
  inventory: Inventory;
  sounds = SoundBits.None;
  hintShows = false;
  killer = Tile.Floor;
  lastMove: RecordedMove | undefined = undefined;
  private readonly deadline: number = NEVER;
  private random = 0;

  constructor(level: Level, conditions: StartingConditions, keyCountMask: number) {
    this.level = level;
    this.conditions = conditions;
    this.inventory = new Inventory(level.chipsRequired, keyCountMask);
    this.random = conditions.seed | 0;
    if (level.timeLimit > 0) this.deadline = level.timeLimit * TICKS_PER_SECOND;
  }

  /** The next 31 bits from the main random generator. */
  drawRandom(): number {
    this.random = (Math.imul(this.random, 1103515245) + 12345) & 0x7fff_ffff;
    return this.random;
  }

  /** Whether this is a tick on which teeth do not move, and under MS nor do blobs. */
  isSlowTick(): boolean {
    return ((this.tick + this.conditions.stepping) & 4) !== 0;
  }

  ticksLeft(): number {
    return this.deadline - this.tick;
  }

  takeInput(): number {
    const input = this.pendingInput;
    this.pendingInput = NO_INPUT;
    return input;
  }

  record(code: number): void {
    this.lastMove = { tick: this.tick, code, previous: this.lastMove };
  }

  recordedMoves(): Move[] {
    const moves: Move[] = [];
    for (let move = this.lastMove; move; move = move.previous) moves.push({ tick: move.tick, code: move.code });
    return moves.reverse();
  }
}
