/** The line that tells how a challenge stands, while it is played or watched. */
import type { ChallengeBook, Scored } from './book.ts';
import type { Challenge } from './challenge.ts';
import { formatFigure } from './figures.ts';

export function progressIn<Game extends Scored>(
  book: ChallengeBook<Game>,
  { kind, number }: Challenge,
  { game, ms, toBeat }: { game: Game; ms: number; toBeat?: number },
): string {
  if (kind === 'sprint') {
    const left = Math.max(book.sprintGoal - book.cleared(game), 0);
    return `${formatFigure('time', ms)}  ${toBeat ? `of ${formatFigure('time', toBeat)}` : `${left} to go`}`;
  }
  if (toBeat !== undefined) return game.score > toBeat ? `Lead ${game.score - toBeat}` : `Beat ${toBeat}`;
  return { daily: 'Daily game', rematch: 'Same pieces', puzzle: `Puzzle ${number}`, tutorial: 'Tutorial' }[kind];
}
