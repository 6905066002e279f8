/** What the screens say, whichever way they are drawn. */
import { describePlace, fitted, legends, type Binding, type Keymap, type TopTen } from '../../../system/index.ts';
import type { ColumnsGame } from '../rules/game.ts';
import { GAME_OVER_TICKS } from '../rules/levels.ts';
import type { SceneState, State } from '../state.ts';

export const NO_SCORES = 'No scores yet. Be the first!';

export const HOW_TO_PLAY = [
  'Line up three or more of a kind:',
  'across, down or diagonally.',
  '',
  'Drop from high for extra points,',
  'and keep clear of the ceiling.',
];

export const [NAME_LABEL, NAME_HINT] = ['Your name:', 'Enter saves, Esc skips'];

/** The Top Ten's other hotspots are the levels. */
export const CHALLENGES_TARGET = -1;

/** What a screen is drawn from, besides its scene. */
export interface Context {
  readonly state: State;
  readonly topTen: TopTen;
  readonly keymap: Keymap;
  /** How a challenge stands. It takes the place of the note under the score, and of the words at the game's end. */
  readonly note?: string;
  /** A result or the game's figures will take the place of the keys. */
  readonly hidesKeys?: boolean;
}

export type GameScene = SceneState<'play' | 'name'>;

export interface Dialog {
  readonly title: string;
  readonly message: string;
  /** The name so far, in the dialog that asks for one. */
  readonly typed?: string;
}

/** The words at a game's end, or the prompt for a name. Unlike the pause, either may take the place of the keys. */
export function closingDialog(scene: GameScene, { topTen, note }: Context): Dialog | undefined {
  if (scene.name === 'name')
    return { title: 'You made the Top Ten!', message: describePlace(topTen, scene), typed: scene.line.text };
  const { phase, ticks, score } = scene.game;
  const isOver = !note && phase.name === 'over' && ticks > GAME_OVER_TICKS / 4;
  return isOver ? { title: 'Game over', message: `You scored ${score}` } : undefined;
}

export function resumeHint(keymap: Keymap): string {
  return keymap.reword('Press any key', 'Tap to go on');
}

export function startHint(keymap: Keymap): string {
  return keymap.reword('Press 0 to 9, or {←} {→} and Enter', 'Tap a level to start');
}

/** The line under the score: what the latest tile made, or else the score to beat. */
export function scoreNote({ turn: { points, waves }, score }: ColumnsGame, { topTen, note }: Context): string {
  if (note) return note;
  if (waves === 0) return `Best ${Math.max(topTen.scores.entries.at(0)?.score ?? 0, score)}`;
  return `+${points}${waves > 1 ? `  chain ${waves}` : ''}`;
}

export function challengesHint(keymap: Keymap): string {
  return keymap.reword('Press {C}', 'Tap here');
}

/** The bindings but the last, `challenges`, which does nothing in a game. */
export function keysInPlay({ bindings }: Keymap): readonly Binding[] {
  return bindings.slice(0, -1);
}

export function keyHelp(binding: Binding, beep: boolean): [help: string, keys: string] {
  const state = binding.command === 'beep' ? (beep ? ' is on' : ' is off') : '';
  return [binding.help + state, legends(binding).join(' ')];
}

/** The line at the foot of the Top Ten, or nothing. */
export function footnote({ lastScore }: SceneState<'top-ten'>, topTen: TopTen): string {
  if (topTen.problem) return fitted(describeProblem(topTen), 72);
  return lastScore ? `Your last game scored ${lastScore}` : '';
}

function describeProblem({ path, scores: { unread } }: TopTen): string {
  if (unread.length === 0) return `${path} cannot be used, so new scores are not saved`;
  const lines = unread
    .slice(0, 72)
    .map(({ line }) => line)
    .join(', ');
  return `${path}: could not read line${unread.length > 1 ? 's' : ''} ${lines}`;
}
