/** Replays, both as damaged text and as well-formed recordings of games that nobody played. */
import assert from 'node:assert/strict';
import { verifyReplay as verifyColumns } from '../../src/games/columns/index.ts';
import { builtInLevelSet, verifyReplay as verifyLevel } from '../../src/games/tworld/index.ts';
import { verifyReplay as verifyWelltrix } from '../../src/games/welltrix/index.ts';
import { checksumOf } from '../../src/system/replay/coding.ts';
import { readReplay } from '../../src/system/replay/read-replay.ts';
import type { RecordedGame } from '../../src/system/replay/recorded-game.ts';
import { writeReplay } from '../../src/system/replay/write-replay.ts';
import { readReplayLines } from '../../src/system/scores/replay-file.ts';
import TIMED from '../replay/samples-1.json' with { type: 'json' };
import LEVELS from '../tworld/fixtures/replays-1.json' with { type: 'json' };
import type { Dice } from './dice.ts';
import { mutateText, mutateTextFile } from './mutations.ts';
import { target, type Target } from './target.ts';

const SAMPLES = [...TIMED, ...LEVELS].map(({ replay }) => replay);
const RECORDED = SAMPLES.map(readReplay);
const FILE = SAMPLES.map((replay, at) => `${100 * at} ${replay} Zoë ${at}\n`).join('');

const VERIFIERS = {
  columns: verifyColumns,
  welltrix: verifyWelltrix,
  tworld: (replay: string) => verifyLevel(replay, builtInLevelSet()),
};

/** A checksum would stop nearly every change, so most get a new one. */
function damaged(dice: Dice): string {
  const sample = dice.pick(SAMPLES);
  if (dice.oneIn(8)) return ` ${sample}\r\n`;
  if (dice.oneIn(4)) return mutateText(dice, sample, 600_000);
  const text = mutateText(dice, sample.slice(0, -8), 600_000);
  return `${text}.${checksumOf(text)}`;
}

function forged(dice: Dice): RecordedGame {
  const { game, options, moves } = dice.pick(RECORDED);
  const odd = (value: number): number => (dice.oneIn(30) ? dice.pick([0, 1, 7, 15, 99, 0xffff]) : value);
  const codes = moves.filter((_, at) => at % 2 === 1);
  let tick = 0;
  const made = dice.list(dice.size(40), () => [(tick += dice.size(20)), odd(dice.pick(codes) ?? 0)]).flat();
  const ticks = tick + (dice.oneIn(50) ? dice.below(2 ** 31) : dice.size(50));
  const given = (dice.oneIn(20) ? options.slice(0, dice.below(options.length)) : options).map(odd);
  return { game, seed: dice.below(2 ** 32), options: given, moves: made, ticks };
}

export const REPLAYS: readonly Target[] = [
  target({
    name: 'replay-text',
    share: 40_000,
    read(dice) {
      const text = damaged(dice);
      return { text, recorded: readReplay(text) };
    },
    use: ({ text, recorded }) => assert.equal(writeReplay(recorded), text.trim()),
  }),
  target({
    name: 'replay-moves',
    share: 15_000,
    read(dice) {
      const recorded = forged(dice);
      return VERIFIERS[recorded.game](writeReplay(recorded));
    },
    use: ({ score, outcome }) => assert(Number.isSafeInteger(score) && score >= 0 && /^(won|lost|quit)$/.test(outcome)),
  }),
  target({
    name: 'replay-file',
    share: 10_000,
    read: (dice) => readReplayLines(mutateTextFile(dice, FILE), 'COLUMNS.HIS.replays'),
    use: (lines) => assert(lines.every(({ text, entry }) => text && (!entry || text.includes(entry.replay)))),
  }),
];
