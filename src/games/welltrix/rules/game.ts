/**
 * One game of WellTrix, as plain data and the functions that move it on. After each piece:
 *
 *     clear lines ──> lock walls ──> judge the end ──> age older locks ──> drop fragments ──> clear again
 */
import { randomBelow, seededRandom, type Random } from '../../../system/index.ts';
import { fullLines, lineCount, removeLines, type Lines } from './lines.ts';
import {
  bonusPoints,
  linePoints,
  LINES_PER_SPEED,
  LOCK_PIECES,
  piecePoints,
  ticksPerStep,
  TOP_LEVEL,
  TOP_SPEED,
} from './numbers.ts';
import { atTopOf, fits, isWhole, moved, partsOf, squaresOf, stepped, turned, type Piece } from './piece.ts';
import { BONUS_SHAPES, SHAPES_BY_LEVEL, type Polyomino } from './shapes.ts';
import {
  emptyWell,
  FLOOR_PLACES,
  isOnFloor,
  looseFragment,
  placeOf,
  wallOf,
  wallSquare,
  type Square,
  type Well,
} from './well.ts';

const CLEARING_TICKS = 40;
/** Ticks a step for what slides out of the player's control. */
const PACE = { dropped: 1, split: 4, fragment: 2 };

export type Ending = 'locked' | 'stacked' | 'blocked';

/** `placed` holds the piece's squares until they have been judged. Without it, fragments are being dealt with. */
export type Phase =
  | { readonly name: 'falling'; piece: Piece }
  | { readonly name: 'sliding'; readonly kind: keyof typeof PACE; parts: Square[][] }
  | { readonly name: 'clearing'; readonly lines: Lines; readonly placed?: readonly Square[] }
  | { readonly name: 'over'; readonly ending: Ending };

export interface Dealt {
  readonly shape: Polyomino;
  readonly bonus: boolean;
}

export interface WelltrixGame {
  random: Random;
  well: Well;
  /** For the top, right, bottom and left walls: the number of pieces for which each stays locked. */
  locks: number[];
  phase: Phase;
  /** Since the phase began, or its last step. */
  ticks: number;
  current: Dealt;
  next: Dealt;
  bonusesOwed: number;
  readonly level: number;
  speed: number;
  score: number;
  lines: number;
  /** In the tutorial: which lesson it is, whether its point has been made, and whether it is being tried again. */
  lesson?: { number: number; isLearnt: boolean; isRetry: boolean };
}

export type Move = 'clockwise' | 'anticlockwise' | 'spin' | 'drop' | 'faster' | 'clear-walls';

/** What a move or a tick brought about, in order. */
export type Happening =
  | 'refused'
  | 'split'
  | 'landed'
  | 'filled'
  | 'locked'
  | 'unlocked'
  | 'speed'
  | 'bonus-piece'
  | 'bonus'
  | 'over';

export function newGame(seed: number, level = 1, speed = 1): WelltrixGame {
  if (!SHAPES_BY_LEVEL[level] || !ticksPerStep(speed)) {
    throw new RangeError(`The level must be from 1 to ${TOP_LEVEL}, and the speed from 1 to ${TOP_SPEED}`);
  }
  const random = seededRandom(seed);
  const [current, next] = [0, 1].map(() => ({ shape: anyOf(random, SHAPES_BY_LEVEL[level]), bonus: false }));
  const phase: Phase = { name: 'falling', piece: atTopOf(randomBelow(random, 4), current.shape) };
  return {
    random,
    well: emptyWell(),
    locks: [0, 0, 0, 0],
    phase,
    ticks: 0,
    current,
    next,
    bonusesOwed: 0,
    level,
    speed,
    score: 0,
    lines: 0,
  };
}

export function move(game: WelltrixGame, command: Move): Happening[] {
  const { phase } = game;
  if (phase.name === 'over') return [];
  if (command === 'faster') return speedUp(game);
  if (command === 'clear-walls') return clearWalls(game);
  if (phase.name !== 'falling') return [];
  if (command === 'drop') return enter(game, { name: 'sliding', kind: 'dropped', parts: partsOf(phase.piece) });
  const piece =
    command === 'spin' ? turned(game, phase.piece) : moved(game, phase.piece, command === 'clockwise' ? 1 : -1);
  if (!piece) return ['refused'];
  phase.piece = piece;
  return [];
}

/** Runs `TICK_MS` of time. */
export function tick(game: WelltrixGame): Happening[] {
  const { phase } = game;
  game.ticks++;
  if (phase.name === 'falling' && game.ticks >= ticksPerStep(game.speed)) return fall(game, phase.piece);
  if (phase.name === 'sliding' && game.ticks >= PACE[phase.kind]) return slide(game, phase);
  if (phase.name === 'clearing' && game.ticks >= CLEARING_TICKS) {
    removeLines(game.well, phase.lines);
    return carryOn(game, phase.placed);
  }
  return [];
}

/** The squares that are on their way, the pivot first if there is one. */
export function movingSquares({ phase }: WelltrixGame): Square[] {
  if (phase.name === 'falling') return squaresOf(phase.piece);
  return phase.name === 'sliding' ? phase.parts.flat() : [];
}

