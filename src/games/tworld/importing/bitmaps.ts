/** Bitmaps from elsewhere. Tile World finds a tile sheet by its name, so one under another name is offered for use. */
import { keepAside, pathKey, readLegacyLines, writeLines } from '../../../system/index.ts';
import type { Batch, GameDisk, Importer, ImportQuestion } from '../../../system/index.ts';
import { baseName } from '../files/level-set.ts';
import { readBmpHeader } from '../resources/bmp.ts';
import { readResourceFile } from '../resources/rc.ts';
import { readTiles } from '../resources/read-resources.ts';

const RC = 'res/rc';
const USUAL = { tileimages: 'tiles.bmp', font: 'font.bmp' };
const MOST_OFFERED = 6;

export const bitmapImporter: Importer = {
  add: async ({ bytes }) => void readBmpHeader(bytes),
  finish,
};

async function finish({ disk, ask }: Batch, paths: readonly string[]): Promise<string[]> {
  const [tiles, fonts] = [await namesOf('tileimages', disk), await namesOf('font', disk)];
  const isIn = (names: readonly string[], path: string): boolean => names.includes(pathKey(baseName(path)));
  const unused = paths.filter((path) => !isIn([...tiles, ...fonts], path));
  const sheets: string[] = [];
  for (const path of unused) if (isTileSheet(await disk.read(path))) sheets.push(path);

  // A batch that brings the sheet that is in use has made the choice already.
  const offered = paths.some((path) => isIn(tiles, path)) ? [] : sheets.slice(0, MOST_OFFERED);
  const answer = offered.length > 0 && ask ? await ask(questionAbout(offered)) : 0;
  const chosen = answer > 0 ? offered[answer - 1] : undefined;
  const describe = (path: string): string =>
    sheets.includes(path)
      ? `${baseName(path)} is a tile sheet, and is not in use: add it as ${tiles[0]}, or name it in ${RC}.`
      : `${baseName(path)} is not in use: it is not a tile sheet, and ${RC} does not name it as the font.`;
  return [
    ...(chosen ? [await use(chosen, tiles, disk)] : []),
    ...unused.filter((path) => path !== chosen).map(describe),
  ];
}

function questionAbout(sheets: readonly string[]): ImportQuestion {
  return {
    heading: 'Use these tiles?',
    text: 'Tile World can draw its levels with a tile sheet that you have added.',
    answers: [
      { label: 'Keep the present tiles', effect: 'The sheet is only put on the disk.' },
      ...sheets.map((path) => ({ label: `Use ${baseName(path)}`, effect: 'It is used under both rulesets.' })),
    ],
  };
}

/** The sheet is copied to the usual name or, if `rc` gives another, is named there. The file that changes is kept. */
async function use(sheet: string, present: readonly string[], disk: GameDisk): Promise<string> {
  const isUsual = present.every((name) => name === USUAL.tileimages);
  const path = isUsual ? `res/${USUAL.tileimages}` : RC;
  const old = await disk.read(path);
  const keptAs = old && (await keepAside(disk, path, old));
  const bytes = isUsual
    ? await disk.read(sheet)
    : writeLines([...readLegacyLines(RC, old!), '[All]', `TileImages=${baseName(sheet)}`]);
  await disk.write(path, bytes!);
  const how = `${baseName(sheet)} is now in use, ${isUsual ? 'as' : 'by a line in'} ${path}.`;
  return keptAs ? `${how} The one before is kept as ${keptAs}.` : how;
}

/** The names, in lower case, under which Tile World looks for a resource. */
async function namesOf(resource: keyof typeof USUAL, disk: GameDisk): Promise<string[]> {
  const bytes = await disk.read(RC);
  const values = bytes && readResourceFile(RC, bytes).values;
  return (['ms', 'lynx', 'all'] as const)
    .flatMap(
      (section) => values?.[section].get(resource) ?? (section === 'all' && resource !== 'font' ? [] : USUAL[resource]),
    )
    .flatMap((value) => [value, value.split(/\s/)[0]])
    .map((name) => baseName(name).toLowerCase());
}

function isTileSheet(bytes: Uint8Array | undefined): boolean {
  try {
    return bytes !== undefined && Boolean(readTiles(bytes));
  } catch {
    return false;
  }
}
