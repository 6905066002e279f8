/** SuperCC's route files. See docs/tile-world-formats.md. */
import { checkSize, excerpt, latin1, LIMITS, messageOf } from '../../../system/index.ts';
import type { Outcome, Solution } from '../rules/game.ts';
import { directionFromIndex, directionIndex, left, right } from '../rules/geometry.ts';
import type { Level, Ruleset } from '../rules/level.ts';
import { onlyMoves, playRoute, ROUTE_LIMIT, routeOf, type Route } from './move-string.ts';

export const STEPS = ['EVEN', 'EVEN1', 'EVEN2', 'EVEN3', 'ODD', 'ODD1', 'ODD2', 'ODD3'];
const PUSHES = ['UP', 'LEFT', 'DOWN', 'RIGHT'];
const SEED_BITS = 0x7fff_ffff;
const ODD_STEP = 4;

/** A solution as SuperCC's file. */
export function writeRoute(level: Level, solution: Solution, { ruleset }: { ruleset: Ruleset }): Uint8Array {
  return routeFile(routeOf(level, solution, ruleset));
}

/** Plays a route on its level. Throws an error that names the file if it is no route, or the level cannot be played. */
export function readRoute(
  bytes: Uint8Array,
  level: Level,
  fileName = 'route file',
): { solution: Solution; ruleset: Ruleset; outcome: Outcome } {
  const route = parseRoute(bytes, fileName);
  try {
    return { ...playRoute(level, route), ruleset: route.ruleset };
  } catch (error) {
    throw new Error(`${fileName}: ${messageOf(error)}`, { cause: error });
  }
}

export function routeFile({ moves, seed, stepping, slideDirection, ruleset }: Route): Uint8Array {
  const isMs = ruleset === 'ms';
  const file = {
    Moves: moves,
    Seed: String(seed & SEED_BITS),
    Step: STEPS[isMs ? stepping & ODD_STEP : stepping],
    Rule: ruleset.toUpperCase(),
    Encode: 'UTF-8',
    'Initial Slide': PUSHES[isMs ? 0 : directionIndex(right(slideDirection))],
  };
  return new TextEncoder().encode(JSON.stringify(file));
}

export function routeFileName({ number, title }: Level, ruleset: Ruleset): string {
  return `${number}_${title.replace(/[^a-z\d ]/gi, '')}-${ruleset.toUpperCase()}.json`;
}

export function parseRoute(bytes: Uint8Array, fileName: string): Route {
  checkSize(bytes.length, LIMITS.text, fileName);
  const fail = (cause: string): never => {
    throw new Error(`${fileName}: ${cause}`);
  };
  function parse(text: string): Record<string, unknown> {
    try {
      return Object(JSON.parse(text)) as Record<string, unknown>;
    } catch {
      return fail('not a route file, which is JSON');
    }
  }
  const asUtf8 = parse(new TextDecoder().decode(bytes));
  // The format says that a file without `Encode` is Latin-1.
  const file = asUtf8.Encode === 'UTF-8' || bytes[0] === 0xef ? asUtf8 : parse(latin1(bytes));

  function value(key: string, absent?: string): string {
    const given = file[key] ?? absent ?? fail(`it has no ${key}`);
    return typeof given === 'string' || typeof given === 'number' ? `${given}` : fail(`its ${key} is not text`);
  }
  function choice(key: string, names: readonly string[], absent?: string): number {
    const at = names.indexOf(value(key, absent));
    return at < 0 ? fail(`its ${key} is "${excerpt(value(key))}", and must be one of ${names.join(', ')}`) : at;
  }
  const moves = onlyMoves(value('Moves'));
  if (moves.length > ROUTE_LIMIT) fail('it has more than 400,000 moves and waits');
  if (!/^-?\d{1,10}$/.test(value('Seed'))) fail('its Seed is not a 32-bit number');
  const isMs = choice('Rule', ['MS', 'LYNX'], 'MS') === 0;
  const [step, push] = [choice('Step', STEPS), choice('Initial Slide', PUSHES, 'UP')];
  return {
    moves,
    ruleset: isMs ? 'ms' : 'lynx',
    seed: Number(value('Seed')) & SEED_BITS,
    stepping: isMs ? step & ODD_STEP : step,
    slideDirection: isMs ? directionFromIndex(0) : left(directionFromIndex(push)),
  };
}
