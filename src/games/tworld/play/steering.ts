/** The direction keys and the mouse, as Tile World polls them once a tick. Only a page's presses are queued. */
import { FROM_PAGE, type Press } from '../../../system/index.ts';
import { Direction, opposite } from '../rules/geometry.ts';
import type { Ruleset } from '../rules/level.ts';
import { NO_INPUT } from '../rules/moves.ts';
import { KEEP_PENDING } from './attempt.ts';

export const BY_PRIORITY: readonly Direction[] = [Direction.North, Direction.West, Direction.South, Direction.East];
const KEYPAD_RANK = BY_PRIORITY.length;

/** Under MS a new press stands aside for these polls, so that it moves Chip once however it falls between his turns. */
const isWaiting = (polls: number): boolean => polls === 2 || polls === 3;
const POLLS_AFTER_CLICK = 3;

interface DirectionKey {
  source: string;
  direction: Direction;
  rank: number;
  polls: number;
}

export interface Steering {
  held: DirectionKey[];
  /** The keys that were pressed and let go since the last poll. */
  taps: DirectionKey[];
  /** The directions that a page has pressed. Each is the input until the rules have taken it. */
  steps?: Direction[];
  click?: number;
  pollsToPreserve: number;
}

export function noSteering(): Steering {
  return { held: [], taps: [], pollsToPreserve: 0 };
}

export function hold(
  steering: Steering,
  { source, device }: Pick<Press, 'source' | 'device'>,
  direction: Direction,
): void {
  const rank = BY_PRIORITY.indexOf(direction) + (device === 'keypad' ? KEYPAD_RANK : 0);
  const others = steering.held.filter((key) => key.source !== source);
  steering.held = [...others, { source, direction, rank, polls: 0 }].sort((one, other) => one.rank - other.rank);
}

export function letGo(steering: Steering, source: string): void {
  const unseen = steering.held.filter((key) => key.source === source && key.polls === 0);
  if (source.startsWith(FROM_PAGE)) (steering.steps ??= []).push(...unseen.map(({ direction }) => direction));
  else steering.taps.push(...unseen);
  steering.held = steering.held.filter((key) => key.source !== source);
}

/** The input for the next tick. */
export function poll(steering: Steering, ruleset: Ruleset): number {
  const { held, click } = steering;
  const taps = steering.taps.splice(0).sort((one, other) => one.rank - other.rank);
  for (const key of held) key.polls++;
  const direction = heldDirection(held, ruleset) || taps.at(-1)?.direction;
  if (direction) return direction;

  const isPreserving = steering.pollsToPreserve > 0;
  steering.click = undefined;
  steering.pollsToPreserve = click === undefined ? Math.max(steering.pollsToPreserve - 1, 0) : POLLS_AFTER_CLICK;
  return click ?? (isPreserving || held.length > 0 ? KEEP_PENDING : NO_INPUT);
}

function heldDirection(held: Steering['held'], ruleset: Ruleset): Direction {
  if (ruleset === 'ms') return held.find(({ polls }) => !isWaiting(polls))?.direction ?? Direction.None;
  const first = held.at(0)?.direction ?? Direction.None;
  const across = held.find(({ direction }) => direction !== first && direction !== opposite(first));
  return first | (across?.direction ?? Direction.None);
}
