/** The icons in the disk's window: the games, the CLI, and whatever other icons the disk's root has. */
import {
  fitted,
  messageOf,
  readPictures,
  type Disk,
  type IconPicture,
  type Manifest,
  type Rect,
} from '../../system/index.ts';
import { CELL, within, type Desktop } from './desktop.ts';
import { CLI, DISK, SHEET } from './pictures.ts';

export interface Icon {
  readonly name: string;
  /** Its picture, and perhaps another for when it is selected. */
  readonly pictures: readonly IconPicture[];
  readonly program?: Manifest;
  /** Its file, if the disk has one. */
  readonly file?: { readonly path: string; readonly bytes?: Uint8Array; readonly problem?: string };
}

export const DISK_ICON: Icon = { name: 'Overscan', pictures: [DISK] };
export const CLI_ICON: Icon = { name: 'CLI', pictures: [CLI] };

const MOST_FILES = 200;
const [WIDEST, TALLEST, LONGEST_LABEL] = [144, 64, 12];

export async function loadIcons(disk: Disk, programs: readonly Manifest[]): Promise<Icon[]> {
  const paths = (await disk.list()).filter((path) => /^[^/]+\.info$/i.test(path));
  const pathOf = ({ title }: Manifest): string | undefined =>
    paths.find((path) => path.toLowerCase() === `${title}.info`.toLowerCase());
  const games = programs.map(async (program) => ({
    ...(await iconFrom(disk, pathOf(program), program.picture ?? SHEET)),
    name: program.title,
    program,
  }));
  const others = paths
    .filter((path) => !programs.some((program) => pathOf(program) === path) && !/^(cli|overscan)\.info$/i.test(path))
    .slice(0, MOST_FILES)
    .map(async (path) => ({ ...(await iconFrom(disk, path, SHEET)), name: path.replace(/\.info$/i, '') }));
  return [...(await Promise.all(games)), CLI_ICON, ...(await Promise.all(others))];
}

async function iconFrom(disk: Disk, path: string | undefined, usual: IconPicture): Promise<Omit<Icon, 'name'>> {
  if (path === undefined) return { pictures: [usual] };
  try {
    const bytes = (await disk.read(path))!;
    const pictures = readPictures(bytes)
      .filter(({ width, height }) => width > 0 && height > 0)
      .map((picture) => ({
        ...picture,
        width: Math.min(picture.width, WIDEST),
        height: Math.min(picture.height, TALLEST),
      }));
    return { pictures: pictures.length > 0 ? pictures : [usual], file: { path, bytes } };
  } catch (error) {
    return { pictures: [usual], file: { path, problem: messageOf(error) } };
  }
}

export const labelOf = ({ name }: Icon): string => fitted(name, LONGEST_LABEL);

/** The icons lie in rows, on a grid that fits the largest. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  readonly across: number;
  readonly rows: number;
  readonly rowsInView: number;
}

export function gridOf(icons: readonly Icon[], interior: Rect, { isText }: Desktop): Grid {
  const most = (measure: (icon: Icon) => number): number => CELL * Math.ceil(Math.max(...icons.map(measure)) / CELL);
  const width = most((icon) => Math.max(icon.pictures[0].width, CELL * labelOf(icon).length)) + 2 * CELL;
  // A row of characters holds only two rows of a picture's pixels.
  const height = (isText ? 4 * CELL : most(({ pictures }) => pictures[0].height)) + 2 * CELL;
  const across = within(Math.floor(interior.width / width), 1, icons.length);
  const rows = Math.ceil(icons.length / across);
  return { width, height, across, rows, rowsInView: within(Math.floor(interior.height / height), 1, rows) };
}
