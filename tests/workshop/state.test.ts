/** The Workshop's state, as one level or draft follows another. */
import { beforeEach, expect, test } from 'vitest';
import { Direction } from '../../src/games/tworld/rules/geometry.ts';
import { beginStroke, endStroke } from '../../src/pages/workshop/map/tools.ts';
import { editLevel, goToLevel, newDraft, set, show, study } from '../../src/pages/workshop/state/draft.ts';
import { editRoute, undoRoutes } from '../../src/pages/workshop/state/routes.ts';
import { selection, tab } from '../../src/pages/workshop/state/view.ts';
import { at, levelOf } from './support.ts';

const LEVELS = [levelOf(['@..E']), levelOf(['E.@'])];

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
