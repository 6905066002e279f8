import { scoreFileOf } from '../game-id.ts';
import type { Game } from '../game.ts';
import { readReplayOf, replayRules, resultOf, type ReplayResult } from '../replay/playback.ts';
import type { TimedRules } from '../replay/recorded-game.ts';
import type { Replays } from '../replay/replays.ts';
import { TopTen } from '../scores/top-ten.ts';
import { Controls } from './controls.ts';
import { checkDefinition, type GameDefinition, type Play, type Rules } from './definition.ts';
import { Inks } from './inks.ts';
import type { Parts } from './parts.ts';
import { DefinedProgram, playSound } from './program.ts';
import { drawGame, drawOutcome } from './screens.ts';

/** A demo starts this far in, so that its first picture has something in it. */
const DEMO_LEAD_MS = 3000;

/** A game for `registerGame` and `startMachine`. Its members other than `id`, `title` and this one are internal. */
export interface DefinedGame extends Game {
  /** Plays a replay of this game, and returns its true result or throws the cause. */
  verifyReplay(replay: string): ReplayResult;
}

/** Makes a whole game, with its title, pause, Top Ten, autosave and replays, from its rules and its picture. */
export function defineGame<State extends Play, Move extends string, Ink extends string>(
  given: GameDefinition<State, Move, Ink>,
): DefinedGame {
  const definition = given as unknown as GameDefinition;
  checkDefinition(definition);
  const { id, title } = definition;
  const rules = timed(definition.rules);
  const parts: Parts = { definition, rules, controls: new Controls(definition), inks: new Inks(definition) };
  return {
    id,
    title,
    defaultAdapter: 'vga',
    tickMs: rules.tickMs,
    bindings: parts.controls.bindings,
    async launch(system) {
      const topTen = new TopTen(system, scoreFileOf(id));
      await topTen.load();
      const mode = system.adapter === 'cga' ? 'cga-color' : system.adapter;
      return { program: new DefinedProgram(parts, system, topTen), preferences: { mode } };
    },
    loadSaveReader: async () => (await import('./saved-game.ts')).saveReaderOf(parts),
    loadReplays: async () => replaysOf(parts),
    verifyReplay: (replay) => resultOf(rules, readReplayOf(id, replay)),
  };
}

/** A short arrow function returns its value whether it means to or not. */
const listed = (happenings: unknown): readonly string[] => (Array.isArray(happenings) ? happenings : []);

function timed(rules: Rules): TimedRules<Play, string, string> {
  return {
    tickMs: rules.tickMs,
    moves: rules.moves,
    newGame(seed, ...options) {
      if (options.length > 0) throw new Error('it has options, and this game takes none');
      return rules.newGame(seed);
    },
    move: (game, move) => listed(rules.move(game, move)),
    tick: (game) => listed(rules.tick(game)),
    outcome: (game) => rules.outcome(game),
  };
}

function replaysOf(parts: Parts): Replays {
  const { definition, rules, inks } = parts;
  return {
    viewOf: async (recorded, system) => ({
      rules: replayRules(rules, recorded),
      stepped: (_, happenings: readonly string[], isHeard) => isHeard && playSound(parts, system, happenings),
      draw(surface, game: Play) {
        const canvas = drawGame(surface, parts, game);
        if (rules.outcome(game)) drawOutcome(canvas, parts, game);
      },
      colours: (mode) => inks.colours(mode),
      summary: (game: Play) => ({ screen: 'play', score: game.score, play: game }),
    }),
    loadDemos: async () => (definition.demos ?? []).map((replay) => ({ replay, from: DEMO_LEAD_MS / rules.tickMs })),
  };
}
