/** The example leaderboard's server, copied into a project as its README says. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import SAMPLES from '../replay/samples-1.json';
import { ROOT, scratchFolder } from '../tworld/support/outside.ts';

const project = scratchFolder();
const [installed, file] = [join(project, 'node_modules/overscan'), join(project, 'scores.jsonl')];
const entry = join(ROOT, 'src/games/columns/index.ts');
await build({
  configFile: false,
  logLevel: 'error',
  build: { outDir: installed, copyPublicDir: false, lib: { entry, formats: ['es'], fileName: () => 'columns.mjs' } },
});
writeFileSync(join(installed, 'package.json'), JSON.stringify({ exports: { './columns': './columns.mjs' } }));
copyFileSync(join(ROOT, 'examples/leaderboard/server.js'), join(project, 'server.mjs'));

async function start() {
  const child = spawn(process.execPath, ['server.mjs', '0'], { cwd: project });
  onTestFinished(() => void child.kill());
  const [address] = await Promise.race([once(child.stdout, 'data'), once(child, 'close')]);
  const url = `${String(address).trim()}scores`;
  return {
    enter: async (name: string, replay: string) =>
      (await fetch(url, { method: 'POST', body: JSON.stringify({ name, replay }) })).text(),
    names: async () => ((await (await fetch(url)).json()) as { name: string }[]).map(({ name }) => name),
  };
}

const ANN = JSON.stringify({ name: 'Ann', score: 5, seed: 1, replay: '' });

test.each([
  ['saved by an editor', `\ufeff${ANN}`],
  ['cut short', `${ANN}\n{"name":"C`],
])('a file that was %s keeps its scores, and the next', async (_, text) => {
  writeFileSync(file, text);
  expect(await (await start()).enter('Bo', SAMPLES[0].replay)).toMatch(/^Verified/);
  expect(await (await start()).names()).toEqual(['Bo', 'Ann']);
});

test('a challenge is refused', async () => {
  writeFileSync(file, '');
  const [, daily] = readFileSync(join(ROOT, 'tests/challenges/COLUMNS.records.replays'), 'utf8').split(' ');
  expect(await (await start()).enter('Bo', daily)).toBe('A challenge has no place on this board.');
});
