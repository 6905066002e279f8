/** `init` in the save directory: what the player last chose. */
import { readLegacyLines, splitSetting, type GameDisk } from '../../../system/index.ts';

export interface InitFile {
  readonly setName?: string;
  readonly volume?: number;
  readonly showsStories?: boolean;
}

const KEYS = { setName: 'initial-levelset', volume: 'volume', showsStories: 'showstories' } as const;

function split(line: string): [key: string, value: string] {
  const { key, value } = splitSetting(line);
  return [key.toLowerCase(), value];
}

/** Throws an error that names the file if it is not text. */
export function readInitFile(path: string, bytes: Uint8Array | undefined): InitFile {
  const values = new Map(bytes && readLegacyLines(path, bytes).map(split));
  const volume = values.get(KEYS.volume) ?? '';
  const showsStories = values.get(KEYS.showsStories) === '0' ? false : undefined;
  return { setName: values.get(KEYS.setName), volume: /^\d+$/.test(volume) ? Number(volume) : undefined, showsStories };
}

/** The file's other lines stay. Its line ends are Unix's, since Tile World would take a return for part of a name. */
export function saveInInitFile(
  disk: GameDisk,
  path: string,
  name: keyof InitFile,
  value: string | number,
): Promise<void> {
  return disk.update(path, (old) => {
    const lines = old ? readLegacyLines(path, old) : [];
    const setting = `${KEYS[name]}=${value}`;
    if (lines.includes(setting)) return undefined;
    const others = lines.filter((line) => split(line)[0] !== KEYS[name]);
    return new TextEncoder().encode([...others, setting, ''].join('\n'));
  });
}
