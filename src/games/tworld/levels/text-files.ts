/** Any level as text, and back. It is the form of the built-in maps, with settings for all that those leave out. */
import { checkSize, excerpt, LIMITS } from '../../../system/index.ts';
import { limitsPassed } from '../files/format-limits.ts';
import { writeLevelRecord } from '../files/record-writer.ts';
import { column, MAP_SIDE, row } from '../rules/geometry.ts';
import type { Level, Wire } from '../rules/level.ts';
import { isCloneBlock, Tile } from '../rules/tiles.ts';
import { cellsWith, lynxWires, WIRINGS } from '../workshop/wiring.ts';
import { FACINGS, MONSTERS, parseStack, sharedLegend, SYMBOLS } from './legend.ts';
import { isRoaming, readMap, type Fail } from './level-text.ts';

const SETTINGS = ['title', 'author', 'password', 'time', 'chips', 'hint', 'traps', 'clones', 'monsters'];

/** Characters for a level's own legend: what ASCII has left, and then enough letters for every cell to differ. */
const SPARE_SYMBOLS = [
  ...Array.from({ length: 94 }, (_, at) => String.fromCharCode(0x21 + at)).filter((one) => !SYMBOLS.includes(one)),
  ...Array.from({ length: 1024 }, (_, at) => String.fromCharCode(0x4e00 + at)),
].toSorted((one, other) => Number(/[a-z]/i.test(other)) - Number(/[a-z]/i.test(one)));

/** Reads a level, which gets the number 1. Throws an error that names the file, the line and the cause. */
export function readLevelText(text: string, fileName = 'level text'): Level {
  checkSize(text.length, LIMITS.text, fileName);
  const fail: Fail = (lineIndex, cause) => {
    throw new Error(`${fileName}:${lineIndex + 1}: ${cause}`);
  };
  // Trimming also takes off a byte-order mark.
  const lines = text
    .normalize()
    .trimEnd()
    .split(/\r\n?|\n/)
    .map((line) => line.trim());
  const start = lines.findIndex(Boolean);
  const gap = lines.indexOf('', start);
  if (start < 0 || gap < 0) fail(lines.length - 1, 'an empty line and a map must follow the settings');

  const legend = sharedLegend();
  const settings = new Map<string, { value: string; line: number }>();
  for (let line = start; line < gap; line++) {
    const [, name, value] = /^(\S|\w+)\s*:\s*(.*)$/s.exec(lines[line]) ?? fail(line, 'expected "name: value"');
    if (settings.has(name.toLowerCase()) || legend.has(name)) fail(line, `${name} is already defined`);
    if (name.length === 1) legend.set(name, parseStack(value) ?? fail(line, `unknown tile "${excerpt(value)}"`));
    else if (SETTINGS.includes(name.toLowerCase())) settings.set(name.toLowerCase(), { value, line });
    else fail(line, `unknown setting "${excerpt(name)}"`);
  }
  const top = lines.findIndex((line, at) => at > gap && line !== '');
  const layers = readMap(lines.slice(top), legend, (y, cause) => fail(top + y, cause));

  function setting<Value>(name: string, read: (value: string) => Value | undefined, form: string): Value | undefined {
    const given = settings.get(name);
    return given && (read(given.value) ?? fail(given.line, `${name} must be ${form}`));
  }
  const words = (name: string): string | undefined => setting(name, readWords, 'plain text, or a JSON string');
  const count = (name: string): number | undefined => setting(name, readCount, 'a whole number');
  const wires = (name: string): Wire[] | undefined => setting(name, readWires, 'a list such as 3,4>10,4 5,5>9,2');
  const level: Level = {
    number: 1,
    title: words('title') ?? fail(start, 'no title'),
    author: words('author') ?? '',
    hint: words('hint') ?? '',
    password: words('password') ?? fail(start, 'no password'),
    timeLimit: count('time') ?? 0,
    chipsRequired: count('chips') ?? cellsWith(layers, Tile.ComputerChip).length,
    ...layers,
    trapWires: wires('traps') ?? lynxWires(layers, WIRINGS.trapWires),
    cloneWires: wires('clones') ?? lynxWires(layers, WIRINGS.cloneWires),
    monsterCells: setting('monsters', readCells, 'a list such as 3,4 10,4') ?? roamingCells(layers),
    record: new Uint8Array(),
  };
  const causes = limitsPassed(level);
  if (causes.length > 0) throw new Error(`${fileName}: ${causes.join('; ')}`);
  return { ...level, record: writeLevelRecord(level) };
}

