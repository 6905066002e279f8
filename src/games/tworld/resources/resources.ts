import type { Recording, Rgb, System } from '../../../system/index.ts';
import type { TileSet } from '../art/tile-set.ts';
import type { UnsolvableList } from '../files/unsolvable-list.ts';
import { pathsIn, type Folders } from '../library/folders.ts';
import type { SoundName } from '../rules/sounds.ts';
import type { SheetFont } from './font-sheet.ts';
import type { Section } from './rc.ts';

export interface CustomTiles {
  /** As many of its colours as there is room for. */
  colours(count: number): Rgb[];
  /** `pens` are the pixel values that may be used, each with its colour. */
  reduced(pens: ReadonlyMap<number, Rgb>, width: number, height: number): TileSet;
}

/** What the player's files replace of our own looks and sounds. */
export interface Theme {
  readonly tiles?: CustomTiles;
  readonly font?: SheetFont;
  /** Background, text, bold text and dim text. */
  readonly colours?: readonly Rgb[];
  readonly sounds?: ReadonlyMap<SoundName, Recording>;
}

export interface Resources {
  readonly themes: Readonly<Record<Section, Theme>>;
  readonly unsolvable?: UnsolvableList;
}

const OUR_OWN: Theme = {};
const NONE: Resources = { themes: { all: OUR_OWN, ms: OUR_OWN, lynx: OUR_OWN } };

/** Most players have none, and never download the code that reads them. */
export async function loadResources(system: Pick<System, 'disk' | 'report'>, folders: Folders): Promise<Resources> {
  const paths = await system.disk.list();
  const hasOwnList = pathsIn(folders.save, paths).some((path) => /\.txt$/i.test(path));
  if (pathsIn(folders.res, paths).length === 0 && !hasOwnList) return NONE;
  return (await import('./read-resources.ts')).readResources(system, folders);
}
