import { CommonState } from '../common-state.ts';
import type { StartingConditions } from '../game.ts';
import { Direction, NO_CELL } from '../geometry.ts';
import type { Level } from '../level.ts';
import { figureFacing, isCloneBlock, Tile } from '../tiles.ts';
import type { MsMap } from './map.ts';

export class Actor {
  readonly kind: Tile = Tile.Block;
  cell = 0;
  facing = Direction.None;
  /** Whether the actor may leave the trap that it is in. */
  released = false;
  /** Whether the actor was cloned on this tick, and so sits out the rest of it. */
  newborn = false;
  /** For Chip, whether he has had his move. For a tank, whether it has stalled. */
  spent = false;
  /** Whether the actor is a tank half-way through reversing. */
  turning = false;
  /** Whether the actor is sliding and cannot steer. */
  slipping = false;
  /** For Chip, whether he is sliding and may steer. For any other actor, whether it has slid at least one cell. */
  gliding = false;
  /** Whether the actor is a block that is drawn as Chip. */
  mutant = false;
  gone = false;
  inSlideList = false;
  /** The direction of the actor's entry in the slide list. */
  slideDirection = Direction.None;
  /** The actor's facing before the slide step that it is in the middle of. */
  rememberedFacing = Direction.None;
  /** Whether the actor is in the middle of pressing a red button. */
  onRedButton = false;

  constructor(kind: Tile, cell: number, facing: Direction) {
    this.kind = kind;
    this.cell = cell;
    this.facing = facing;
  }

  isSliding(): boolean {
    return this.slipping || this.gliding;
  }

  stop(): void {
    this.slipping = false;
    this.gliding = false;
  }
}

export const enum Fate {
  Fine,
  /**
   * Chip is under a block fresh from a clone machine. That kills him a little later, unless he reaches the exit first.
   */
  Pinned,
  Drowned,
  Burned,
  Killed,
}

/** Where the tiles that never move are, so that nothing searches the map during play. */
export interface Landmarks {
  readonly teleports: readonly number[];
  readonly toggleWalls: readonly number[];
}

const UNLIMITED_KEYS = 0x7fff_ffff;

/** Under MS the map is the truth: actors are drawn into it, most rules look at the tiles, and the two can disagree. */
export class MsState extends CommonState {
  readonly map: MsMap;
  readonly landmarks: Landmarks;
  /** The player's actor. A level without a Chip tile is played from the corner. */
  readonly chip = new Actor(Tile.Chip, 0, Direction.South);
  /** Chip, then the monsters in the order in which they move. */
  creatures = [this.chip];
  /** The actors of the blocks that have needed one so far, oldest first. Other blocks are only tiles. */
  blocks: Actor[] = [];
  /**
   * The sliding actors, with Chip first if he is one. An entry can outlive its actor's sliding until the next sweep.
   */
  readonly slideList: Actor[] = [];
  /** A count that goes up and down as actors join and leave the slide list, though not every time. */
  slideBalance = 0;
  fate = Fate.Fine;
  completed = false;
  /** How many moves Chip has let go by. */
  idleCount = 0;
  lastSlideDirection = Direction.None;
  /** The direction that a monster last tried, which trapped bugs, paramecia and teeth then borrow. */
  controller = Direction.None;
  /** The cell that a mouse click sent Chip to. */
  goal = NO_CELL;
  // The flags below only save work: each is false when there is nothing to look for.
  anyPressed = false;
  anyNewborn = false;
  anyTurning = false;
  anyGone = false;

  constructor(level: Level, conditions: StartingConditions, map: MsMap, landmarks: Landmarks) {
    super(level, conditions, UNLIMITED_KEYS);
    this.map = map;
    this.landmarks = landmarks;
  }

  copy(): MsState {
    const copies = new Map<Actor, Actor>();
    const copyOf = (actor: Actor): Actor => {
      const copy = copies.get(actor) ?? Object.assign(new Actor(actor.kind, actor.cell, actor.facing), actor);
      copies.set(actor, copy);
      return copy;
    };
    return Object.assign(new MsState(this.level, this.conditions, this.map, this.landmarks), this, {
      inventory: this.inventory.copy(),
      map: this.map.copy(),
      chip: copyOf(this.chip),
      creatures: this.creatures.map(copyOf),
      blocks: this.blocks.map(copyOf),
      slideList: this.slideList.map(copyOf),
    });
  }

  doom(fate: Fate, killer: Tile): void {
    this.fate = fate;
    this.killer = killer;
  }

  isChipDead(): boolean {
    return this.fate > Fate.Pinned;
  }

  isDecided(): boolean {
    return this.completed || this.isChipDead();
  }

  remove(actor: Actor): void {
    actor.gone = true;
    this.anyGone = true;
  }

  /** The actor of the block in a cell. If there is none it makes one, whatever the cell shows. */
  blockAt(cell: number): Actor {
    const known = actorAt(this.blocks, cell);
    if (known) return known;
    const tile = this.map.upper(cell);
    const block = new Actor(Tile.Block, cell, isCloneBlock(tile) ? figureFacing(tile) : Direction.None);
    this.blocks.push(block);
    return block;
  }
}

export function actorAt(actors: readonly Actor[], cell: number): Actor | undefined {
  for (const actor of actors) if (actor.cell === cell && !actor.gone) return actor;
  return undefined;
}

/** Moves an actor one cell. The modules that `step` imports get it as an argument, which avoids a circle. */
export type Step = (state: MsState, mover: Actor, direction: Direction) => boolean;
