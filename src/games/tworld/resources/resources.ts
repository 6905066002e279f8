import type { Recording, Rgb } from '../../../system/index.ts';
import type { TileSet } from '../art/tile-set.ts';
import type { UnsolvableList } from '../files/unsolvable-list.ts';
import type { SoundName } from '../rules/sounds.ts';
import type { OwnFont } from './own-font.ts';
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
  readonly font?: OwnFont;
  /** Background, text, bold text and dim text. */
  readonly colours?: readonly Rgb[];
  readonly sounds?: ReadonlyMap<SoundName, Recording>;
}

export interface Resources {
  readonly themes: Readonly<Record<Section, Theme>>;
  readonly unsolvable?: UnsolvableList;
}
