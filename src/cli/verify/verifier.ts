/** Gives each replay to its own game's rules, which are loaded when the first is met. */
import type { LevelSet } from '../../games/tworld/files/level-set.ts';
import type { ReplayResult } from '../../system/replay/playback.ts';
import { readReplay, refusal } from '../../system/replay/read-replay.ts';
import { chooseDirectories } from '../tworld/directories.ts';

/** Tile World adds the rest of its `LevelResult`. */
export interface Verdict extends ReplayResult {
  readonly game: string;
  readonly seconds: number;
  readonly set?: string;
  readonly level?: number;
  readonly assisted?: boolean;
}

const TIMED_GAMES = new Map<string, () => Promise<{ TICK_MS: number; verifyReplay(replay: string): ReplayResult }>>([
  ['columns', () => import('../../games/columns/index.ts')],
  ['welltrix', () => import('../../games/welltrix/index.ts')],
]);

export class Verifier {
  #sets: readonly LevelSet[] | undefined;

  /** Rejects if a set cannot be used. Without any, Tile World's replays are looked for in the sets that it offers. */
  static async open(setNames: readonly string[]): Promise<Verifier> {
    const [verifier, sets] = [new Verifier(), [] as LevelSet[]];
    for (const name of setNames)
      sets.push((await (await import('../tworld/sets.ts')).findSet(name, chooseDirectories({}))).set);
    if (sets.length > 0) verifier.#sets = sets;
    return verifier;
  }

  /** Rejects with the cause if the replay cannot be played. */
  async verify(replay: string): Promise<Verdict> {
    const { game } = readReplay(replay);
    if (game === 'tworld') return { game, ...(await this.#verifyLevel(replay)) };
    const rules = await TIMED_GAMES.get(game)?.();
    if (!rules) throw refusal(`it is of the game "${game.slice(0, 40)}", whose rules are not in this command`);
    const result = rules.verifyReplay(replay);
    return { game, ...result, seconds: (result.ticks * rules.TICK_MS) / 1000 };
  }

  async #verifyLevel(replay: string): Promise<Omit<Verdict, 'game'>> {
    const [{ findReplaySet, verifyReplay }, { TICKS_PER_SECOND }, { offeredSets }] = await Promise.all([
      import('../../games/tworld/recording/verify.ts'),
      import('../../games/tworld/rules/level.ts'),
      import('../tworld/offered-sets.ts'),
    ]);
    this.#sets ??= (await offeredSets(chooseDirectories({}))).entries.map(({ set }) => set);
    const set = findReplaySet(replay, this.#sets);
    const result = verifyReplay(replay, set);
    return { ...result, seconds: result.ticks / TICKS_PER_SECOND, set: set.name };
  }
}
