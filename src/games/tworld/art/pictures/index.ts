/** Which picture each code has. */
import { directionIndex } from '../../rules/geometry.ts';
import { figureFacing, figureKind, isCloneBlock, isDoor, isFigure, Tile } from '../../rules/tiles.ts';
import type { TileCanvas } from '../drawing/canvas.ts';
import { fireBoots, flippers, skates, suctionBoots } from './boots.ts';
import * as devices from './devices.ts';
import { blast, explosion, splash } from './effects.ts';
import { dirt, fire, floor, forceFloor, gravel, ice, iceCorner, randomForceFloor, water } from './grounds.ts';
import { computerChip, door, key, LOCKS, socket } from './locks.ts';
import { ball, blob, bug, fireball, glider, paramecium, tank, teeth, walker, type Pose } from './monsters.ts';
import { burntPlayer, cheeringPlayer, drownedPlayer, player, swimmingPlayer } from './player.ts';
import { blankPlate, block, blueWall, cloneBlock, popUpWall, thinWalls, toggleWall, wall } from './walls.ts';

type Picture = (canvas: TileCanvas, phase: number) => void;

const [NORTH, EAST, SOUTH, WEST] = [0, 0.25, 0.5, 0.75];

function over(ground: Picture, thing: Picture, scale = 1): Picture {
  return (canvas, phase) => {
    ground(canvas, phase);
    canvas.within({ scale }, () => thing(canvas, phase));
  };
}

/** The picture for each tile. Codes that are not listed look like floor, as invisible walls must. */
const PICTURES: Partial<Record<Tile, Picture>> = {
  [Tile.Wall]: wall,
  [Tile.ComputerChip]: computerChip,
  [Tile.Water]: water,
  [Tile.Fire]: fire,
  [Tile.ThinWallNorth]: (canvas) => thinWalls(canvas, NORTH),
  [Tile.ThinWallWest]: (canvas) => thinWalls(canvas, WEST),
  [Tile.ThinWallSouth]: (canvas) => thinWalls(canvas, SOUTH),
  [Tile.ThinWallEast]: (canvas) => thinWalls(canvas, EAST),
  [Tile.ThinWallSouthEast]: (canvas) => thinWalls(canvas, SOUTH, EAST),
  [Tile.Block]: (canvas) => block(canvas),
  [Tile.Dirt]: dirt,
  [Tile.Gravel]: gravel,
  [Tile.Ice]: ice,
  [Tile.IceNorthWest]: (canvas) => iceCorner(canvas, NORTH),
  [Tile.IceNorthEast]: (canvas) => iceCorner(canvas, EAST),
  [Tile.IceSouthEast]: (canvas) => iceCorner(canvas, SOUTH),
  [Tile.IceSouthWest]: (canvas) => iceCorner(canvas, WEST),
  [Tile.ForceNorth]: (canvas, phase) => forceFloor(canvas, NORTH, phase),
  [Tile.ForceWest]: (canvas, phase) => forceFloor(canvas, WEST, phase),
  [Tile.ForceSouth]: (canvas, phase) => forceFloor(canvas, SOUTH, phase),
  [Tile.ForceEast]: (canvas, phase) => forceFloor(canvas, EAST, phase),
  [Tile.ForceRandom]: randomForceFloor,
  [Tile.Exit]: devices.exit,
  [Tile.FakeBlueWall]: blueWall,
  [Tile.RealBlueWall]: blueWall,
  [Tile.Unused]: blankPlate,
  [Tile.Thief]: devices.thief,
  [Tile.Socket]: socket,
  [Tile.GreenButton]: (canvas) => devices.button(canvas, devices.GREEN_BUTTON),
  [Tile.RedButton]: (canvas) => devices.button(canvas, devices.RED_BUTTON),
  [Tile.BrownButton]: (canvas) => devices.button(canvas, devices.BROWN_BUTTON),
  [Tile.BlueButton]: (canvas) => devices.button(canvas, devices.BLUE_BUTTON),
  [Tile.ToggleClosed]: (canvas) => toggleWall(canvas, true),
  [Tile.ToggleOpen]: (canvas) => toggleWall(canvas, false),
  [Tile.Teleport]: devices.teleport,
  [Tile.Bomb]: devices.bomb,
  [Tile.Trap]: devices.trap,
  [Tile.PopUpWall]: popUpWall,
  [Tile.Hint]: devices.hint,
  [Tile.CloneMachine]: devices.cloneMachine,
  [Tile.DrownedChip]: over(water, drownedPlayer),
  [Tile.BurnedChip]: over(fire, burntPlayer),
  [Tile.CharredChip]: over(floor, burntPlayer),
  [Tile.ChipInExit]: over(devices.exit, cheeringPlayer),
  [Tile.ExitPicture2]: over(devices.exit, cheeringPlayer, 0.75),
  [Tile.ExitPicture3]: over(devices.exit, cheeringPlayer, 0.5),
  [Tile.Flippers]: flippers,
  [Tile.FireBoots]: fireBoots,
  [Tile.Skates]: skates,
  [Tile.SuctionBoots]: suctionBoots,
  [Tile.Splash]: splash,
  [Tile.Blast]: blast,
  [Tile.Explosion]: explosion,
};

const FIGURES: Partial<Record<Tile, (canvas: TileCanvas, pose: Pose, pushing: boolean) => void>> = {
  [Tile.SwimmingChip]: swimmingPlayer,
  [Tile.Bug]: bug,
  [Tile.Fireball]: fireball,
  [Tile.Ball]: ball,
  [Tile.Tank]: tank,
  [Tile.Glider]: glider,
  [Tile.Teeth]: teeth,
  [Tile.Walker]: walker,
  [Tile.Blob]: blob,
  [Tile.Paramecium]: paramecium,
  [Tile.Chip]: player,
};

/** `phase`, from 0 to 1, is how far a tile is round its loop, a creature through its step or an effect to its end. */
export function paintTile(canvas: TileCanvas, code: Tile, phase: number, pushing: boolean): void {
  if (isFigure(code)) {
    const index = directionIndex(figureFacing(code));
    const pose = { turn: -index / 4, x: [0, -1, 0, 1][index], y: [-1, 0, 1, 0][index], phase };
    if (isCloneBlock(code)) cloneBlock(canvas, pose.turn);
    else FIGURES[figureKind(code)]?.(canvas, pose, pushing);
  } else if (isDoor(code)) door(canvas, LOCKS[code - Tile.BlueDoor]);
  else if (code >= Tile.BlueKey && code <= Tile.YellowKey) key(canvas, LOCKS[code - Tile.BlueKey]);
  else (PICTURES[code] ?? floor)(canvas, phase);
}
