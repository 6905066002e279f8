// Verifies the 894 public solutions with our engines, with our command, and with Debian's `tworld -b`.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { highest, measureCpuMs, measureProcess, printComparison } from './measure.mjs';

const ROOT = join(import.meta.dirname, '../..');
const PACKS = join(ROOT, '../shared/tile-world');
const TWORLD = '/usr/games/tworld';
const WARM_UP_ROUNDS = 2;
const ROUNDS = 9;

export async function run(scratch) {
  if (!existsSync(TWORLD)) throw new Error(`needs ${TWORLD}: apt-get install tworld`);
  if (!existsSync(PACKS)) throw new Error(`needs the level packs and their solutions in ${PACKS}`);
  writeFileSync(join(scratch, 'package.json'), '{ "type": "module" }');
  const command = join(await buildInto(join(scratch, 'cli')), 'overscan.js');
  const library = await import(pathToFileURL(join(await buildInto(join(scratch, 'lib'), 'tworld'), 'tworld.js')));
  const packs = readdirSync(join(PACKS, 'sets')).map((name) => loadPack(library, name));

  for (let round = 0; round < WARM_UP_ROUNDS; round++) for (const pack of packs) replayAll(library, pack);
  // The three take turns on each set, so that whatever else the machine is doing falls on them alike.
  const rounds = Array.from({ length: ROUNDS }, () =>
    packs.map((pack) => ({
      warmCpuMs: measureCpuMs(() => replayAll(library, pack)),
      peer: verifyWith([TWORLD], pack),
      cold: verifyWith([process.execPath, command, 'tworld'], pack),
    })),
  );

  const jobs = (figures, chosen = packs) =>
    chosen.map((pack) => rounds.map((round) => figures(round[packs.indexOf(pack)])));
  const warm = ({ warmCpuMs, peer }) => ({ ours: warmCpuMs, peer: peer.cpuMs });
  const cold = (figure) => (each) => ({ ours: each.cold[figure], peer: each.peer[figure] });
  const [ms, lynx] = ['ms', 'lynx'].map((ruleset) => packs.filter((pack) => pack.ruleset === ruleset));

  console.log(`Tile World: ours / tworld -b, on ${packs.length} sets in ${ROUNDS} rounds`);
  printComparison({ label: 'MS engine, warm, CPU', unit: 'ms', goal: '0.33' }, jobs(warm, ms));
  printComparison({ label: 'Lynx engine, warm, CPU', unit: 'ms', goal: '0.33' }, jobs(warm, lynx));
  printComparison({ label: 'commands, cold, wall', unit: 'ms', goal: '0.9' }, jobs(cold('wallMs')));
  printComparison(
    { label: 'commands, peak memory', unit: 'MB', goal: '150 MB', total: highest },
    jobs(cold('megabytes')),
  );
}

async function buildInto(outDir, mode) {
  await build({ configFile: join(ROOT, 'vite.command.config.ts'), mode, logLevel: 'warn', build: { outDir } });
  return outDir;
}

function loadPack({ readConfiguration, configureLevelSet, readLevelSet, readSolutionFile }, name) {
  const read = (folder, file) => readFileSync(join(PACKS, folder, file));
  const configuration = readConfiguration(read('sets', name), name);
  const set = configureLevelSet(readLevelSet(read('data', configuration.dataFiles[0])), configuration);
  const solutions = readSolutionFile(read('save', `${name}.tws`), set);
  return {
    name,
    ruleset: set.ruleset,
    games: set.levels.map((level) => ({ level, solution: solutions.solution(level) })),
  };
}

function replayAll({ startReplay }, { name, ruleset, games }) {
  for (const { level, solution } of games) {
    if (startReplay(level, solution, { ruleset }).run() !== 'won')
      throw new Error(`${name}: lost level ${level.number}`);
  }
}

function verifyWith(program, { name, games }) {
  const result = measureProcess([...program, '-r', '-L', 'sets', '-D', 'data', '-S', 'save', '-b', name], PACKS);
  if (!result.stdout.startsWith(`  Valid solutions: ${games.length}\n`)) {
    throw new Error(`${program.join(' ')} did not accept all of ${name}:\n${result.stdout}`);
  }
  return result;
}
