/** Advice on a level. Only what the format cannot hold keeps it out of a `.dat` file. */
import { messageOf } from '../../../system/index.ts';
import { limitsPassed } from '../files/format-limits.ts';
import type { LevelSet } from '../files/level-set.ts';
import { levelAsRead, partsOf, writeLevelRecord } from '../files/record-writer.ts';
import { CELL_COUNT } from '../rules/geometry.ts';
import type { Level } from '../rules/level.ts';
import { startLevel } from '../rules/start-level.ts';
import { isChipTile, isCloneBlock, isFigure, isTool, Tile, TILE_COUNT } from '../rules/tiles.ts';
import { isMobile } from './painting.ts';
import { ALL_CELLS } from './shapes.ts';
import { tileName } from './tile-names.ts';
import { cellsWith, holds, lynxWires, WIRE_LISTS, WIRINGS } from './wiring.ts';

/** Whom a finding concerns. `mscc` is Microsoft's original game. */
export type Concern = 'format' | 'all' | 'ms' | 'lynx' | 'pedantic' | 'mscc';

export interface Finding {
  readonly concern: Concern;
  readonly text: string;
  readonly cells: readonly number[];
}

type CheckedSet = Pick<LevelSet, 'ruleset' | 'levels'>;

/** Reports a finding if its condition holds, or if there are any cells to show for it. */
type Note = (concern: Concern, text: string, found: boolean | readonly number[]) => void;

const MSCC = { title: 63, hint: 127, fieldBytes: 544, layerBytes: 1024, number: 32_767 };
const FULL_SET = 149;

const isMonster = (tile: number): boolean => isFigure(tile) && !isChipTile(tile) && !isCloneBlock(tile);
const where = (test: (cell: number) => boolean): number[] => ALL_CELLS.filter(test);

export function checkLevel(level: Level, set: CheckedSet): Finding[] {
  const findings: Finding[] = [];
  const note: Note = (concern, text, found) => {
    if (found === true || (found && found.length > 0))
      findings.push({ concern, text, cells: found === true ? [] : found });
  };
  const causes = limitsPassed(level, levelAsRead(level));
  for (const cause of causes) note('format', `${cause[0].toUpperCase()}${cause.slice(1)}.`, true);
  for (const check of [checkMap, checkWires, checkMonsters, checkLynx, checkMscc]) check(level, note);
  if (causes.length === 0) checkRecord(writeLevelRecord(level), note);
  checkPlace(level, set, note);
  return findings;
}

function checkMap(level: Level, note: Note): void {
  const { upper, lower, chipsRequired } = level;
  const [chips, players] = [cellsWith(level, Tile.ComputerChip).length, where((cell) => isChipTile(upper[cell]))];
  const isOdd = (tile: number): boolean =>
    tile === Tile.Unused || (tile >= Tile.DrownedChip && tile < Tile.Bug) || tile >= TILE_COUNT;
  note('all', `It cannot be played: ${level.damage}.`, level.damage !== undefined);
  note('all', 'There is no exit.', cellsWith(level, Tile.Exit).length === 0);
  note('all', `It asks for more chips than it has: ${chipsRequired}, of ${chips}.`, chips < chipsRequired);
  note(
    'all',
    'It has chips and a socket, but asks for no chips.',
    chips > 0 && !chipsRequired && upper.includes(Tile.Socket),
  );
  note('all', 'Chip is not on the map.', players.length === 0);
  note('all', 'There is more than one Chip.', players.length > 1 && players);
  note(
    'all',
    'Chip is in the lower layer.',
    where((cell) => isChipTile(lower[cell])),
  );
  note(
    'all',
    'A tile is not meant for maps.',
    where((cell) => isOdd(upper[cell]) || isOdd(lower[cell])),
  );
  note('all', 'There is a hint tile, but no hint.', !level.hint && cellsWith(level, Tile.Hint));
  note(
    'all',
    'The games show only three digits of the time and the chips.',
    Math.max(level.timeLimit, chipsRequired) > 999,
  );
}

