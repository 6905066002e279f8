/** The edits that are commands and not strokes. Without a selection, they take the whole map. */
import { batch, signal } from '@preact/signals';
import { column, row } from '../../games/tworld/rules/geometry.ts';
import type { Level } from '../../games/tworld/rules/level.ts';
import { Tile } from '../../games/tworld/rules/tiles.ts';
import { blankLevel, unusedPassword, withLevels } from '../../games/tworld/workshop/edited-set.ts';
import { erase } from '../../games/tworld/workshop/painting.ts';
import { copyRegion, moveRegion, type Region } from '../../games/tworld/workshop/regions.ts';
import { ALL_CELLS, boundsOf } from '../../games/tworld/workshop/shapes.ts';
import type { Turn } from '../../games/tworld/workshop/turning.ts';
import { holds } from '../../games/tworld/workshop/wiring.ts';
import { addLevel, editLevel, editSet, level, set, study } from './state/draft.ts';
import { pointer, say, sayUntilEdited, selection, tool } from './state/view.ts';
import type { Study } from './storage/draft-format.ts';

/** The copied region and level outlast the draft, so they carry work from one set to another. */
const copiedRegion = signal<Region>();
export const copiedLevel = signal<{ level: Level; study: Study }>();

const chosen = (): Region => ({ level: level.value, cells: selection.value.length > 0 ? selection.value : ALL_CELLS });

function take({ level: made, cells }: Region): void {
  batch(() => {
    editLevel(made);
    selection.value = cells.length < ALL_CELLS.length ? cells : [];
  });
}

export function turnSelection(turn: Turn): void {
  const region = chosen();
  const hasCorner = region.cells.some((cell) => holds(region.level, cell, Tile.ThinWallSouthEast));
  const keepsCorner = turn(1, 1).every((step) => step === 1);
  take(moveRegion(region, 0, 0, turn));
  if (hasCorner && !keepsCorner) say('The south-east thin wall has no turned form, so it still faces south-east.');
}

export function nudgeSelection(dx: number, dy: number): void {
  if (selection.value.length > 0) take(moveRegion(chosen(), dx, dy));
}

export function copySelection(): void {
  copiedRegion.value = chosen();
  say(`Copied ${copiedRegion.value.cells.length} cells.`);
}

/** Without a selection it is the pointer's cell that goes, since a slip should not clear the map. */
export function eraseSelection(): void {
  editLevel(erase(level.value, selection.value.length > 0 ? selection.value : [pointer.value]));
}

export function cutSelection(): void {
  copySelection();
  editLevel(erase(level.value, chosen().cells));
}

/** The copy's top left corner goes to the pointer. */
export function paste(): void {
  const region = copiedRegion.value;
  if (!region) return say('Nothing has been copied yet.');
  const { left, top } = boundsOf(region.cells);
  take(copyRegion(region, level.value, column(pointer.value) - left, row(pointer.value) - top));
  tool.value = 'select';
}

export function addBlankLevel(): void {
  addLevel(blankLevel(unusedPassword(set.value.levels, Math.random), level.value.author));
}

export function copyLevel(): void {
  copiedLevel.value = { level: level.value, study: study.value };
  say(`Copied ${level.value.title}. It can be pasted into any set that you open in this tab.`);
}

export function deleteLevel(): void {
  const [{ levels, place }, { title }] = [set.value, level.value];
  if (levels.length === 1) return say('A set needs at least one level.');
  editSet(withLevels(set.value, levels.toSpliced(place, 1), place));
  sayUntilEdited(`Deleted ${title}. Undo brings it back.`);
}

export function moveLevel(to: number): void {
  const { levels, place } = set.value;
  if (levels[to] && to !== place)
    editSet(withLevels(set.value, levels.toSpliced(place, 1).toSpliced(to, 0, level.value), to));
}
