// Installs the package as a stranger would, from its tarball and from a git URL, and tries all that it offers.
import assert from 'node:assert/strict';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { checkExamples } from './examples.mjs';
import { checkContents, checkReactTypes } from './contents.mjs';
import { ROOT, run, serving, tool } from './programs.mjs';

/** Node runs it as it is. The type checker finds the marked mistakes only if the entries have real types. */
const PROGRAM = `
import { mount } from 'overscan';
import * as columns from 'overscan/columns';
import { startMachine } from 'overscan/machine';
import * as tworld from 'overscan/tworld';
import * as welltrix from 'overscan/welltrix';

export function mistakes() {
  // @ts-expect-error
  mount(document.body).advance('soon');
  // @ts-expect-error
  columns.newGame(1, 0).score.length;
  // @ts-expect-error
  welltrix.newGame(1, 1, 1).score.length;
  // @ts-expect-error
  tworld.readLevelSet(new Uint8Array()).ruleset = 'ms';
  // @ts-expect-error
  startMachine('columns');
}
console.log(typeof mount, columns.newGame(1, 0).score, welltrix.newGame(1, 1, 1).score, typeof tworld.startReplay);
`;

const scratch = mkdtempSync(join(tmpdir(), 'overscan-package-'));

async function checkInstalled(name, source) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  writeFileSync(join(folder, 'program.js'), PROGRAM);
  run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', source);

  assert.equal(run(folder, 'node', 'program.js'), 'function 0 0 function\n');
  run(folder, tool('tsc'), '--noEmit', '--strict', '--allowJs', '--checkJs', '--module', 'nodenext', 'program.js');
  const command = join(folder, 'node_modules/.bin/overscan');
  assert.match(run(folder, command, 'tworld', '-S', '.', '-sp', 'Overscan.dat'), /Total Score/);
  for (const words of [[], ['columns'], ['welltrix'], ['tworld', '-S', '.']]) await checkServes(folder, command, words);
  console.log(`Installed from its ${name}: the command and the entries work.`);
  return folder;
}

async function checkServes(cwd, command, words) {
  const ending = await serving(cwd, command, [...words, '--no-open', '--port=0'], async (address) => {
    const [, script] = /src="(.+?\.js)"/.exec(await (await fetch(address)).text());
    assert.equal((await fetch(new URL(script, address))).status, 200);
  });
  assert.deepEqual(ending, [0, null]);
}

try {
  // A copy has what is not yet committed too, and nothing that an earlier build has left.
  const copy = join(scratch, 'source');
  const filter = (path) => !['.git', 'node_modules', 'dist'].includes(relative(ROOT, path));
  cpSync(ROOT, copy, { recursive: true, filter });
  run(copy, 'git', 'init');
  run(copy, 'git', 'add', '.');
  run(
    copy,
    'git',
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.com',
    'commit',
    '--no-gpg-sign',
    '-m',
    'Copy',
  );

  run(copy, 'npm', 'ci', '--prefer-offline', '--no-audit');
  assert(!readdirSync(copy).includes('dist'), 'npm ci should not build');
  const tarball = join(copy, JSON.parse(run(copy, 'npm', 'pack', '--json'))[0].filename);
  console.log(run(copy, tool('publint'), '--strict', tarball).trim());
  const project = await checkInstalled('tarball', tarball);
  checkContents(project);
  await checkExamples(project);
  checkReactTypes(project);
  await checkInstalled('git URL', `git+${pathToFileURL(copy).href}`);
} finally {
  rmSync(scratch, { recursive: true });
}
