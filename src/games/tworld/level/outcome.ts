/** What the last frame of a game says, after play and in a replay. */
import type { GameView, Outcome } from '../rules/game.ts';
import type { Level } from '../rules/level.ts';
import { Tile } from '../rules/tiles.ts';
import { exactTime, scoreOf, secondsLeft } from '../score.ts';
import type { Canvas } from '../screens/canvas.ts';
import type { Card } from '../screens/level.ts';
import { ASSISTED_MARK, type Words } from '../screens/panel.ts';

const caughtBy = (monster: string): [string, string] => ['Caught!', `Chip ran into ${monster}.`];

const DEATHS: Readonly<Partial<Record<number, readonly [heading: string, text: string]>>> = {
  [Tile.Water]: ['Splash!', 'Chip drowned. Water needs flippers.'],
  [Tile.Fire]: ['Ouch!', 'Chip burned. Fire needs fire boots.'],
  [Tile.Bomb]: ['Boom!', 'Chip stepped on a bomb.'],
  [Tile.Block]: ['Squashed!', 'A moving block hit Chip.'],
  [Tile.Bug]: caughtBy('a bug'),
  [Tile.Fireball]: caughtBy('a fireball'),
  [Tile.Ball]: caughtBy('a ball'),
  [Tile.Tank]: caughtBy('a tank'),
  [Tile.Glider]: caughtBy('a glider'),
  [Tile.Teeth]: caughtBy('the teeth'),
  [Tile.Walker]: caughtBy('a walker'),
  [Tile.Blob]: caughtBy('a blob'),
  [Tile.Paramecium]: caughtBy('a paramecium'),
};

/** The outcome is still `playing` if the game was given up. `praise` is the first line of a win's card. */
export function outcomeCard(
  { inks }: Canvas,
  level: Level,
  { killer, clock }: GameView,
  outcome: Outcome,
  assisted: boolean,
  praise = 'Level complete.',
): Card {
  const seconds = secondsLeft(level, clock);
  if (outcome === 'won') {
    const left = level.timeLimit && `${seconds} second${seconds === 1 ? '' : 's'} left.`;
    const lines = [praise, left, `Clock ${exactTime(level, clock)}`, assisted && `${ASSISTED_MARK} Assisted.`];
    return { heading: 'Solved!', text: lines.filter(Boolean).join('\n'), ink: inks.good };
  }
  if (outcome === 'playing') return { heading: 'Given up', text: '', ink: inks.accent };
  const isTimeUp = !killer && level.timeLimit > 0 && seconds <= 0;
  const [heading, text] = DEATHS[killer] ?? (isTimeUp ? ['Time is up', 'The clock ran out.'] : caughtBy('something'));
  return { heading, text, ink: inks.bad };
}

export function exactTimeWords({ inks }: Canvas, level: Level, clock: number): Words {
  return { text: `Clock ${exactTime(level, clock)}`, ink: inks.text, isQuiet: true };
}

/** What a win in that many ticks scores, and the set's total if there is one. */
export function scoreWords({ inks, isNarrow }: Canvas, level: Level, ticks: number, setTotal?: number): Words[] {
  const { base, bonus, total } = scoreOf(level, ticks);
  const line = (label: string, short: string, points: number, digits: number): string => {
    const figure = String(points).padStart(digits, '0');
    return (isNarrow ? short : label).padEnd((isNarrow ? 12 : 20) - figure.length) + figure;
  };
  return [
    { text: line('Time bonus', 'Time', bonus, 4), ink: inks.text },
    { text: line('Level bonus', 'Level', base, 5), ink: inks.text },
    { text: line('Level score', 'Score', total, 5), ink: inks.bold },
    ...(setTotal === undefined ? [] : [{ text: `\n${line('Total score', 'Sum', setTotal, 7)}`, ink: inks.accent }]),
  ];
}
