/** The pages of the challenges: what each says, and what its choices do. */
import { writeReplay } from '../replay/write-replay.ts';
import { rulesOf, type ChallengeBook, type Scored } from './book.ts';
import { choiceRows, paragraph, type Card, type CardCell } from './card.ts';
import { dateOf, type Challenge } from './challenge.ts';
import { bestOf, formatFigure } from './figures.ts';
import type { GameRecord } from './records.ts';
import type { ChallengePage } from './state.ts';

export const PUZZLES_IN_ROW = 6;
const DAYS_SHOWN = 7;

/** To start a challenge, play the last one's pieces or the rival's, go to a page, or leave. */
export type Action = Challenge | 'same pieces' | 'rival' | 'menu' | 'history' | 'puzzles' | 'leave';

export interface Page {
  readonly card: Card;
  readonly actions: readonly Action[];
  /** What Esc does. */
  readonly back: Action;
}

export interface PageFacts {
  readonly book: ChallengeBook;
  readonly records: readonly GameRecord[];
  readonly today: number;
  readonly hasRival: boolean;
  figureRows(replay: string): CardCell[][];
}

interface Choice {
  readonly label: string;
  readonly action: Action;
  readonly about?: string;
}

export function pageOf(scene: ChallengePage<Scored>, facts: PageFacts): Page {
  if (scene.ended) return result(scene.ended, facts);
  return scene.page === 'history' ? history(facts) : scene.page === 'puzzles' ? puzzles(facts) : menu(scene, facts);
}

/** The numbers of the puzzles that are still to be solved. */
export function unsolved({ book, records }: Pick<PageFacts, 'book' | 'records'>): number[] {
  const all = Array.from({ length: book.puzzleCount }, (_, at) => at + 1);
  return all.filter((number) => !records.some(({ played }) => played === `puzzle ${number}`));
}

function listing(title: string, above: CardCell[][], choices: readonly Choice[], below: CardCell[][] = []): Page {
  const rows = [...above, [], ...choiceRows(choices.map(({ label }) => label)), ...below];
  return { card: { title, rows }, actions: choices.map(({ action }) => action), back: choices.at(-1)!.action };
}

function menu({ chosen }: ChallengePage<Scored>, facts: PageFacts): Page {
  const { book, records, today } = facts;
  const best = dailyScores(records).get(dateOf(today));
  const time = bestOf(
    'time',
    records.map(({ figures }) => figures),
  );
  const solved = book.puzzleCount - unsolved(facts).length;
  const all: (Choice | false)[] = [
    facts.hasRival && {
      label: "The replay's pieces",
      action: 'rival',
      about: 'Play the game that you watched, and beat it.',
    },
    {
      label: best ? `Daily game: ${Math.max(...best)}` : 'Daily game',
      action: { kind: 'daily', number: today },
      about: `Everyone gets the same pieces on ${dateOf(today)}.`,
    },
    {
      label: time ? `Sprint: ${formatFigure('time', time)}` : 'Sprint',
      action: { kind: 'sprint', number: 0 },
      about: `Race to clear ${book.sprintGoal} ${book.labels.cleared.toLowerCase()}.`,
    },
    book.puzzleCount > 0 && {
      label: solved ? `Puzzles: ${solved} of ${book.puzzleCount}` : 'Puzzles',
      action: 'puzzles',
      about: 'Clear a set board with a few tiles.',
    },
    'tutorial' in book.options && {
      label: 'Tutorial',
      action: { kind: 'tutorial', number: 0 },
      about: 'Learn the game in a minute.',
    },
    { label: 'Daily history', action: 'history', about: 'Your scores, day by day.' },
    { label: 'Back', action: 'leave', about: 'Challenges are kept apart from the Top Ten.' },
  ];
  const choices = all.filter((choice) => choice !== false);
  // Every choice gets two full lines, so that the card keeps its size.
  const about = [...paragraph(choices[chosen]?.about ?? '', 'dim'), [], []].slice(0, 2);
  return listing('Challenges', [], choices, [...(facts.hasRival ? [] : [[]]), ...about]);
}

/** The scores of each day's games, by its date. */
function dailyScores(records: readonly GameRecord[]): Map<string, number[]> {
  const days = new Map<string, number[]>();
  for (const { played, score } of records) {
    const date = /^daily (\d{4}-\d\d-\d\d)$/.exec(played)?.[1];
    if (date) days.set(date, [...(days.get(date) ?? []), score]);
  }
  return days;
}

