import { blend, type Bitmap, type Ink } from '../../../system/index.ts';
import { movingSquares } from '../rules/dump.ts';
import type { WelltrixGame } from '../rules/game.ts';
import { landingOf } from '../rules/piece.ts';
import { FLOOR_PLACES, placeOf, PLACES, SIDE, WALL_DEPTH, wallOf, wallSquare } from '../rules/well.ts';
import { INK } from './inks.ts';
import type { LookName, Looks } from './looks.ts';
import type { Part, Perspective } from './perspective.ts';

const BLINK_TICKS = 7;

export interface WellView {
  readonly locks: readonly number[];
  /** What lies on each place, if anything. */
  readonly squares: readonly (LookName | undefined)[];
}

export function viewOf(game: WelltrixGame, reducedMotion: boolean): WellView {
  const { phase, locks } = game;
  const squares = game.well.map((content): LookName | undefined => (content === 'empty' ? undefined : content));
  if (phase.name === 'clearing' && (reducedMotion || Math.floor(game.ticks / BLINK_TICKS) % 2 === 0)) {
    const { rows, columns } = phase.lines;
    for (let place = 0; place < FLOOR_PLACES; place++) {
      if (rows.includes(Math.floor(place / SIDE)) || columns.includes(place % SIDE)) squares[place] = 'flash';
    }
  }
  for (const place of phase.name === 'falling' ? landingOf(game.well, phase.piece).map(placeOf) : []) {
    squares[place] = place < FLOOR_PLACES ? 'landing' : 'trapping';
  }
  movingSquares(game).forEach((square, at) => {
    squares[placeOf(square)] = at === 0 && phase.name === 'falling' ? 'pivot' : 'moving';
  });
  return { locks, squares };
}

export interface WellStyle {
  readonly project: () => Perspective;
  readonly looks: Looks;
  /** Light falls off down the walls, which takes 256 colours. */
  readonly lit: boolean;
}

const painted = new WeakMap<Bitmap, { perspective: Perspective; grounds: LookName[]; squares: WellView['squares'] }>();

/** Paints only the places that have changed since the picture was last painted. */
export function paintWell(picture: Bitmap, { locks, squares }: WellView, { project, looks, lit }: WellStyle): void {
  const last = painted.get(picture) ?? { perspective: project(), grounds: [], squares };
  for (let place = 0; place < PLACES; place++) {
    const ground = place < FLOOR_PLACES ? 'floor' : locks[wallOf(place - FLOOR_PLACES)] ? 'locked' : 'wall';
    const square = squares[place];
    if (ground === last.grounds[place] && square === last.squares[place]) continue;
    last.grounds[place] = ground;
    for (const [part, dots] of last.perspective[place]) {
      const under = looks[ground][part] ?? INK.background;
      picture.plotAll(dots, (square && looks[square][part]) ?? (lit ? inLight(under, place, part) : under));
    }
  }
  painted.set(picture, { ...last, squares });
}

/** The light comes from above, and from the top left: the share of it that each wall gets. */
const WALL_LIGHT = [0.55, 0.9, 1, 0.65];

function inLight(ink: Ink, place: number, part: Part): Ink {
  if (place < FLOOR_PLACES || part === 'edge') return ink;
  const { lane, depth } = wallSquare(place);
  const near = 1 - depth / WALL_DEPTH;
  if (ink === INK.wall) return blend(INK.background, INK.grid, WALL_LIGHT[wallOf(lane)] * (0.1 + 0.62 * near));
  if (ink === INK.lockedWall) return blend(INK.background, INK.lock, 0.14 + 0.36 * near);
  return blend(INK.background, ink === INK.shadow ? ink : INK.wire, 0.4 + 0.6 * near);
}
