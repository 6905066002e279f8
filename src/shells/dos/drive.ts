/** Drive C: the player's disk, with a program for each game in its root. It only reads. */
import { entriesIn, walk, type Disk, type FileEntry, type Manifest } from '../../system/index.ts';
import { byShortName, withShortNames, type DosEntry } from './names.ts';

export const dosPath = (path: string): string => `C:\\${path.replaceAll('/', '\\').toUpperCase()}`;

const programFile = ({ id }: Manifest): string => `${id.toUpperCase()}.EXE`;

export class Drive {
  private constructor(
    private readonly disk: Disk,
    private readonly programs: readonly Manifest[],
    private readonly paths: readonly string[],
    private readonly folder: string,
  ) {}

  /** The drive as it is now, seen from a folder. */
  static async open(disk: Disk, programs: readonly Manifest[], folder: string): Promise<Drive> {
    return new Drive(disk, programs, [...programs.map(programFile), ...(await disk.list())], folder);
  }

  /** What a path leads to, by long names or short ones. */
  find(path: string): FileEntry | undefined {
    const [, drive = 'C', rest] = /^(?:(\w):)?(.*)$/s.exec(path)!;
    if (drive.toUpperCase() !== 'C') throw new Error('Invalid drive specification');
    const names = rest.split('\\').filter((name) => name !== '' && name !== '.');
    return walk(this.paths, rest.startsWith('\\') ? '' : this.folder, names, byShortName);
  }

  entries(folder: string): DosEntry[] {
    return withShortNames(entriesIn(this.paths, folder));
  }

  /** A program's file holds only a description of its game. */
  async read(path: string): Promise<Uint8Array> {
    const program = this.programs.find((each) => programFile(each) === path);
    const bytes = program
      ? new TextEncoder().encode(`MZ ${program.title}\r\n${program.blurb}`)
      : await this.disk.read(path);
    return bytes ?? new Uint8Array();
  }
}

/** A path's folder, as it was typed, and its last name. */
export function splitPath(path: string): [folder: string, name: string] {
  const name = /[^\\:]*$/.exec(path)![0];
  return [path.slice(0, path.length - name.length), name];
}
