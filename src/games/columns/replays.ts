import { progressIn, replayRules, rulesOf, seededRandom, TopTen } from '../../system/index.ts';
import type { Demo, RecordedGame, ReplayView, System } from '../../system/index.ts';
import { readOptions, SCORE_FILE } from './options.ts';
import { BOOK } from './rules/challenges.ts';
import type { ColumnsGame, Happening } from './rules/game.ts';
import { GAME_OVER_TICKS } from './rules/levels.ts';
import { summaryOf } from './rules/recording.ts';
import { coloursFor, drawScene } from './screens/index.ts';
import { playing, type SceneState, type State } from './state.ts';
import { soundFor } from './tunes.ts';

export async function viewOf(recorded: RecordedGame, system: System): Promise<ReplayView<ColumnsGame, Happening>> {
  const { challenge, rules } = rulesOf(BOOK, recorded);
  const topTen = new TopTen(system, SCORE_FILE);
  await topTen.load();
  const beep = !readOptions(system.args).silent;
  // A recording stops as its game ends, a moment before the screen would say so.
  const sceneOf = (game: ColumnsGame): SceneState<'play'> =>
    playing(rules.outcome(game) ? { ...game, ticks: GAME_OVER_TICKS } : game, recorded);
  const stateOf = (game: ColumnsGame): State => ({
    scenes: [sceneOf(game)],
    seeds: seededRandom(0),
    beep,
    startLevel: 0,
    playerName: '',
  });
  return {
    rules: replayRules(rules, recorded),
    stepped(game, happenings, isHeard) {
      if (isHeard && beep && happenings.length > 0) system.play(soundFor(happenings, game.turn.waves));
    },
    draw(surface, game, _fraction, ticks) {
      const note = challenge && progressIn(BOOK, challenge, { game, ms: ticks * rules.tickMs });
      drawScene(surface, sceneOf(game), { state: stateOf(game), topTen, keymap: system.keymap, note });
    },
    colours: (mode, game) => coloursFor(mode, stateOf(game)),
    summary: (game) => ({ screen: 'play', ...summaryOf(game) }),
  };
}

export async function loadDemos(): Promise<readonly Demo[]> {
  return (await import('./demos.json')).default;
}
