import { CommonState } from '../common-state.ts';
import type { StartingConditions } from '../game.ts';
import { CELL_COUNT, Direction, NO_CELL } from '../geometry.ts';
import type { Level } from '../level.ts';
import { Tile } from '../tiles.ts';
import { SlotSet } from './slot-set.ts';

/** Actors move in eighths of a cell. */
export const CELL_LENGTH = 8;

/** Whatever is in a slot. A destroyed actor becomes an animation there, which most rules then take for a monster. */
export class Actor {
  slot = 0;
  kind = Tile.Block;
  /** The actor's cell, which is the new one from the moment that it starts to move. */
  cell = 0;
  facing = Direction.None;
  /** The eighths of a cell that the actor has still to go. It is at rest at 0 or less. */
  distance = 0;
  frame = 0;
  /** The direction that the actor chose for this tick, which takes priority over the one in which it is forced. */
  wanted = Direction.None;
  forced = Direction.None;
  /** Whether the actor is out of play, so that a clone can have its slot. */
  hidden = false;
  /** Whether Chip may step off a force floor. */
  override = false;
  /** Whether the actor is a tank that turns round on the next tick. */
  reversing = false;
  pushed = false;
  teleported = false;

  constructor(kind: Tile, cell: number, facing: Direction) {
    this.kind = kind;
    this.cell = cell;
    this.facing = facing;
  }

  copy(): Actor {
    return Object.assign(new Actor(this.kind, this.cell, this.facing), this);
  }

  isAnimation(): boolean {
    return this.kind >= Tile.Splash;
  }

  hasDirection(): boolean {
    return (this.wanted | this.forced) !== Direction.None;
  }
}

/** A cell's flags. They are not counts, so they can get out of step with the actors. */
export const enum Mark {
  /** A block or monster has claimed the cell, which keeps the others out. */
  Claimed = 1,
  /** An animation is playing in the cell, which keeps Chip out. */
  Animated = 2,
}

/** The cells that started with each kind of device, in reading order, so that nothing searches the map during play. */
export interface Landmarks {
  readonly teleports: readonly number[];
  readonly toggleWalls: readonly number[];
  readonly traps: readonly number[];
  readonly cloneMachines: readonly number[];
}

/** A level's terrain and actors before the first tick. */
export interface StartingMap {
  readonly terrain: Uint8Array;
  readonly marks: Uint8Array;
  readonly slots: Actor[];
  readonly landmarks: Landmarks;
}

/** Each key count is one byte, so the 256th key loses them all. */
const KEY_COUNT_MASK = 0xff;

/** Under Lynx the map is one layer of terrain, and the actors move over it. */
export class LynxState extends CommonState implements StartingMap {
  readonly pedantic: boolean;
  readonly terrain: Uint8Array;
  readonly marks: Uint8Array;
  readonly landmarks: Landmarks;
  readonly slots: Actor[];
  /** Saves work: how many slots, hidden ones included, are in each cell. */
  private readonly headcounts = new Uint16Array(CELL_COUNT);
  /** Saves work: the slots that a tick visits. Any other has nothing to do until it is disturbed. */
  readonly awake = new SlotSet();
  slotsInUse = 0;
  /** The actor in slot 0. Once dead he is no longer of kind Chip, and a clone machine can make others that are. */
  readonly player: Actor;
  completed = false;
  /** Whether Chip is stuck for good: in a teleport with no way out, or (pedantic) on the ice that he started on. */
  stuck = false;
  /** Chip has already been heard to walk into this obstacle. */
  bumped = false;
  pushing = false;
  drawnPushing = false;
  /** Pedantic: something tried to leave by the top or bottom of the map, which is fatal to the player. */
  breached = false;
  togglePending = false;
  /** The ticks that the ending has left to run, or 0 before it begins. */
  endingTicks = 0;
  /** All random force floors share this one direction. */
  slideDirection = Direction.North;
  /** The two bytes of the walkers' own generator. */
  walkerHigh = 0;
  walkerLow = 0;
  /** The cell that the player wants to enter on this tick. */
  playerTarget = NO_CELL;
  /** A monster that left `playerTarget` on this tick. The player runs into it all the same. */
  collider: Actor | undefined = undefined;
  /** Pedantic: the player's cell, when something else is on a pop-up wall. The wall rises under him instead. */
  wallSpot = NO_CELL;
  /** Saves work: false when no actor is reversing or pushed. */
  anyFlagged = false;
  /** Saves work: false when no actor is on a teleport. */
  anyOnTeleport = false;

  constructor(level: Level, conditions: StartingConditions, pedantic: boolean, layout: StartingMap) {
    super(level, conditions, KEY_COUNT_MASK);
    this.pedantic = pedantic;
    this.terrain = layout.terrain;
    this.marks = layout.marks;
    this.landmarks = layout.landmarks;
    this.slots = layout.slots;
    this.slotsInUse = layout.slots.length;
    this.player = layout.slots[0];
    this.slideDirection = conditions.slideDirection;
    layout.slots.forEach((actor, slot) => {
      actor.slot = slot;
      this.headcounts[actor.cell]++;
      this.awake.add(slot);
    });
  }

  copy(): LynxState {
    const slots = this.slots.map((actor) => actor.copy());
    return Object.assign(new LynxState(this.level, this.conditions, this.pedantic, this), this, {
      inventory: this.inventory.copy(),
      terrain: this.terrain.slice(),
      marks: this.marks.slice(),
      slots,
      awake: this.awake.copy(),
      headcounts: this.headcounts.slice(),
      player: slots[0],
      collider: undefined,
    });
  }

  /** Whether the actor is Chip and has those boots. */
  wears(actor: Actor, boots: Tile): boolean {
    return actor.kind === Tile.Chip && this.inventory.has(boots);
  }

  /** The only way that an actor's cell may change. */
  place(actor: Actor, cell: number): void {
    this.headcounts[actor.cell]--;
    this.headcounts[cell]++;
    actor.cell = cell;
  }

  /** Puts a copy of an actor in a slot that is hidden or is the next new one. */
  fillSlot(slot: number, original: Actor): Actor {
    if (slot < this.slots.length) this.headcounts[this.slots[slot].cell]--;
    else this.slots.push(new Actor(original.kind, original.cell, original.facing));
    this.headcounts[original.cell]++;
    this.awake.add(slot);
    return Object.assign(this.slots[slot], original, { slot });
  }

  /** The live actor in the lowest slot, from `firstSlot` on, that is in a cell. */
  actorAt(cell: number, firstSlot = 0): Actor | undefined {
    const playerPassedOver = firstSlot > 0 && this.player.cell === cell;
    if (this.headcounts[cell] === (playerPassedOver ? 1 : 0)) return undefined;
    for (let slot = firstSlot; slot < this.slotsInUse; slot++) {
      const actor = this.slots[slot];
      if (actor.cell === cell && !actor.hidden && !actor.isAnimation()) return actor;
    }
    return undefined;
  }
}

export const enum Progress {
  Done,
  Blocked,
  Died,
}

/**
 * Moves an actor on by one tick's worth. The modules that `advance` imports get it as an argument, which avoids a
 * circle.
 */
export type Advance = (state: LynxState, mover: Actor, isRelease: boolean) => Progress;
