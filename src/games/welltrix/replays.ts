import { progressIn, replayRules, rulesOf, seededRandom } from '../../system/index.ts';
import type { Demo, RecordedGame, ReplayView, System } from '../../system/index.ts';
import { BOOK } from './rules/challenges.ts';
import type { Happening, WelltrixGame } from './rules/game.ts';
import { summaryOf } from './rules/recording.ts';
import { coloursFor, painterFor } from './screens/art.ts';
import { drawScene } from './screens/index.ts';
import { Setup } from './setup.ts';
import { playing, type State } from './state.ts';

/** A recording stops as its game ends. This long after, the screen says why it did. */
const ENDED_TICKS = 100;

export async function viewOf(recorded: RecordedGame, system: System): Promise<ReplayView<WelltrixGame, Happening>> {
  const { challenge, rules } = rulesOf(BOOK, recorded);
  const state: State = { scenes: [{ name: 'title' }], seeds: seededRandom(0), choices: {}, log: [], playerName: '' };
  const setup = new Setup(system, () => state);
  await setup.load();
  state.choices.VERBOSE = false;
  return {
    rules: replayRules(rules, recorded),
    stepped: (_game, happenings, isHeard) => isHeard && setup.sound(happenings),
    draw(surface, game, _fraction, ticks) {
      const note = challenge && progressIn(BOOK, challenge, { game, ms: ticks * rules.tickMs });
      const scene = playing(rules.outcome(game) ? { ...game, ticks: ENDED_TICKS } : game);
      drawScene(painterFor(surface, setup), scene, { ...state, scenes: [scene] }, setup, [], { note });
    },
    colours: (mode) => coloursFor(mode, setup),
    summary: (game) => ({ screen: 'play', ...summaryOf(game) }),
  };
}

export async function loadDemos(): Promise<readonly Demo[]> {
  return (await import('./demos.json')).default;
}