function anyOf<Item>(random: Random, items: readonly Item[]): Item {
  return items[randomBelow(random, items.length)];
}

function enter(game: WelltrixGame, phase: Phase, ...happenings: Happening[]): Happening[] {
  game.phase = phase;
  game.ticks = 0;
  return happenings;
}

function fall(game: WelltrixGame, piece: Piece): Happening[] {
  const parts = partsOf(piece);
  if (!isWhole(parts)) return enter(game, { name: 'sliding', kind: 'split', parts }, 'split');
  if (!stepped(game.well, parts)) return land(game, parts.flat());
  return enter(game, { name: 'falling', piece: { ...piece, depth: piece.depth + 1 } });
}

function slide(game: WelltrixGame, phase: Phase & { name: 'sliding' }): Happening[] {
  if (phase.kind === 'dropped' && !isWhole(phase.parts)) return enter(game, { ...phase, kind: 'split' }, 'split');
  const parts = stepped(game.well, phase.parts);
  if (parts) return enter(game, { ...phase, parts });
  if (phase.kind !== 'fragment') return land(game, phase.parts.flat());
  game.well[placeOf(phase.parts[0][0])] = 'settled';
  return dropFragments(game);
}

function land(game: WelltrixGame, placed: readonly Square[]): Happening[] {
  for (const square of placed) game.well[placeOf(square)] = isOnFloor(square) ? 'settled' : 'trapped';
  game.score += piecePoints(game, placed.length);
  return ['landed', ...clearLines(game, placed)];
}

function clearLines(game: WelltrixGame, placed?: readonly Square[]): Happening[] {
  const lines = fullLines(game.well);
  const count = lineCount(lines);
  if (count === 0) return carryOn(game, placed);
  game.score += linePoints(game, count);
  const happenings = enter(game, { name: 'clearing', lines, placed }, 'filled');
  for (let line = 0; line < count; line++) {
    if (++game.lines % LINES_PER_SPEED > 0) continue;
    game.bonusesOwed++;
    happenings.push(...speedUp(game));
  }
  return happenings;
}

function carryOn(game: WelltrixGame, placed?: readonly Square[]): Happening[] {
  return placed ? judge(game, placed) : nextPiece(game);
}

function judge(game: WelltrixGame, placed: readonly Square[]): Happening[] {
  // Shift-Del may have taken them away while lines were clearing.
  const trapped = placed.filter((square) => game.well[placeOf(square)] === 'trapped');
  const older = [0, 1, 2, 3].filter((wall) => game.locks[wall] > 0);
  const happenings: Happening[] = trapped.length > 0 ? ['locked'] : [];
  for (const { lane } of trapped) game.locks[wallOf(lane)] = LOCK_PIECES;

  if (game.locks.every((lock) => lock > 0))
    return enter(game, { name: 'over', ending: 'locked' }, ...happenings, 'over');
  if (trapped.some(({ depth }) => depth <= 0))
    return enter(game, { name: 'over', ending: 'stacked' }, ...happenings, 'over');
  if (game.current.bonus && placed.every(isOnFloor)) {
    game.score += bonusPoints(game);
    happenings.push('bonus');
  }
  for (const wall of older) if (--game.locks[wall] === 0) happenings.push(unlock(game.well, wall));
  return [...happenings, ...dropFragments(game)];
}

function unlock(well: Well, wall: number): Happening {
  well.forEach((content, place) => {
    if (content === 'trapped' && wallOf(wallSquare(place).lane) === wall) well[place] = 'fragment';
  });
  return 'unlocked';
}

function dropFragments(game: WelltrixGame): Happening[] {
  const fragment = looseFragment(game.well);
  if (!fragment) return clearLines(game);
  game.well[placeOf(fragment)] = 'empty';
  return enter(game, { name: 'sliding', kind: 'fragment', parts: [[fragment]] });
}

/** A bonus piece joins the queue behind the one already shown as next. */
function nextPiece(game: WelltrixGame): Happening[] {
  const open = [0, 1, 2, 3].filter((wall) => game.locks[wall] === 0);
  const piece = atTopOf(anyOf(game.random, open), game.next.shape);
  if (!fits(game, piece)) return enter(game, { name: 'over', ending: 'blocked' }, 'over');
  const bonus = game.bonusesOwed > 0;
  if (bonus) game.bonusesOwed--;
  game.current = game.next;
  game.next = { shape: anyOf(game.random, bonus ? BONUS_SHAPES : SHAPES_BY_LEVEL[game.level]), bonus };
  enter(game, { name: 'falling', piece });
  return game.current.bonus ? ['bonus-piece'] : [];
}

function speedUp(game: WelltrixGame): Happening[] {
  if (game.speed === TOP_SPEED) return [];
  game.speed++;
  return ['speed'];
}

function clearWalls(game: WelltrixGame): Happening[] {
  const wasLocked = game.locks.some((lock) => lock > 0);
  game.well.fill('empty', FLOOR_PLACES);
  game.locks.fill(0);
  game.score = 0;
  return wasLocked ? ['unlocked'] : [];
}
