/** The Workshop's readers, and its writer on whatever a `.dat` file may hold. */
import assert from 'node:assert/strict';
import {
  readLevelSet,
  readLevelText,
  readRoute,
  readStory,
  startReplay,
  writeLevelSet,
  writeLevelText,
} from '../../src/games/tworld/index.ts';
import { checkLevel } from '../../src/games/tworld/workshop/checks.ts';
import { levelAttributes, levelLink, readLevelLink } from '../../src/pages/workshop/storage/level-link.ts';
import { parts } from '../workshop/support.ts';
import { mutateBytes, mutateText, mutateTextFile } from './mutations.ts';
import { DATS } from './samples.ts';
import { target, type Target } from './target.ts';

const TEXT =
  'title: Zoë\npassword: ABCD\ntime: 99\nhint: "a\\nb"\ntraps: 15,14>17,14\nmonsters: 15,15\na: bug east on 0x2d\n\n.n.U$\n@a-%E\n#cC?.\n';
const LEVEL = readLevelText(TEXT);
const CCX = `<?xml version="1.0"?><levelset format="html" author="Zo&amp;euml;"><!-- a --><level number="1" ms="no">
<prologue><page><![CDATA[<p>One<br>&nbsp;<i>two</i></p>]]><b>three</b></page></prologue></level></levelset>`;
const ROUTES = ['MS', 'LYNX'].map((Rule) =>
  JSON.stringify({ Moves: 'u-r-↘--êd', Seed: '-5', Step: 'ODD1', Rule, Encode: 'UTF-8', 'Initial Slide': 'LEFT' }),
);
const SOLUTION = { seed: 1, stepping: 0, slideDirection: 1, ticks: 9, moves: [{ tick: 0, code: 8 }] };
const LINK = levelLink('https://example.org/', levelAttributes(LEVEL, 'ms', SOLUTION));

export const WORKSHOP_READERS: readonly Target[] = [
  target({
    name: 'ccx',
    share: 20_000,
    read: (dice) => readStory(mutateTextFile(dice, CCX), 'Test.ccx'),
    use: ({ levels }) => assert([...levels.values()].every(({ author }) => typeof author === 'string')),
  }),
  target({
    name: 'route',
    share: 10_000,
    read: (dice) => readRoute(mutateTextFile(dice, dice.pick(ROUTES)), LEVEL),
    use: ({ solution, ruleset }) => startReplay(LEVEL, solution, { ruleset }).run(100),
  }),
  target({
    name: 'level-text',
    share: 10_000,
    read: (dice) => readLevelText(mutateText(dice, TEXT, 1_000_000)),
    use: (level) => assert.deepEqual(readLevelText(writeLevelText(level)), level),
  }),
  target({
    name: 'level-link',
    share: 10_000,
    read: (dice) => readLevelLink(mutateText(dice, LINK, 1_000_000)),
    use: ({ level }) => checkLevel(level, { ruleset: 'ms', levels: [level] }),
  }),
  target({
    name: 'dat-written',
    share: 10_000,
    read(dice) {
      const bytes = mutateBytes(dice, dice.pick(DATS));
      return { bytes, set: readLevelSet(bytes) };
    },
    use({ bytes, set }) {
      assert.deepEqual(writeLevelSet(set), bytes);
      const levels = set.levels.map((level) => ({ ...level, title: 'Other', timeLimit: 7 }));
      const again = readLevelSet(writeLevelSet({ ...set, levels })).levels;
      assert.deepEqual(again.map(parts), levels.map(parts));
    },
  }),
];
