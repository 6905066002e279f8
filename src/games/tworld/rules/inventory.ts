import { SoundBits } from './sounds.ts';
import { BOOTS, isDoor, Tile } from './tiles.ts';

/** What Chip carries, and the chips that he still needs. Taking or using something gives its sound. */
export class Inventory {
  chipsLeft: number;
  /** How many keys Chip holds: blue, red, green, yellow, which is the order of both the key and the door tiles. */
  keys = [0, 0, 0, 0];
  /** A bit for each kind of boots that Chip has, in tile order. */
  private boots = 0;
  private readonly keyCountMask: number;

  /** Key counts wrap round at `keyCountMask`. */
  constructor(chipsLeft: number, keyCountMask: number) {
    this.chipsLeft = chipsLeft;
    this.keyCountMask = keyCountMask;
  }

  copy(): Inventory {
    return Object.assign(new Inventory(this.chipsLeft, this.keyCountMask), this, { keys: [...this.keys] });
  }

  has(boots: Tile): boolean {
    return (this.boots & (1 << (boots - Tile.Flippers))) !== 0;
  }

  bootsHeld(): boolean[] {
    return BOOTS.map((boots) => this.has(boots));
  }

  /** Whether the tile is a door or socket that Chip cannot open. */
  isLockedOutOf(tile: Tile): boolean {
    if (tile === Tile.Socket) return this.chipsLeft > 0;
    return isDoor(tile) && this.keys[tile - Tile.BlueDoor] === 0;
  }

  openDoor(door: Tile): SoundBits {
    if (door !== Tile.GreenDoor) this.countKey(door - Tile.BlueDoor, -1);
    return SoundBits.OpenDoor;
  }

  takeTool(tool: Tile): SoundBits {
    if (tool >= Tile.Flippers) this.boots |= 1 << (tool - Tile.Flippers);
    else this.countKey(tool - Tile.BlueKey, 1);
    return SoundBits.PickupTool;
  }

  takeChip(): SoundBits {
    if (this.chipsLeft > 0) this.chipsLeft--;
    return SoundBits.PickupChip;
  }

  loseBoots(): SoundBits {
    this.boots = 0;
    return SoundBits.Thief;
  }

  private countKey(colour: number, change: number): void {
    this.keys[colour] = (this.keys[colour] + change) & this.keyCountMask;
  }
}
