/** The disk that Tile World plays from: the site's own, or the real files when `overscan edit` serves the page. */
import { openStorage } from '../../../browser/runner/storage.ts';
import { CommandStore } from '../../served/command-store.ts';
import { openDisk, type GameDisk } from '../../../system/disk.ts';
import { request } from '../../served/request.ts';
import { PATH_UNDER_TOKEN } from '../../token.ts';

/** `overscan edit` serves the Workshop at its root, and the site has it in a folder. */
export const EDITS_REAL_FILE = PATH_UNDER_TOKEN === '';

export async function gameDisk(): Promise<GameDisk> {
  return openDisk(EDITS_REAL_FILE ? new CommandStore() : await openStorage('overscan'));
}

/** The path on that disk of the one file that `overscan edit` may write. */
export async function realFilePath(): Promise<string> {
  return (await (await request('launch')).json()) as string;
}
