/** What there is to play behind a game: its own piece, and the modules on the disk. */
import { kindOf } from '../../games/file-kinds.ts';
import { manifestOf } from '../../games/manifests.ts';
import type { Disk, GameDisk } from '../../system/disk.ts';
import { MODULE_FILE_KIND } from '../../system/music/file-kind.ts';
import { readModule } from '../../system/music/read-module.ts';
import type { Song } from '../../system/sound/music-driver.ts';

/** A tune is named by the path of its module, or by this. */
export const GAMES_OWN = '';

export interface Tune {
  readonly song: Song;
  /** What the player is told of it. */
  readonly caption: string;
}

const isModule = (path: string): boolean => kindOf(path) === MODULE_FILE_KIND;

/** The player's modules in the order of their names, and then the game's own piece if it has one. */
export async function listTunes(disk: Disk, game: string): Promise<string[]> {
  const modules = (await disk.list()).filter(isModule).toSorted();
  return manifestOf(game).loadPiece ? [...modules, GAMES_OWN] : modules;
}

/** The first module that the page names in `files`. */
export function pagesTune({ supplied }: GameDisk): string | undefined {
  return supplied.map(({ path }) => path).find(isModule);
}

/** Rejects with an error that names the file, if it cannot be played. */
export async function loadTune(name: string, disk: Disk, game: string): Promise<Tune> {
  if (name !== GAMES_OWN) {
    const fileName = name.replace(/.*\//, '');
    const module = readModule((await disk.read(name)) ?? new Uint8Array(), fileName);
    return { song: { module }, caption: module.title ? `${module.title} (${fileName})` : fileName };
  }
  const [piece, { moduleFileOf, speakerPartOf }] = await Promise.all([
    manifestOf(game).loadPiece!(),
    import('../../system/music/compile.ts'),
  ]);
  const song = { module: readModule(moduleFileOf(piece), piece.title), speakerPart: speakerPartOf(piece) };
  return { song, caption: `${piece.title}. ${piece.credit}` };
}
