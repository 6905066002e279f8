/** The route that is being studied, and the place in it that the map shows. */
import { batch, computed, signal } from '@preact/signals';
import { ROUTE_LIMIT, routeOf, type Route } from '../../../games/tworld/routes/move-string.ts';
import {
  moveAfter,
  moveBefore,
  routeMoment,
  wholeMove,
  type RouteMoment,
} from '../../../games/tworld/routes/stepping.ts';
import type { Solution } from '../../../games/tworld/rules/game.ts';
import { Direction } from '../../../games/tworld/rules/geometry.ts';
import type { Ruleset } from '../../../games/tworld/rules/level.ts';
import { messageOf } from '../../../system/errors.ts';
import type { NamedRoute } from '../storage/draft-format.ts';
import { editStudy, level, levelKey, study } from './draft.ts';
import { ruleset, tab } from './view.ts';

const chosen = signal(0);
const wantedPlace = signal(0);
export const rivalAt = signal<number>();
/** Earlier and undone forms of the level's routes. */
let [past, future]: (readonly NamedRoute[])[][] = [[], []];

const blankRoute = computed((): NamedRoute => ({
  name: 'Route 1',
  ruleset: ruleset.value,
  seed: 0,
  stepping: 0,
  slideDirection: Direction.North,
  moves: '',
}));

export const routes = computed(() => (study.value.routes?.length ? study.value.routes : [blankRoute.value]));
export const routeAt = computed(() => Math.min(chosen.value, routes.value.length - 1));
export const route = computed(() => routes.value[routeAt.value]);
export const place = computed(() => Math.min(wantedPlace.value, route.value.moves.length));

/** The moment, or why the level cannot be played. */
function momentOf(of: Route, at: number): RouteMoment | string {
  try {
    return routeMoment(level.value, of, at);
  } catch (error) {
    return messageOf(error);
  }
}

const reached = computed(() => (tab.value === 'Routes' ? momentOf(route.value, place.value) : undefined));
export const moment = computed(() => (typeof reached.value === 'object' ? reached.value : undefined));
export const refusal = computed(() => (typeof reached.value === 'string' ? reached.value : undefined));

/** The route that is compared with this one, at the same time on the clock. */
export const rival = computed(() => {
  const other = rivalAt.value === routeAt.value ? undefined : routes.value[rivalAt.value ?? -1];
  if (!other || !moment.value) return undefined;
  const ticks = moment.value.view.clock + 1;
  const found = momentOf(other, other.ruleset === 'ms' ? Math.ceil(ticks / 2) : ticks);
  return typeof found === 'object' ? found : undefined;
});

export function goTo(to: number): void {
  wantedPlace.value = Math.min(Math.max(to, 0), route.value.moves.length);
}

export function chooseRoute(at: number): void {
  chosen.value = at;
}

export function editRoutes(next: readonly NamedRoute[]): void {
  [past, future] = [[...past, routes.value], []];
  setRoutes(next);
}

function setRoutes(next: readonly NamedRoute[]): void {
  // When a route comes or goes, the compared one may have another place.
  if (next.length !== routes.value.length) rivalAt.value = next.indexOf(routes.value[rivalAt.value ?? -1]);
  editStudy({ routes: [...next] });
}

export function undoRoutes(isRedo: boolean): void {
  const [from, to] = isRedo ? [future, past] : [past, future];
  if (from.length === 0) return;
  to.push(routes.value);
  setRoutes(from.pop()!);
}

export function editRoute(changes: Partial<NamedRoute>, to = place.value): void {
  if ((changes.moves?.length ?? 0) > ROUTE_LIMIT)
    throw new RangeError('A route holds at most 400,000 moves and waits.');
  batch(() => {
    editRoutes(routes.value.with(routeAt.value, { ...route.value, ...changes }));
    goTo(to);
  });
}

export function addRoute(added: Route, name: string, to = 0): void {
  const kept = routes.value.filter((one) => one !== blankRoute.value);
  batch(() => {
    editRoutes([...kept, { ...added, name }]);
    chooseRoute(kept.length);
    goTo(to);
    tab.value = 'Routes';
  });
}

export function addSolutionAsRoute(solution: Solution, rules: Ruleset, name: string): void {
  addRoute(routeOf(level.value, solution, rules), name);
}

/** Puts a move in at the place. Whatever followed still does. */
export function insert(letter: string, isWhole = true): void {
  const run = moment.value?.run;
  if (run?.outcome !== 'playing') return;
  const [{ moves }, move] = [route.value, isWhole ? wholeMove(run, letter) : letter];
  editRoute({ moves: moves.slice(0, place.value) + move + moves.slice(place.value) }, place.value + move.length);
}

export function removeMove(side: 'before' | 'after'): void {
  const [{ moves }, at] = [route.value, place.value];
  const [start, end] = side === 'before' ? [moveBefore(moves, at), at] : [at, moveAfter(moves, at)];
  if (end > start) editRoute({ moves: moves.slice(0, start) + moves.slice(end) }, start);
}

export function stepMove(step: 1 | -1): void {
  goTo((step > 0 ? moveAfter : moveBefore)(route.value.moves, place.value));
}

levelKey.subscribe(() => {
  [past, future] = [[], []];
  chosen.value = wantedPlace.value = 0;
  rivalAt.value = undefined;
});