function history({ records, today }: PageFacts): Page {
  const days = dailyScores(records);
  // A run of days is still alive until a whole day has been missed.
  const last = days.has(dateOf(today)) ? today : today - 1;
  let run = 0;
  while (days.has(dateOf(last - run))) run++;
  const row = (tone: CardCell['tone'], ...texts: string[]): CardCell[] => texts.map((text) => ({ text, tone }));
  const table = [...days.keys()]
    .toSorted()
    .toReversed()
    .slice(0, DAYS_SHOWN)
    .map((date) => [
      ...row('plain', date),
      ...row('figure', `${Math.max(...days.get(date)!)}`),
      ...row('dim', `${days.get(date)!.length}`),
    ]);
  const played = `${days.size} day${days.size > 1 ? 's' : ''} played${run > 1 ? `, ${run} in a row` : ''}`;
  const rows =
    days.size > 0
      ? [...paragraph(played, 'good'), [], row('dim', 'Day', 'Best', 'Tries'), ...table]
      : [[], ...paragraph('You have not scored in a daily game yet. There is a new one at midnight, UTC.')];
  return listing('Daily history', rows, [{ label: 'Back', action: 'menu' }]);
}

function puzzles(facts: PageFacts): Page {
  const [left, { puzzleCount }] = [unsolved(facts), facts.book];
  const cells = Array.from({ length: puzzleCount }, (_, choice): CardCell => {
    const isSolved = !left.includes(choice + 1);
    return { text: `${choice + 1}${isSolved ? '*' : ''}`, tone: isSolved ? 'good' : 'plain', choice };
  });
  const grid = cells.flatMap((_, at) => (at % PUZZLES_IN_ROW ? [] : [[], cells.slice(at, at + PUZZLES_IN_ROW)]));
  const note = left.length < puzzleCount ? `${puzzleCount - left.length} solved, marked *` : 'Leave the well empty.';
  const rows = [
    ...paragraph(note, 'dim'),
    ...grid,
    [],
    [{ text: 'Back', tone: 'plain', choice: puzzleCount } as const],
  ];
  const actions = [...cells.map((_, at): Action => ({ kind: 'puzzle', number: at + 1 })), 'menu' as const];
  return { card: { title: 'Puzzles', rows }, actions, back: 'menu' };
}

function result(
  { game, recorded, challenge: { toBeat } }: NonNullable<ChallengePage<Scored>['ended']>,
  facts: PageFacts,
): Page {
  const { book } = facts;
  const { challenge: { kind, number } = { kind: 'rematch', number: 0 }, rules } = rulesOf(book, recorded);
  const isWon = rules.outcome(game) === 'won';
  const say = (text: string, isGood: boolean): CardCell[][] => [[], ...paragraph(text, isGood ? 'good' : 'plain')];
  const again: Choice = { label: isWon ? 'Play again' : 'Try again', action: 'same pieces' };
  if (kind === 'tutorial') {
    const words = 'You know the game now. Fill lines, and keep the walls free.';
    return listing('Well done', say(words, true), [{ label: 'Go on', action: 'leave' }]);
  }
  if (kind === 'puzzle') {
    const left = unsolved(facts);
    const next = left.find((each) => each > number) ?? left.at(0);
    const onward: Choice[] = next ? [{ label: `Puzzle ${next}`, action: { kind, number: next } }] : [];
    const words = !isWon ? 'Some boxes are left.' : next ? 'Solved!' : `All ${book.puzzleCount} are solved. Bravo!`;
    return listing(`Puzzle ${number}`, say(words, isWon), [
      ...(isWon ? onward : [again]),
      { label: 'All puzzles', action: 'puzzles' },
    ]);
  }

  const isSprint = kind === 'sprint';
  const lead = isSprint ? (toBeat ?? 0) - recorded.ticks * rules.tickMs : game.score - (toBeat ?? 0);
  const margin = isSprint ? `${(Math.abs(lead) / 1000).toFixed(2)} s` : Math.abs(lead);
  const verdict = lead === 0 ? 'A dead heat!' : lead > 0 ? `You won by ${margin}!` : `You lost by ${margin}.`;
  const plain = isSprint ? `${book.sprintGoal} ${book.labels.cleared.toLowerCase()}!` : `You scored ${game.score}.`;
  const headline =
    isSprint && !isWon
      ? say('Not finished.', false)
      : toBeat === undefined || (isSprint && toBeat === 0)
        ? say(plain, isWon)
        : say(verdict, lead > 0);
  const title = isSprint ? 'Sprint' : kind === 'daily' ? dateOf(number) : 'Same pieces';
  const retry = isSprint && toBeat === undefined ? { ...again, action: { kind, number } } : again;
  const rows = [...headline, [], ...facts.figureRows(writeReplay(recorded))];
  return listing(title, rows, [retry, { label: 'Back', action: 'menu' }]);
}
