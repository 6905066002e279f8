/** The DIR command, in the layout of DOS 4. */
import { dosPath, splitPath, type Drive } from './drive.ts';
import { matches, type DosEntry } from './names.ts';

/** The disk keeps no dates and has no fixed size, so these only fill their places. */
const [STAMP, FREE_BYTES] = ['12-25-90  12:00p', 21_309_440];
const WIDE_CELLS = 16;

export async function dir(drive: Drive, path: string, isWide: boolean, columns: number): Promise<string[]> {
  const whole = drive.find(path);
  const [folderPath, pattern] = whole?.isFolder ? [path, '*'] : splitPath(path);
  const folder = drive.find(folderPath);
  const volume = ['', ' Volume in drive C is OVERSCAN', ' Volume Serial Number is 1990-0C0A'];
  if (!folder?.isFolder) return [...volume, '', 'Path not found'];
  const dots = (folder.path && /^\*(\.\*?)?$/.test(pattern) ? ['.', '..'] : []).map((name): DosEntry => ({
    name,
    path: name,
    isFolder: true,
    stem: name,
    extension: '',
    short: name,
  }));
  const entries = [...dots, ...drive.entries(folder.path).filter((entry) => matches(entry, pattern))];
  const heading = [...volume, ` Directory of  ${dosPath(folder.path)}`, ''];
  if (entries.length === 0) return [...heading, 'File not found'];
  const lines = isWide
    ? wideLines(entries, Math.floor(columns / WIDE_CELLS))
    : await longLines(drive, entries, columns);
  return [
    ...heading,
    ...lines,
    `${String(entries.length).padStart(9)} File(s)${String(FREE_BYTES).padStart(10)} bytes free`,
  ];
}

const nameOf = ({ stem, extension }: DosEntry): string => `${stem.padEnd(8)} ${extension.padEnd(3)}`;

function wideLines(entries: readonly DosEntry[], across: number): string[] {
  return Array.from({ length: Math.ceil(entries.length / across) }, (_, row) =>
    entries
      .slice(across * row, across * (row + 1))
      .map((entry) => nameOf(entry).padEnd(WIDE_CELLS))
      .join('')
      .trimEnd(),
  );
}

/** A long name follows the time, where there is room. One file is read at a time, since all might not fit in memory. */
async function longLines(drive: Drive, entries: readonly DosEntry[], columns: number): Promise<string[]> {
  const lines: string[] = [];
  for (const entry of entries) {
    const sizeOf = (): Promise<string> =>
      drive.read(entry.path).then(
        ({ length }) => String(length),
        () => '?',
      );
    const size = entry.isFolder ? ' <DIR>'.padEnd(10) : (await sizeOf()).padStart(10);
    const long = columns > 40 && entry.short !== entry.name.toUpperCase() ? `  ${entry.name}` : '';
    lines.push(`${nameOf(entry)}${size} ${STAMP}${long}`);
  }
  return lines;
}
