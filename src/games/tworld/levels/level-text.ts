/** Reads a level's text: settings, an empty line, then the map. See docs/tile-world-formats.md. */
import { CELL_COUNT, MAP_SIDE } from '../rules/geometry.ts';
import type { Wire } from '../rules/level.ts';
import { cellsHolding, isChipTile, isCloneBlock, isFigure, Tile } from '../rules/tiles.ts';
import type { LevelDesign } from './dat-writer.ts';
import { parseStack, sharedLegend, type Stack } from './legend.ts';

export type Fail = (lineIndex: number, cause: string) => never;
type Layers = Pick<LevelDesign, 'upper' | 'lower'>;

const COUNT: [RegExp, string] = [/^\d{1,3}$/, 'a number up to 999'];
const SETTINGS = new Map<string, [RegExp, string]>([
  ['title', [/^[ -~]{1,24}$/, '1 to 24 ASCII characters']],
  ['password', [/^[A-Z]{4}$/, 'four capitals']],
  ['hint', [/^[ -~]{1,120}$/, '1 to 120 ASCII characters']],
  ['time', COUNT],
  ['chips', COUNT],
]);

// These limits are what fits in the 255 bytes of a `.dat` field.
const WIRE_LIMIT = 25;
const MONSTER_LIMIT = 127;

/** Parses a level's text. Throws an error that names the file, the line and the cause. */
export function parseLevel(text: string, fileName: string): LevelDesign {
  const fail: Fail = (lineIndex, cause) => {
    throw new Error(`${fileName}:${lineIndex + 1}: ${cause}`);
  };
  const lines = text.trimEnd().split(/\r?\n/);
  const gap = lines.indexOf('');
  if (gap < 0) fail(lines.length - 1, 'an empty line and a map must follow');
  const failInMap: Fail = (y, cause) => fail(gap + 1 + y, cause);

  const { settings, legend } = readHead(lines.slice(0, gap), fail);
  const rows = lines.slice(gap + 1);
  const layers = readMap(rows, legend, failInMap);
  const cells = (tile: Tile): number[] =>
    [...cellsHolding(layers.upper, tile), ...cellsHolding(layers.lower, tile)].toSorted((a, b) => a - b);

  // Pedantic Lynx ignores a file's wires and takes the next target in reading order, so only this wiring suits all.
  const wires = (buttonTile: Tile, targetTile: Tile): Wire[] => {
    const targets = cells(targetTile);
    return cells(buttonTile).map((button, index) => {
      const y = Math.floor(button / MAP_SIDE) - margin(rows.length);
      if (targets.length === 0) failInMap(y, 'a button has nothing to work');
      if (index === WIRE_LIMIT) failInMap(y, `more than ${WIRE_LIMIT} buttons of one colour`);
      return { button, target: targets.find((target) => target > button) ?? targets[0] };
    });
  };

  const monsterCells = [...layers.upper.keys()].filter((cell) => isRoaming(layers, cell));
  if (monsterCells.length > MONSTER_LIMIT) failInMap(0, `more than ${MONSTER_LIMIT} monsters`);
  if (cells(Tile.Chip + 2).length !== 1) failInMap(0, 'the map needs exactly one @');
  return {
    title: settings.get('title') ?? fail(0, 'no title'),
    password: settings.get('password') ?? fail(0, 'no password'),
    hint: settings.get('hint') ?? '',
    timeLimit: Number(settings.get('time') ?? 0),
    chipsRequired: Number(settings.get('chips') ?? cells(Tile.ComputerChip).length),
    ...layers,
    trapWires: wires(Tile.BrownButton, Tile.Trap),
    cloneWires: wires(Tile.RedButton, Tile.CloneMachine),
    monsterCells,
  };
}

function readHead(lines: string[], fail: Fail): { settings: Map<string, string>; legend: Map<string, Stack> } {
  const settings = new Map<string, string>();
  const legend = sharedLegend();
  lines.forEach((line, index) => {
    const [, name, value] = /^(\S+): (.*)$/.exec(line) ?? fail(index, 'expected "name: value"');
    if (settings.has(name) || legend.has(name)) fail(index, `${name} is already defined`);
    if (name.length === 1) {
      legend.set(name, parseStack(value) ?? fail(index, `unknown tile "${value}"`));
    } else {
      const [pattern, wanted] = SETTINGS.get(name) ?? fail(index, `unknown setting "${name}"`);
      settings.set(name, pattern.test(value) ? value : fail(index, `${name} must be ${wanted}`));
    }
  });
  return { settings, legend };
}

/** Centres the map, with wall all round it. */
export function readMap(rows: string[], legend: Map<string, Stack>, fail: Fail): Layers {
  const upper = new Uint8Array(CELL_COUNT).fill(Tile.Wall);
  const lower = new Uint8Array(CELL_COUNT);
  const width = rows[0].length;
  rows.forEach((symbols, y) => {
    if (y === MAP_SIDE || width > MAP_SIDE) fail(y, `the map is larger than ${MAP_SIDE} x ${MAP_SIDE}`);
    if (symbols.length !== width) fail(y, `the row is ${symbols.length} wide, and the first is ${width}`);
    for (let x = 0; x < width; x++) {
      const cell = (margin(rows.length) + y) * MAP_SIDE + margin(width) + x;
      [upper[cell], lower[cell]] = legend.get(symbols[x]) ?? fail(y, `unknown character "${symbols[x]}"`);
    }
  });
  return { upper, lower };
}

function margin(size: number): number {
  return Math.floor((MAP_SIDE - size) / 2);
}

/** Whether a cell has a monster that belongs in the list of those that move. */
export function isRoaming({ upper, lower }: Layers, cell: number): boolean {
  const tile = upper[cell];
  return isFigure(tile) && !isChipTile(tile) && !isCloneBlock(tile) && lower[cell] !== Tile.CloneMachine;
}
