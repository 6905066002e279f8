// What a project finds in the installed package besides its code.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { run, tool } from './programs.mjs';

const COMPONENT = `
import { useRef } from 'react';
import type { OverscanGame } from 'overscan';
import 'overscan';

export function Arcade() {
  const game = useRef<OverscanGame>(null);
  return <overscan-game ref={game} game="columns" adapter="cga" kiosk={45} style={{ width: 640 }} controls />;
}
// @ts-expect-error
export const mistake = <overscan-game adapter="svga" />;
`;

const WITH_LISTENER = `${COMPONENT}
export const heard = <overscan-game onoverscan-record={({ detail }) => detail.name.length} />;
`;

export function checkContents(project) {
  const require = createRequire(join(project, 'program.js'));
  const folder = dirname(require.resolve('overscan/package.json'));
  for (const name of ['overscan.js', 'overscan.classic.js', 'iframe.html']) require.resolve(`overscan/embed/${name}`);
  const { modules } = require(join(folder, require('overscan/package.json').customElements));
  assert.equal(modules[0].declarations[0].tagName, 'overscan-game');
  assert(existsSync(join(folder, modules[0].path)));

  const pages = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) =>
    /^(?!dist|node_modules).*\.md$/.test(path),
  );
  assert(pages.includes('README.md') && pages.includes('docs/embedding.md'));
  for (const page of pages) {
    const prose = readFileSync(join(folder, page), 'utf8').replace(/```.*?```|`[^`\n]*`/gs, '');
    for (const [, link] of prose.matchAll(/(?:\]\(|src=")(?!https?:|#)([^)"#]+)/g))
      assert(existsSync(join(folder, dirname(page), link)), `${page} links to ${link}, which is not in the package`);
  }
  console.log(`Its embed files and manifest resolve, and so do the links of its ${pages.length} pages.`);
}

export function checkReactTypes(project) {
  for (const [version, source] of [
    [18, COMPONENT],
    [19, WITH_LISTENER],
  ]) {
    writeFileSync(join(project, 'arcade.tsx'), source);
    run(project, 'npm', 'install', '--prefer-offline', '--no-audit', `@types/react@${version}`);
    run(project, tool('tsc'), '--noEmit', '--strict', '--jsx', 'react-jsx', '--module', 'nodenext', 'arcade.tsx');
  }
  console.log('The element has its types in React 18 and 19.');
}
