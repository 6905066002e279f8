/** A game's figures, which are worked out from its replay, and how they compare with the player's best. */
import { Playback, readReplayOf, replayRules } from '../replay/playback.ts';
import { rulesOf, type ChallengeBook } from './book.ts';

export const FIGURE_NAMES = ['time', 'score', 'cleared', 'combo', 'pace'] as const;
export type FigureName = (typeof FIGURE_NAMES)[number];

/** `time` is in milliseconds, and `pace` in pieces a minute. */
export type Figures = Readonly<Partial<Record<FigureName, number>>>;

export interface GameFigures {
  readonly shown: Figures;
  /** Those that can be a best. */
  readonly counted: Figures;
}

/** A few pieces thrown down at once would otherwise set a pace that no real game could match. */
const LEAST_MS_FOR_PACE = 60_000;

/** Throws the cause if the replay cannot be played. */
export function figuresOf(book: ChallengeBook, replay: string): GameFigures {
  const recorded = readReplayOf(book.id, replay);
  const { challenge, rules } = rulesOf(book, recorded);
  let [pieces, combo] = [0, 0];
  const count = (game: { score: number }, happenings: readonly unknown[]): readonly unknown[] => {
    if (happenings.includes('landed')) pieces++;
    combo = Math.max(combo, book.combo(game));
    return happenings;
  };
  const counting: typeof rules = {
    ...rules,
    move: (game, move) => count(game, rules.move(game, move)),
    tick: (game) => count(game, rules.tick(game)),
  };
  const { result, timeline } = new Playback(replayRules(counting, recorded), recorded);
  const time = result.ticks * rules.tickMs;
  const pace = Math.round((60_000 * pieces) / Math.max(time, 1000));
  const cleared = book.cleared(timeline.state.game);
  if (challenge?.kind === 'puzzle' || challenge?.kind === 'tutorial') return { shown: {}, counted: {} };
  if (challenge?.kind === 'sprint' && result.outcome === 'won')
    return { shown: { time, combo, pace }, counted: { time, combo, pace } };
  if (challenge?.kind === 'sprint') return { shown: { cleared, combo, pace }, counted: {} };
  const counted = { score: result.score, cleared, combo };
  return { shown: { ...counted, pace }, counted: time >= LEAST_MS_FOR_PACE ? { ...counted, pace } : counted };
}

export function bestOf(name: FigureName, all: readonly Figures[]): number | undefined {
  const values = all.flatMap((figures) => figures[name] ?? []);
  return values.length > 0 ? values.reduce((best, value) => (isBetter(name, value, best) ? value : best)) : undefined;
}

export function isBetter(name: FigureName, value = 0, than?: number): boolean {
  return value > 0 && (than === undefined || (name === 'time' ? value < than : value > than));
}

/** A time is given as minutes, seconds and tenths. */
export function formatFigure(name: FigureName, value: number): string {
  if (name !== 'time') return String(value);
  const tenths = Math.floor(value / 100);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, '0')}`;
}