/** The text that `readLevelText` reads as the same level, but for its number and any unknown fields. */
export function writeLevelText(level: Level): string {
  const symbols = new Map([...sharedLegend()].map(([symbol, stack]) => [stackText(...stack), symbol]));
  const legend: string[] = [];
  const cells = Array.from(level.upper, (upper, cell) => {
    const stack = stackText(upper, level.lower[cell]);
    if (!symbols.has(stack)) {
      symbols.set(stack, SPARE_SYMBOLS[legend.length]);
      legend.push(`${symbols.get(stack)}: ${stack}`);
    }
    return symbols.get(stack);
  });
  const rows = Array.from({ length: MAP_SIDE }, (_, y) => cells.slice(y * MAP_SIDE, (y + 1) * MAP_SIDE).join(''));
  const unless = (usual: string, name: string, value: string): string[] =>
    value === usual ? [] : [`${name}: ${value}`.trim()];
  return [
    `title: ${wordsText(level.title)}`,
    ...unless('""', 'author', wordsText(level.author)),
    `password: ${wordsText(level.password)}`,
    ...unless('0', 'time', `${level.timeLimit}`),
    ...unless(`${cellsWith(level, Tile.ComputerChip).length}`, 'chips', `${level.chipsRequired}`),
    ...unless('""', 'hint', wordsText(level.hint)),
    ...unless(wiresText(lynxWires(level, WIRINGS.trapWires)), 'traps', wiresText(level.trapWires)),
    ...unless(wiresText(lynxWires(level, WIRINGS.cloneWires)), 'clones', wiresText(level.cloneWires)),
    ...unless(cellsText(roamingCells(level)), 'monsters', cellsText(level.monsterCells)),
    ...legend,
    '',
    ...withoutBorder(rows),
    '',
  ].join('\n');
}

/** The reader centres a map and walls it in, so a border of wall that is even all round can be left out. */
function withoutBorder(rows: string[]): string[] {
  const keepsAll = (inner: string[]): boolean => {
    const [height, width] = [inner.length, inner[0].length];
    const [top, left] = [(MAP_SIDE - height) >> 1, (MAP_SIDE - width) >> 1];
    const blank = (text: string): boolean => /^#*$/.test(text);
    return rows.every((line, y) =>
      y < top || y >= top + height ? blank(line) : blank(line.slice(0, left) + line.slice(left + width)),
    );
  };
  const centred = (width: number, height: number): string[] => {
    const [top, left] = [(MAP_SIDE - height) >> 1, (MAP_SIDE - width) >> 1];
    return rows.slice(top, top + height).map((line) => line.slice(left, left + width));
  };
  const sizes = Array.from({ length: MAP_SIDE }, (_, at) => at + 1);
  const withWall = (size: number | undefined): number => Math.min(size! + 2, MAP_SIDE);
  const width = withWall(sizes.find((size) => keepsAll(centred(size, MAP_SIDE))));
  const height = withWall(sizes.find((size) => keepsAll(centred(MAP_SIDE, size))));
  return centred(width, height);
}

function roamingCells(layers: Pick<Level, 'upper' | 'lower'>): number[] {
  return [...layers.upper.keys()].filter((cell) => isRoaming(layers, cell));
}

function stackText(upper: number, lower: number): string {
  return lower === Tile.Floor ? tileText(upper) : `${tileText(upper)} on ${tileText(lower)}`;
}

function tileText(tile: number): string {
  if (SYMBOLS[tile]?.trim()) return SYMBOLS[tile];
  if (isCloneBlock(tile)) return `block ${FACINGS[tile - Tile.CloneBlock]}`;
  const monster = MONSTERS[(tile - Tile.Bug) >> 2];
  return monster ? `${monster} ${FACINGS[tile & 3]}` : `0x${tile.toString(16).padStart(2, '0')}`;
}

/** Text that a line cannot hold as it is, such as a hint with a line end, is written as a JSON string. */
function wordsText(text: string): string {
  const quoted = JSON.stringify(text);
  return text === '' || text !== text.trim() || /[^ -\uffff]|^".*"$/s.test(text) ? quoted : text;
}

function readWords(value: string): string {
  try {
    return value.startsWith('"') ? (JSON.parse(value) as string) : value;
  } catch {
    return value;
  }
}

const readCount = (value: string): number | undefined => (/^\d+$/.test(value) ? Number(value) : undefined);

const cellsText = (cells: readonly number[], joint = ' '): string =>
  cells.map((cell) => `${column(cell)},${row(cell)}`).join(joint);

const wiresText = (wires: readonly Wire[]): string =>
  wires.map(({ button, target }) => cellsText([button, target], '>')).join(' ');

function readCells(value: string): number[] | undefined {
  const places = (value.match(/\S+/g) ?? []).map((place) => /^(\d+),(\d+)$/.exec(place));
  if (places.some((place) => !place || Number(place[1]) >= MAP_SIDE)) return undefined;
  return places.map((place) => Number(place![2]) * MAP_SIDE + Number(place![1]));
}

function readWires(value: string): Wire[] | undefined {
  const pairs = (value.match(/\S+/g) ?? []).map((pair) => readCells(pair.replace('>', ' ')));
  return pairs.every((ends) => ends?.length === 2)
    ? pairs.map((ends) => ({ button: ends![0], target: ends![1] }))
    : undefined;
}