function checkWires(level: Level, note: Note): void {
  for (const list of WIRE_LISTS) {
    const [wiring, wires] = [WIRINGS[list], level[list]];
    const [button, target] = [wiring.button, wiring.target].map(tileName);
    const targetsOf = (cell: number): number[] => wires.flatMap((wire) => (wire.button === cell ? wire.target : []));
    const buttons = cellsWith(level, wiring.button);
    note(
      'all',
      `A ${target}'s wire has an end off the map.`,
      wires.some((wire) => Math.max(wire.button, wire.target) >= CELL_COUNT),
    );
    for (const end of ['button', 'target'] as const) {
      const loose = wires
        .map((wire) => wire[end])
        .filter((cell) => cell < CELL_COUNT && !holds(level, cell, wiring[end]));
      note('all', `A wire ends where there is no ${tileName(wiring[end])}.`, loose);
    }
    note(
      'all',
      `A ${button} has no wire.`,
      buttons.filter((cell) => targetsOf(cell).length === 0),
    );
    note(
      'lynx',
      `A ${button} has several wires, and Lynx uses only the first.`,
      buttons.filter((cell) => targetsOf(cell).length > 1),
    );
    const astray = lynxWires(level, wiring).filter((wire) =>
      targetsOf(wire.button).some((cell) => cell !== wire.target),
    );
    note(
      'pedantic',
      `A ${button} is not wired to the next ${target} in reading order.`,
      astray.map((wire) => wire.button),
    );
  }
}

function checkMonsters({ upper, lower, monsterCells }: Level, note: Note): void {
  const isHeld = (cell: number): boolean => lower[cell] === Tile.Trap || lower[cell] === Tile.CloneMachine;
  const isEmpty = (cell: number): boolean => cell < CELL_COUNT && !isFigure(upper[cell]) && !isFigure(lower[cell]);
  note(
    'all',
    'The monster list has an entry off the map.',
    monsterCells.some((cell) => cell >= CELL_COUNT),
  );
  note('all', 'The monster list has an entry with no monster.', monsterCells.filter(isEmpty));
  const unlisted = where((cell) => isMonster(upper[cell]) && !isHeld(cell) && !monsterCells.includes(cell));
  note('ms', 'A monster is not in the list, so it moves under Lynx but never under MS.', unlisted);
}

function checkLynx(level: Level, note: Note): void {
  const { upper, lower } = level;
  const refusal = (pedantic: boolean): string | undefined => {
    try {
      return void startLevel(level, { ruleset: 'lynx', pedantic });
    } catch (error) {
      return `${messageOf(error).replace(/^level \d+[^:]*: (.)/, (_, first: string) => first.toUpperCase())}.`;
    }
  };
  const buried = where((cell) => lower[cell] !== Tile.Floor && (isMobile(lower[cell]) || !isMobile(upper[cell])));
  const [plain, pedantic] = [refusal(false), refusal(true)];
  if (plain) note('lynx', plain, buried.length === 0 || buried);
  else if (pedantic) note('pedantic', pedantic, true);
}

function checkMscc({ upper, lower, title, hint, timeLimit, chipsRequired }: Level, note: Note): void {
  const isSeeThrough = (tile: number): boolean => isMonster(tile) || isTool(tile);
  const crashes = where(
    (cell) => isSeeThrough(upper[cell]) && (isSeeThrough(lower[cell]) || lower[cell] === Tile.Block),
  );
  note('mscc', 'It crashes when Chip steps on a monster, key or boot that lies on another, or on a block.', crashes);
  note('mscc', `It cuts the title to ${MSCC.title} characters.`, title.length > MSCC.title);
  note('mscc', `It cuts the hint to ${MSCC.hint} characters.`, hint.length > MSCC.hint);
  note(
    'mscc',
    'It holds a time or a count of chips only up to 32,767.',
    Math.max(timeLimit, chipsRequired) > MSCC.number,
  );
}

function checkRecord(record: Uint8Array, note: Note): void {
  const { upper, lower, fields } = partsOf(record);
  const fieldBytes = fields.reduce((sum, { bytes }) => sum + 2 + bytes.length, 0);
  note(
    'mscc',
    `It crashes on texts and lists of over ${MSCC.fieldBytes} bytes, and these take ${fieldBytes}.`,
    fieldBytes > MSCC.fieldBytes,
  );
  note(
    'mscc',
    'A layer takes more than 1,024 bytes, which overflows its buffer.',
    Math.max(upper.length, lower.length) > MSCC.layerBytes,
  );
}

function checkPlace(level: Level, { levels, ruleset }: CheckedSet, note: Note): void {
  const twin = levels.find((other) => other !== level && other.password === level.password);
  note('all', `Level ${twin?.number} has the same password, so neither can be reached by it.`, twin !== undefined);
  note('ms', 'The set is marked for Lynx, so it opens under those rules, and not at all in MSCC.', ruleset === 'lynx');
  note('mscc', 'It refuses a level whose number is not its place.', levels[level.number - 1] !== level);
  note('mscc', 'It shows its ending only after level 144 or 149.', levels.length !== 144 && levels.length !== FULL_SET);
  note('pedantic', `The original game has exactly ${FULL_SET} levels.`, levels.length !== FULL_SET);
}
