// Searches Tile World's second set for wins that skip a level's idea. index.mjs bundles and runs it.
import { readLevelSet } from '../../src/games/tworld/files/level-set.ts';
import { compiler } from '../../src/games/tworld/levels/compiler.ts';
import { MAPS, secondLevelSet, SOLUTIONS } from '../../src/games/tworld/levels/second/index.ts';
import { solve as playSolution } from '../../src/games/tworld/levels/solutions.ts';
import { solve } from '../../src/games/tworld/routes/solver.ts';

const MOST_POSITIONS = 20_000;

/** A level with the tiles that carry its idea swapped, as the `without` line of its solutions says. */
function withoutIdea({ number, title }) {
  const [text, solutions] = [MAPS, SOLUTIONS].map((texts) => Object.values(texts)[number - 1]);
  const pairs = /^without: (.+)/m.exec(solutions)[1].split(' ');
  const swaps = Object.fromEntries(pairs.map((pair) => pair.split('')));
  const [settings, map] = text.split('\n\n');
  const swapped = `${settings}\n\n${map.replace(/./g, (tile) => swaps[tile] ?? tile)}`;
  return readLevelSet(compiler({ [title]: swapped })(), title).levels[0];
}

function search(problem) {
  let last;
  for (last of solve({ ...problem, seed: 0, stepping: 0, slideDirection: 1 }))
    if (last.positions >= MOST_POSITIONS) break;
  return last;
}

const describe = ({ best, status, positions }) =>
  best ? `won in ${best.ticks / 20} s` : status === 'complete' ? 'no win exists' : `no win in ${positions} positions`;

export function run() {
  for (const level of secondLevelSet().levels) {
    for (const ruleset of ['ms', 'lynx']) {
      const toBeat = playSolution(level, ruleset, false, SOLUTIONS).timeline.state.game.clock;
      const [skipping, faster] = [search({ level: withoutIdea(level), ruleset }), search({ level, ruleset, toBeat })];
      console.log(
        `  ${level.number} ${level.title}, ${ruleset}. Without its idea: ${describe(skipping)}. Under ${toBeat / 20} s: ${describe(faster)}.`,
      );
      if (skipping.best) process.exitCode = 1;
    }
  }
}
