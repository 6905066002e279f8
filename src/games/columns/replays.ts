import { replayRules, seededRandom, TopTen } from '../../system/index.ts';
import type { Demo, RecordedGame, ReplayView, System } from '../../system/index.ts';
import { readOptions, SCORE_FILE } from './options.ts';
import type { ColumnsGame, Happening } from './rules/game.ts';
import { GAME_OVER_TICKS } from './rules/levels.ts';
import { RULES, summaryOf } from './rules/recording.ts';
import { coloursFor, drawScene } from './screens/index.ts';
import { playing, type State } from './state.ts';
import { soundFor } from './tunes.ts';

export async function viewOf(recorded: RecordedGame, system: System): Promise<ReplayView<ColumnsGame, Happening>> {
  const topTen = new TopTen(system, SCORE_FILE);
  await topTen.load();
  const beep = !readOptions(system.args).silent;
  const stateOf = (game: ColumnsGame): State => ({
    // A recording stops as its game ends, a moment before the screen would say so.
    scenes: [playing(RULES.outcome(game) ? { ...game, ticks: GAME_OVER_TICKS } : game)],
    seeds: seededRandom(0),
    beep,
    startLevel: recorded.options[0],
    playerName: '',
  });
  return {
    rules: replayRules(RULES, recorded),
    stepped(game, happenings, isHeard) {
      if (isHeard && beep && happenings.length > 0) system.play(soundFor(happenings, game.turn.waves));
    },
    draw(surface, game) {
      const state = stateOf(game);
      drawScene(surface, state.scenes[0], { state, topTen, keymap: system.keymap });
    },
    colours: (mode, game) => coloursFor(mode, stateOf(game)),
    summary: (game) => ({ screen: 'play', ...summaryOf(game) }),
  };
}

export async function loadDemos(): Promise<readonly Demo[]> {
  return (await import('./demos.json')).default;
}
