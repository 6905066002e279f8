/** Which pictures each code has. */
import { directionIndex } from '../../rules/geometry.ts';
import * as codes from '../../rules/tiles.ts';
import { Tile } from '../../rules/tiles.ts';
import * as grounds from './grounds.ts';
import { ball, blob, bug, fireball, glider, paramecium, tank, teeth, walker } from './monsters.ts';
import { dotIn, dotOf, facing, flipped, laidOver, lit, outlined, painted, picture } from './picture.ts';
import { repainted, resized, type Picture } from './picture.ts';
import { burnt, cheering, drowned, player, swimmer } from './player.ts';
import * as things from './things.ts';
import { BOOTS, keyShank, LOCK_MARKS } from './tools.ts';
import * as walls from './walls.ts';

/** A ground that fills the tile, and a figure to stand in the middle. Without a ground, what is beneath shows. */
export interface Layers {
  readonly ground?: Picture;
  readonly figure?: Picture;
}

const { floor, ice, water, fire } = grounds;

/** The three tones of each lock, in the order of their codes. */
const LOCK_PAINTS = ['bBC', 'rRq', 'gGH', 'yYz'];

function door(lock: number): Picture {
  const plate = outlined(repainted(picture(LOCK_MARKS[lock]), 'rRq', 'lww'));
  const keyhole = picture('kk kk kk');
  return laidOver(repainted(walls.door(), 'rRq', LOCK_PAINTS[lock]), laidOver(plate, keyhole, 6, 5), 5, 3);
}

function key(lock: number): Picture {
  const bow = laidOver(
    picture(LOCK_MARKS[lock]),
    picture(lock ? 'kk kw' : '.kk. kkkk kkkq .qq.'),
    lock ? 5 : 4,
    lock === 2 ? 5 : 4 - Number(!lock),
  );
  return repainted(laidOver(keyShank(), bow, 0, 0), 'rRq', LOCK_PAINTS[lock]);
}

function iceCorner(corner: number): Picture {
  const bank = corner % 3 ? flipped(grounds.iceBank()) : grounds.iceBank();
  return laidOver(ice(), corner > 1 ? facing(bank, 2) : bank);
}

/** Stone rails along some sides of the floor, by the bits of `walledSides`. */
function thinWalls(sides: number): Picture {
  const base = floor();
  const rails = painted(base.width, base.height, (x, y) => {
    const depths = [y, x, base.height - 1 - y, base.width - 1 - x].filter((_, side) => sides & (1 << side));
    const depth = Math.min(...depths);
    return depth > 3 ? 0 : dotOf(depth === 3 ? 'k' : 's');
  });
  const stone = lit(rails);
  return painted(base.width, base.height, (x, y) => dotIn(stone, x, y) || dotIn(base, x, y));
}

const GROUNDS: Partial<Record<Tile, () => Picture>> = {
  [Tile.Wall]: walls.wall,
  [Tile.Water]: water,
  [Tile.Fire]: fire,
  [Tile.Block]: walls.crate,
  [Tile.Dirt]: grounds.dirt,
  [Tile.Gravel]: grounds.gravel,
  [Tile.Ice]: ice,
  [Tile.FakeBlueWall]: walls.blueWall,
  [Tile.RealBlueWall]: walls.blueWall,
  [Tile.Unused]: () => repainted(walls.blueWall(), 'bBCj', 'iIlw'),
  [Tile.Socket]: walls.socket,
  [Tile.ToggleClosed]: walls.closedGate,
  [Tile.ToggleOpen]: () => laidOver(floor(), walls.openGate()),
  [Tile.PopUpWall]: () => laidOver(floor(), things.popUpWall()),
  [Tile.CloneMachine]: walls.cloneMachine,
  [Tile.Exit]: exit,
  [Tile.ChipInExit]: exit,
  [Tile.ExitPicture2]: exit,
  [Tile.ExitPicture3]: exit,
  [Tile.DrownedChip]: () => laidOver(water(), drowned()),
  [Tile.BurnedChip]: fire,
};

function exit(): Picture {
  return laidOver(floor(), walls.exit());
}

const FIGURES: Partial<Record<Tile, () => Picture>> = {
  [Tile.ComputerChip]: things.computerChip,
  [Tile.Thief]: things.thief,
  [Tile.Teleport]: things.teleport,
  [Tile.Bomb]: things.bomb,
  [Tile.Trap]: things.trap,
  [Tile.Hint]: things.hint,
  [Tile.BurnedChip]: burnt,
  [Tile.CharredChip]: burnt,
  [Tile.ChipInExit]: cheering,
  [Tile.ExitPicture2]: () => resized(cheering(), 14, 14),
  [Tile.ExitPicture3]: () => resized(resized(cheering(), 14, 14), 10, 10),
};

const CREATURES: Partial<Record<Tile, (side: number, step: number, pushing: boolean) => Picture>> = {
  [Tile.SwimmingChip]: swimmer,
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

/** Codes that have no ground of their own stand on floor, and so invisible walls look like it. */
function groundOf(code: Tile, width: number, height: number): Picture {
  const force = codes.forceDirection(code);
  if (force) return grounds.forceFloor(directionIndex(force), width, height);
  if (code === Tile.ForceRandom) return grounds.randomForceFloor(width, height);
  if (codes.isDoor(code)) return door(code - Tile.BlueDoor);
  if (codes.isIce(code) && code !== Tile.Ice) return iceCorner(code - Tile.IceNorthWest);
  if (codes.walledSides(code)) return thinWalls(codes.walledSides(code));
  return (GROUNDS[code] ?? floor)();
}

/** The size is a tile's. `step` is how far a creature is through its stride, from 0 to 3. */
export function layersOf(code: Tile, width: number, height: number, step = 0, pushing = false): Layers {
  if (codes.isTool(code)) {
    return { figure: code < Tile.Flippers ? key(code - Tile.BlueKey) : picture(BOOTS[code - Tile.Flippers]) };
  }
  if (codes.isFigure(code)) {
    const side = directionIndex(codes.figureFacing(code));
    if (!codes.isCloneBlock(code)) return { figure: CREATURES[codes.figureKind(code)]!(side, step, pushing) };
    return { ground: resized(walls.crate(), width, height), figure: lit(facing(things.arrow(), side)) };
  }
  const figure = codes.isButton(code) ? picture(things.BUTTONS[codes.BUTTONS.indexOf(code)]) : FIGURES[code]?.();
  return { ground: resized(groundOf(code, width, height), width, height), figure };
}
