// Searches the second set for wins that skip a level's idea: `npm run shortcuts [-- NUMBER...]`. See docs/tile-world-levels.md.
import { readdirSync, readFileSync } from 'node:fs';
import { runnerImport } from 'vite';

const MOST_POSITIONS = 20_000;
const FOLDER = `${import.meta.dirname}/../src/games/tworld`;

const load = async (path) => (await runnerImport(`${FOLDER}/${path}`)).module;
const { compiler } = await load('levels/compiler.ts');
const { readLevelSet } = await load('files/level-set.ts');
const { secondLevelSet, SOLUTIONS } = await load('levels/second/index.ts');
const { solve: playSolution } = await load('levels/solutions.ts');
const { solve } = await load('routes/solver.ts');

const read = (kind, name) => readFileSync(`${FOLDER}/levels/second/${kind}/${name}`, 'utf8');

/** The level with the tiles that carry its idea swapped, as the `without` line of its solutions says. */
function withoutIdea(name) {
  const swaps = Object.fromEntries(
    Array.from(/^without: (.+)/m.exec(read('solutions', name))[1].split(' '), (pair) => pair.split('')),
  );
  const [settings, map] = read('maps', name).split('\n\n');
  const text = `${settings}\n\n${map.replace(/./g, (tile) => swaps[tile] ?? tile)}`;
  return readLevelSet(compiler({ [name]: text })(), name).levels[0];
}

function search(problem) {
  for (const progress of solve({ ...problem, seed: 0, stepping: 0, slideDirection: 1 }))
    if (progress.status !== 'searching' || progress.positions >= MOST_POSITIONS) return progress;
}

const describe = ({ best, status, positions }) =>
  best ? `won in ${best.ticks / 20} s` : status === 'complete' ? 'none exists' : `none in ${positions} positions`;

const [names, numbers] = [readdirSync(`${FOLDER}/levels/second/maps`).toSorted(), process.argv.slice(2).map(Number)];
for (const level of secondLevelSet().levels.filter(({ number }) => numbers.length === 0 || numbers.includes(number))) {
  for (const ruleset of ['ms', 'lynx']) {
    const toBeat = playSolution(level, ruleset, false, SOLUTIONS).timeline.state.game.clock;
    const skipping = search({ level: withoutIdea(names[level.number - 1]), ruleset });
    const faster = search({ level, ruleset, toBeat });
    console.log(
      `${level.number} ${level.title}, ${ruleset}. Without its idea: ${describe(skipping)}. Under ${toBeat / 20} s: ${describe(faster)}.`,
    );
    if (skipping.best) process.exitCode = 1;
  }
}
