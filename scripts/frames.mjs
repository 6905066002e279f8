// Renews the hashes of the reference frames, and shows how they differ from the committed ones. See docs/testing.md.
import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'vite';
import { savePicture } from './pictures.mjs';

const HASHES = 'tests/frames/hashes.json';
const OUT = 'screenshots/frames';
/** Inside the project, so that the old source finds node_modules. */
const OLD_SOURCE = 'node_modules/.cache/frames';
const [RED, BLACK] = [0xff0000ff, 0xff000000];

const git = (...args) => execFileSync('git', args, { encoding: 'utf8' }).trim();
const nameOf = (game, display, screen) => `${game} / ${display} / ${screen}`;
const save = (name, kind, picture) => savePicture(`${OUT}/${name.replaceAll(/\W+/g, '-')}.${kind}.png`, picture);

/** Every reference frame, as the source under `root` draws it. */
async function* drawAll(root) {
  const source = await createServer({
    root,
    configFile: false,
    server: { middlewareMode: true, ws: false, watch: null },
    optimizeDeps: { noDiscovery: true },
  });
  const { TOURS, DISPLAYS, drawFrames } = await source.ssrLoadModule('/tests/frames/frames.ts');
  for (const tour of TOURS) {
    for (const display of DISPLAYS) {
      for await (const frame of drawFrames(tour, display)) {
        yield { ...frame, game: tour.id, name: nameOf(tour.id, frame.display, frame.screen) };
      }
    }
  }
  await source.close();
}

async function* drawCommit(commit) {
  rmSync(OLD_SOURCE, { recursive: true, force: true });
  mkdirSync(OLD_SOURCE, { recursive: true });
  git('archive', `--output=${OLD_SOURCE}/source.tar`, commit);
  execFileSync('tar', ['-xf', 'source.tar'], { cwd: OLD_SOURCE });
  yield* drawAll(OLD_SOURCE);
  rmSync(OLD_SOURCE, { recursive: true });
}

/** Red on black wherever two pictures differ, with the count of such pixels. */
function difference(before, after) {
  const old = new Uint32Array(before.rgba.buffer);
  const marks = new Uint32Array(after.rgba.buffer).map((pixel, at) => (pixel === old[at] ? BLACK : RED));
  return { ...after, rgba: new Uint8Array(marks.buffer), count: marks.filter((mark) => mark === RED).length };
}

// HEAD may already draw otherwise than its hashes say. The commit that last wrote them does not.
const commit = git('log', '-1', '--format=%h', '--', HASHES);
const committed = new Map(
  Object.entries(JSON.parse(git('show', `${commit}:${HASHES}`))).flatMap(([game, displays]) =>
    Object.entries(displays).flatMap(([display, screens]) =>
      Object.entries(screens).map(([screen, hash]) => [nameOf(game, display, screen), hash]),
    ),
  ),
);

rmSync(OUT, { recursive: true, force: true });
mkdirSync(OUT, { recursive: true });
const hashes = {};
const gone = new Set(committed.keys());
const changed = new Map();
for await (const frame of drawAll('.')) {
  const { game, display, screen, name, hash } = frame;
  ((hashes[game] ??= {})[display] ??= {})[screen] = hash;
  gone.delete(name);
  if (hash === committed.get(name)) continue;
  save(name, 'after', frame);
  if (committed.has(name)) changed.set(name, frame);
  else console.log(`new      ${name}`);
}
writeFileSync(HASHES, `${JSON.stringify(hashes, undefined, 2)}\n`);
for (const name of gone) console.log(`gone     ${name}`);

for await (const before of changed.size > 0 ? drawCommit(commit) : []) {
  const { name } = before;
  if (!changed.has(name)) continue;
  const marks = difference(before, changed.get(name));
  save(name, 'before', before);
  save(name, 'difference', marks);
  console.log(`changed  ${name}: ${marks.count} px`);
}
console.log(`${changed.size} of the ${committed.size} frames of ${commit} changed. Any pictures are in ${OUT}.`);
