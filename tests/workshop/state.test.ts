/** The Workshop's state, as levels, drafts and solutions follow one another. */
import { beforeEach, expect, test } from 'vitest';
import { Direction } from '../../src/games/tworld/rules/geometry.ts';
import { solutionFileFor } from '../../src/games/tworld/workshop/set-solutions.ts';
import { deleteLevel } from '../../src/pages/workshop/edits.ts';
import { beginStroke, endStroke } from '../../src/pages/workshop/map/tools.ts';
import {
  draft,
  editLevel,
  goToLevel,
  keepSolution,
  newDraft,
  set,
  show,
  study,
  withSolutions,
} from '../../src/pages/workshop/state/draft.ts';
import { editRoute, editRoutes, rivalAt, route, routes, undoRoutes } from '../../src/pages/workshop/state/routes.ts';
import { message, selection, tab } from '../../src/pages/workshop/state/view.ts';
import { at, levelOf } from './support.ts';

const LEVELS = [levelOf(['@..E']), { ...levelOf(['E.@']), number: 2, password: 'NEXT' }];

beforeEach(() => {
  show(newDraft('Pack.dat', LEVELS));
  tab.value = 'Level';
});

test.each([
  ['another level is opened', () => goToLevel(1)],
  ['another draft is opened', () => show(newDraft('Other.dat'))],
  ['the level is edited', () => editLevel({ title: 'New' })],
  ['the routes are opened', () => (tab.value = 'Routes')],
])('a drag that Space began is dropped when %s', (_, interrupt) => {
  beginStroke(at(15, 15), { button: 0, shiftKey: false, ctrlKey: false, altKey: false, side: Direction.North });
  interrupt();
  const before = set.value;
  endStroke();
  expect(set.value).toBe(before);
});

test('another draft takes over neither the selection nor the routes’ undo', () => {
  for (const moves of ['r', 'rr']) editRoute({ moves });
  selection.value = [at(1, 1)];
  show(newDraft('Other.dat'));
  undoRoutes(false);
  expect([study.value, selection.value]).toEqual([{}, []]);
});

test('the promise that Undo brings a level back goes with the next edit', () => {
  deleteLevel();
  expect(message.value.text).toContain('Undo brings it back');
  editLevel({ title: 'New' });
  expect(message.value).toBeUndefined();
});

test('the compared route stays the same one when another is deleted or brought back', () => {
  editRoutes(['A', 'B', 'C'].map((name) => ({ ...route.value, name })));
  rivalAt.value = 1;
  editRoutes(routes.value.slice(1));
  expect(routes.value[rivalAt.value].name).toBe('B');
  undoRoutes(false);
  expect(routes.value[rivalAt.value].name).toBe('B');
});

/** Three steps from the tick `start`, which win the first level if they go east. `ticks` is the time that it claims. */
function walk(start, ticks, code = Direction.East) {
  const moves = [0, 4, 8].map((tick) => ({ tick: start + tick, code }));
  return { seed: 0, stepping: 0, slideDirection: Direction.North, ticks, moves };
}

test('a win does not replace a solution that an edit has made faster', () => {
  keepSolution(walk(0, 100), 'ms');
  expect([keepSolution(walk(20, 28), 'ms'), study.value.ms]).toEqual([false, walk(0, 100)]);
});

test.each([
  ['a faster win replaces a slower', walk(20, 28), walk(0, 8), 0],
  ['a slower win does not replace a faster', walk(0, 8), walk(20, 28), 0],
  ['a loss does not replace a slower win', walk(20, 28), walk(0, 8, Direction.West), 20],
  ['a win replaces a faster loss', walk(0, 8, Direction.West), walk(20, 28), 20],
])('from a solution file, %s', (_, kept, added, start) => {
  keepSolution(kept, 'ms');
  const file = solutionFileFor(set.value, 'ms', (__, place) => (place === 0 ? added : undefined));
  expect(withSolutions(draft.value, file, 'Pack.tws')[0].ms.moves).toEqual(walk(start).moves);
});
