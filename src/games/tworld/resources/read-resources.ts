/** Reads what `rc` names. Whatever cannot be used is reported, and gives way to the value for all, and then to ours. */
import { messageOf, readWav, type Recording, type Rgb, type StoredFile, type System } from '../../../system/index.ts';
import { readUnsolvableList, type UnsolvableList } from '../files/unsolvable-list.ts';
import { findFile, type Folders } from '../library/folders.ts';
import { SOUND_NAMES, type SoundName } from '../rules/sounds.ts';
import { readAnimatedSheet } from './animated-sheet.ts';
import { readBmp } from './bmp.ts';
import { readFontSheet } from './font-sheet.ts';
import { OwnFont } from './own-font.ts';
import { COLOUR_NAMES, readResourceFile, type ResourceFile, type Section } from './rc.ts';
import type { CustomTiles, Resources, Theme } from './resources.ts';
import { sheetColours } from './sheet-colours.ts';
import { sheetTiles } from './sheet-tiles.ts';
import { readGridSheet } from './tile-sheet.ts';

type Host = Pick<System, 'disk' | 'report'>;

const DEFAULT_COLOURS = [0x000000, 0xffffff, 0xffff00, 0xc0c0c0];

export async function readResources(host: Host, folders: Folders): Promise<Resources> {
  const reader = new ResourceReader(host, folders);
  await reader.open();
  const themes = { all: await reader.theme('all'), ms: await reader.theme('ms'), lynx: await reader.theme('lynx') };
  const unsolvable = await reader.unsolvableList();
  const faults = [...new Set(reader.faults)];
  if (faults.length > 0)
    host.report(faults.slice(0, 3).join('\n') + (faults[3] ? `\nand ${faults.length - 3} more` : ''));
  return { themes, unsolvable };
}

export function readTiles(bytes: Uint8Array): CustomTiles {
  const image = readBmp(bytes);
  const sheet = image.width % 2 === 1 ? readAnimatedSheet(image) : readGridSheet(image);
  return {
    colours: (count) => sheetColours(sheet, count),
    reduced: (pens, width, height) => sheetTiles(sheet, pens, width, height),
  };
}

const readFont = (bytes: Uint8Array): OwnFont => new OwnFont(readFontSheet(readBmp(bytes)));

function readRecording(bytes: Uint8Array): Recording {
  const recording = readWav(bytes);
  if (recording.rateHz === 0) throw new Error('its sample rate is 0');
  return recording;
}

class ResourceReader {
  readonly faults: string[] = [];
  readonly #host: Host;
  readonly #folders: Folders;
  #rc: ResourceFile['values'] | undefined;
  /** So that a file that both rulesets use is read once. */
  readonly #loaded = new Map<unknown, Map<string, unknown>>();

  constructor(host: Host, folders: Folders) {
    this.#host = host;
    this.#folders = folders;
  }

  async open(): Promise<void> {
    const path = `${this.#folders.res}/rc`;
    try {
      const bytes = await this.#host.disk.read(path);
      const file = bytes && readResourceFile(path, bytes);
      this.#rc = file?.values;
      this.faults.push(...(file?.warnings.slice(0, 100) ?? []));
    } catch (error) {
      this.faults.push(messageOf(error));
    }
  }

  async theme(section: Section): Promise<Theme> {
    const sounds = new Map<SoundName, Recording>();
    for (const name of section === 'all' ? [] : SOUND_NAMES) {
      const recording = await this.#resource(section, `${name}Sound`, readRecording);
      if (recording) sounds.set(name, recording);
    }
    return {
      // The set list, which has no ruleset, keeps our own tiles.
      tiles: section === 'all' ? undefined : await this.#resource(section, 'TileImages', readTiles, 'tiles.bmp'),
      font: await this.#resource(section, 'Font', readFont, 'font.bmp'),
      colours: this.#colours(section),
      sounds,
    };
  }

  async unsolvableList(): Promise<UnsolvableList | undefined> {
    const named = this.#rc?.all.get('unsolvablelist');
    const files = [];
    try {
      for (const folder of [this.#folders.res, this.#folders.save]) {
        const file = await this.#find(folder, named ?? 'unslist.txt');
        if (file) files.push({ name: file.path, bytes: file.bytes });
      }
      if (named && files.length === 0) this.faults.push(`${this.#folders.res}/${named}: no such file`);
      const list = readUnsolvableList(files);
      this.faults.push(...list.warnings.slice(0, 100));
      return list;
    } catch (error) {
      this.faults.push(messageOf(error));
      return undefined;
    }
  }

  #colours(section: Section): Rgb[] | undefined {
    const given = COLOUR_NAMES.map((name) => this.#rc?.[section].get(name.toLowerCase())?.replace('#', ''));
    if (!given.some(Boolean)) return undefined;
    const colours = given.map((hex, at) => (hex ? parseInt(hex.slice(0, 6), 16) : DEFAULT_COLOURS[at]));
    if (colours.lastIndexOf(colours[0]) === 0) return colours;
    this.faults.push(
      `${this.#folders.res}/rc: a text colour is the same as the background, so the colours are not used`,
    );
    return section === 'all' ? undefined : this.#colours('all');
  }

  /** Only a file that `rc` names is missed, and not the `usual` one. */
  async #resource<Value>(
    section: Section,
    name: string,
    read: (bytes: Uint8Array) => Value,
    usual?: string,
  ): Promise<Value | undefined> {
    const loaded = (this.#loaded.get(read) ?? new Map()) as Map<string, Value | undefined>;
    this.#loaded.set(read, loaded);
    for (const named of [section, 'all' as const].map((each) => this.#rc?.[each].get(name.toLowerCase()))) {
      const fileName = named ?? usual;
      if (fileName === undefined) continue;
      if (!loaded.has(fileName)) loaded.set(fileName, await this.#load(fileName, read, named !== undefined));
      if (loaded.get(fileName)) return loaded.get(fileName);
    }
    return undefined;
  }

  async #load<Value>(
    fileName: string,
    read: (bytes: Uint8Array) => Value,
    isNamed: boolean,
  ): Promise<Value | undefined> {
    try {
      const file = await this.#find(this.#folders.res, fileName);
      if (!file && isNamed) throw new Error('no such file');
      return file && read(file.bytes);
    } catch (error) {
      this.faults.push(`${this.#folders.res}/${fileName}: ${messageOf(error)}`);
      return undefined;
    }
  }

  /** Tile World takes a value's first word, but a name with blanks is found too. */
  #find(folder: string, value: string): Promise<StoredFile | undefined> {
    return findFile(this.#host.disk, [folder], [value, value.split(/\s/)[0]]);
  }
}
