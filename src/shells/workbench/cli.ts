/** What each command line in the CLI does. None writes or removes a file. */
import { entriesIn, linesOfFile, walk } from '../../system/index.ts';
import type { Call, CommandConsole, Dialect, FileEntry, Manifest, Room, System } from '../../system/index.ts';
import { DISK_ICON } from './icons.ts';

const SECOND_COLUMN = 33;
const MOST_DUMPED_BYTES = 8000;

export interface CliHost {
  readonly console: CommandConsole;
  /** The cells inside the CLI's window. */
  readonly cliRoom: Room;
  programs(): Manifest[];
  flash(): void;
  closeCli(): void;
}

/** A game's file is named as its title is, if that is its id too. */
const programName = ({ id, title }: Manifest): string => (title.toLowerCase() === id ? title : id);

export class Cli implements Dialect {
  readonly spacesOutput = false;

  constructor(
    private readonly system: System,
    private readonly host: CliHost,
  ) {}

  prompt(): string {
    return '1> ';
  }

  room(): Room {
    return this.host.cliRoom;
  }

  beep(): void {
    this.host.flash();
  }

  run(line: string): string[] | Call | Promise<string[]> {
    const [, first, rest] = /^(\S*)\s*(.*)$/s.exec(line)!;
    const [name, { console }] = [first.replace(/^\w*:/, '').toLowerCase(), this.host];
    const words = Array.from(rest.match(/"[^"]*"?|\S+/g) ?? [], (word) => word.replaceAll('"', ''));
    if (this.host.programs().some(({ id }) => id === name)) return console.callOf(name, rest);
    switch (name) {
      case 'dir':
        return this.#dir(words[0] ?? '');
      case 'cd':
        return words.length > 0 ? this.#changeFolder(words[0]) : [`${DISK_ICON.name}:${console.state.folder}`];
      case 'type':
        return /^(opt [nh])?$/i.test(words.slice(1).join(' ')) && words[0]
          ? this.#type(words[0], words[2])
          : ['Bad arguments'];
      case 'echo':
        return [words.join(' ')];
      case 'endcli':
        this.host.closeCli();
        return ['CLI process 1 ending'];
      case 'help':
      case '?':
        return [
          ...this.host.programs().map((program) => `${programName(program)} ${program.example}`),
          'DIR [drawer], CD [drawer], ECHO text, ENDCLI',
          'TYPE file [OPT N | OPT H]',
        ];
      default:
        return [`Unknown command ${first}`];
    }
  }

  /** A leading colon is the root, and each slash that follows no name is the drawer above. */
  async #find(path: string): Promise<{ paths: string[]; entry: FileEntry | undefined }> {
    const paths = [...this.host.programs().map(programName), ...(await this.system.disk.list())];
    const [, volume, rest] = /^(?:([^:/]*):)?(.*)$/s.exec(path)!;
    const names = rest.split('/').flatMap((name, at, all) => name || (at < all.length - 1 ? '..' : []));
    // FONTS: and S: are the drawers of those names.
    const isRoot = new RegExp(`^(|sys|df0|${DISK_ICON.name})$`, 'i').test(volume ?? '');
    const from = volume === undefined ? this.host.console.state.folder : '';
    return { paths, entry: walk(paths, from, isRoot ? names : [volume, ...names]) };
  }

  async #dir(path: string): Promise<string[]> {
    const { paths, entry } = await this.#find(path);
    if (!entry) return [`Could not get information for ${path}`];
    const entries = (entry.isFolder ? entriesIn(paths, entry.path) : [entry]).toSorted((one, other) =>
      one.name.toLowerCase() < other.name.toLowerCase() ? -1 : 1,
    );
    const files = entries.filter(({ isFolder }) => !isFolder).map(({ name }) => name);
    const across = this.room().columns > 2 * SECOND_COLUMN ? 2 : 1;
    const rows = Array.from({ length: Math.ceil(files.length / across) }, (_, row) =>
      files.slice(across * row, across * (row + 1)),
    );
    return [
      ...entries.filter(({ isFolder }) => isFolder).map(({ name }) => `     ${name} (dir)`),
      ...rows.map(([left, right]) => `  ${right ? `${left} `.padEnd(SECOND_COLUMN) + right : left}`),
    ];
  }

  async #changeFolder(path: string): Promise<string[]> {
    const { entry } = await this.#find(path);
    if (!entry?.isFolder) return [`can't find ${path}`];
    this.host.console.state.folder = entry.path;
    return [];
  }

  async #type(path: string, option = ''): Promise<string[]> {
    const { entry } = await this.#find(path);
    const bytes = entry && !entry.isFolder && (await this.system.disk.read(entry.path));
    if (!bytes) return [`Can't open ${path}`];
    if (/h/i.test(option)) return dump(bytes.subarray(0, MOST_DUMPED_BYTES));
    const lines = linesOfFile(entry.path, bytes);
    return option ? lines.map((line, at) => `${String(at + 1).padStart(5)} ${line}`) : lines;
  }
}

function dump(bytes: Uint8Array): string[] {
  const hex = (value: number, digits: number): string => value.toString(16).toUpperCase().padStart(digits, '0');
  return Array.from({ length: Math.ceil(bytes.length / 16) }, (_, row) => {
    const some = Array.from(bytes.subarray(16 * row, 16 * row + 16));
    const longs = some.map((byte, at) => hex(byte, 2) + (at % 4 === 3 ? ' ' : '')).join('');
    return `${hex(16 * row, 4)}: ${longs.padEnd(39)}${String.fromCharCode(...some).replace(/[^ -~]/g, '.')}`;
  });
}
