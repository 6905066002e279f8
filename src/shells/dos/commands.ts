/** What each command line at the DOS prompt does. None writes or removes a file. */
import { linesOfFile, VERSION } from '../../system/index.ts';
import type { Call, CommandConsole, Dialect, Manifest, Room, System } from '../../system/index.ts';
import { dir } from './dir.ts';
import { dosPath, Drive, splitPath } from './drive.ts';
import { columnsOf, LINES, modeCommand } from './mode.ts';

type Answer = string[] | Call | Promise<string[]>;

const HELP: Readonly<Record<string, string>> = {
  CD: 'Changes the directory',
  CLS: 'Clears the screen',
  DIR: 'Lists files: /W wide, /P paged',
  ECHO: 'Prints a message',
  HELP: 'Prints this list',
  MODE: 'CO80, CO40, MONO or a mode',
  TYPE: 'Prints a file',
  VER: 'Prints the version',
};

/** A switch, a quoted name, or any other word. */
const WORD = /\/[^\s/]*|(?:"[^"]*"?|[^\s/",;=])+/g;

export class Commands implements Dialect {
  readonly spacesOutput = true;

  constructor(
    private readonly system: System,
    private readonly programs: () => Manifest[],
    private readonly console: () => CommandConsole,
  ) {}

  prompt(): string {
    return `${dosPath(this.console().state.folder)}>`;
  }

  room(): Room {
    return { columns: columnsOf(this.system.mode()), rows: LINES };
  }

  beep(): void {
    this.system.play({ tune: [[896, 60]] });
  }

  run(line: string): Answer {
    const [, path, rest] = /^((?:c:)?(?:\.?\\)?[\w-]*(?:\.exe\b)?)(.*)$/is.exec(line)!;
    const name = splitPath(path)[1].toLowerCase();
    const program = this.programs().find(({ id }) => name === id || name === `${id}.exe`);
    if (/^[^"]*[<>]/.test(rest)) return ['Access denied'];
    if (program && /^($|[\s/])/.test(rest)) return this.console().callOf(program.id, rest);
    if (/^c:$/i.test(line)) return [];
    if (/^[ab]:$/i.test(line)) return [`Not ready reading drive ${line[0].toUpperCase()}`];
    if (/^\w:$/.test(line)) return ['Invalid drive specification'];
    return this.#builtIn(path.toUpperCase().replace('CHDIR', 'CD'), rest);
  }

  /** The first word may be a program or a command, and any other a file. */
  async completions(start: string): Promise<string[]> {
    const word = [...start.matchAll(/(?:"[^"]*"?|[^\s"])*/g)].find(
      (match) => match.index + match[0].length === start.length,
    )![0];
    const before = start.slice(0, start.length - word.length);
    const [folderPath, typed] = splitPath(word.replaceAll('"', ''));
    const startsSo = (name: string): boolean => name.toLowerCase().startsWith(typed.toLowerCase());
    if (!before.trim())
      return [...this.programs().map(({ id }) => id.toUpperCase()), ...Object.keys(HELP)].filter(startsSo);
    const drive = await this.#drive();
    const folder = drive.find(folderPath);
    return (folder?.isFolder ? drive.entries(folder.path) : [])
      .filter(({ name, isFolder }) => startsSo(name) && (isFolder || !/^\s*(cd|chdir)\b/i.test(before)))
      .map(({ name, short }) => folderPath + (/[\p{C}"]/u.test(name) ? short : name))
      .map((whole) => before + (/[\s,;=<>|]/.test(whole) ? `"${whole}"` : whole));
  }

  #builtIn(command: string, rest: string): Answer {
    if (!Object.hasOwn(HELP, command)) return ['Bad command or file name'];
    if (command === 'ECHO') return [rest.trim() ? rest.slice(1) : 'ECHO is on'];
    const all = Array.from(rest.match(WORD) ?? [], (word) => word.replaceAll('"', ''));
    const words = all.filter((word) => !word.startsWith('/'));
    const switches = all.filter((word) => word.startsWith('/')).map((word) => word.toUpperCase());
    const unknown = switches.find((word) => command !== 'DIR' || !['/W', '/P'].includes(word));
    if (unknown) return [unknown === '/?' ? HELP[command] : `Invalid switch - ${unknown}`];
    const extra = words.at(['CLS', 'VER'].includes(command) ? 0 : 1);
    if (extra !== undefined) return [`Too many parameters - ${extra}`];
    const [{ state }, [word]] = [this.console(), words];
    switch (command) {
      case 'CD':
        return word ? this.#changeFolder(word) : [dosPath(state.folder)];
      case 'CLS':
        state.lines = [];
        return [];
      case 'DIR':
        if (switches.includes('/P')) this.console().page();
        return this.#drive().then((drive) =>
          dir(drive, word ?? '', switches.includes('/W'), columnsOf(this.system.mode())),
        );
      case 'MODE': {
        const answer = modeCommand(word, this.system.mode());
        // Setting a mode clears the screen.
        if ('mode' in answer) state.lines = [];
        return answer;
      }
      case 'TYPE':
        return word ? this.#type(word) : ['Required parameter missing'];
      case 'VER':
        return ['', `Overscan DOS Version ${VERSION}`];
      default:
        return this.#help();
    }
  }

  async #changeFolder(path: string): Promise<string[]> {
    const entry = (await this.#drive()).find(path);
    if (!entry?.isFolder) return ['Invalid directory'];
    this.console().state.folder = entry.path;
    return [];
  }

  async #type(path: string): Promise<string[]> {
    const drive = await this.#drive();
    const entry = drive.find(path);
    if (entry) return entry.isFolder ? ['Access denied'] : linesOfFile(entry.path, await drive.read(entry.path));
    return [`${drive.find(splitPath(path)[0])?.isFolder ? 'File' : 'Path'} not found - ${path.toUpperCase()}`];
  }

  #help(): string[] {
    const row = (name: string, help: string): string => `${name.padEnd(8)} ${help}`;
    const games = this.programs().map(({ id, title, example }) =>
      row(id.toUpperCase(), example ? `Try ${id.toUpperCase()} ${example}` : title),
    );
    const keys = ['Tab completes a name, and ↑ recalls.', 'PgUp looks back, and | MORE pages.'];
    return ['', ...games, '', ...Object.entries(HELP).map(([name, help]) => row(name, help)), '', ...keys];
  }

  #drive(): Promise<Drive> {
    return Drive.open(this.system.disk, this.programs(), this.console().state.folder);
  }
}
