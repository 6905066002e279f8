/** `overscan edit FILE`: the Workshop on a real level set. It reaches that file and Tile World's solutions alone. */
import { dirname } from 'node:path';
import { readLevelSet } from '../../games/tworld/files/level-set.ts';
import { RealDisk } from '../disk/real-disk.ts';
import { exists, isDirectory, readFile } from '../files.ts';
import { diskRoutes } from '../server/game.ts';
import { sendJson, type Routes } from '../server/http.ts';
import type { ServerOptions } from '../server/options.ts';
import { startServer } from '../server/page-server.ts';
import { visit } from '../server/visit.ts';
import { print } from '../terminal.ts';
import { chooseDirectories } from '../tworld/directories.ts';
import { editLayout } from './layout.ts';

const USUAL_PORT = 1992;

const HELP = [
  'Usage: overscan edit FILE',
  '',
  'Opens a Tile World level set (.dat or .ccl) in the Workshop, or begins a new one. Save writes the file.',
];

export async function runEdit(words: readonly string[], options: ServerOptions): Promise<number> {
  if (words[0] === '-h' || words[0] === '--help') {
    print(HELP);
    return 0;
  }
  if (words.length !== 1 || words[0].startsWith('-')) throw new Error("name one level set: 'overscan edit FILE.dat'");
  const [name] = words;
  if (!/\.(dat|ccl)$/i.test(name)) throw new Error(`${name}: a level set's name must end in .dat or .ccl`);
  if (exists(name)) readLevelSet(readFile(name), name);
  else if (!isDirectory(dirname(name))) throw new Error(`${name}: no such directory`);

  const layout = editLayout(name, chooseDirectories({}));
  const routes: Routes = {
    ...diskRoutes(new RealDisk(layout), () => layout),
    'GET launch': (_, response) => sendJson(response, layout.places[0].path),
  };
  const server = await startServer(
    { folder: 'site/workshop', usualPort: USUAL_PORT, keptByPort: 'your drafts', routes },
    options.port,
  );
  await visit(server.address, options, 'The Workshop is at that address. Ctrl-C ends this command.');
  server.close();
  return 0;
}
