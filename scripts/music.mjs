// Writes each game's piece as a module file, for any tracker or player to open.
import { mkdirSync, writeFileSync } from 'node:fs';
import { runnerImport } from 'vite';

const load = async (path) => (await runnerImport(`${import.meta.dirname}/../${path}`)).module;
const { moduleFileOf } = await load('src/system/music/compile.ts');
const { GAME_IDS } = await load('src/games/registry.ts');

mkdirSync('dist/music', { recursive: true });
for (const id of GAME_IDS) {
  const { PIECE } = await load(`src/games/${id}/piece.ts`);
  writeFileSync(`dist/music/${id}.mod`, moduleFileOf(PIECE));
  console.log(`dist/music/${id}.mod: ${PIECE.title}`);
}
