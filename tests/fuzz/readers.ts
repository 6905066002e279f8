/** Each reader by itself, with what is then done with its result. */
import assert from 'node:assert/strict';
import { readOptions as readSwitches } from '../../src/games/columns/options.ts';
import { parseCommandLine, splitWords } from '../../src/games/tworld/command-line.ts';
import { configureLevelSet, readConfiguration } from '../../src/games/tworld/files/configuration.ts';
import { readLevelSet } from '../../src/games/tworld/files/level-set.ts';
import { readSolutionFile } from '../../src/games/tworld/files/solution-file.ts';
import { readMessages } from '../../src/games/tworld/files/story.ts';
import { readUnsolvableList } from '../../src/games/tworld/files/unsolvable-list.ts';
import { readInitFile } from '../../src/games/tworld/library/init-file.ts';
import { colourAt, readBmp } from '../../src/games/tworld/resources/bmp.ts';
import { readFontSheet } from '../../src/games/tworld/resources/font-sheet.ts';
import { readResourceFile } from '../../src/games/tworld/resources/rc.ts';
import { readTiles } from '../../src/games/tworld/resources/read-resources.ts';
import { startReplay } from '../../src/games/tworld/rules/replay.ts';
import { TILE_COUNT } from '../../src/games/tworld/rules/tiles.ts';
import { readDiskFont, readFontContents } from '../../src/system/amiga/disk-font.ts';
import { readTooltypes } from '../../src/system/amiga/icon.ts';
import { writeTooltypes } from '../../src/games/welltrix/files/icon.ts';
import { readSound } from '../../src/games/welltrix/files/sound-file.ts';
import { eachDot } from '../../src/system/ui/font.ts';
import { TALLEST_FONT, withGapsFilled } from '../../src/games/welltrix/fonts.ts';
import { entriesOfArgs, readOptions } from '../../src/games/welltrix/tooltypes.ts';
import { pathKey } from '../../src/system/disk.ts';
import { placeAmong } from '../../src/games/file-kinds.ts';
import { COMMAND_LINE_LIMIT } from '../../src/system/limits.ts';
import { readScores, writeScores } from '../../src/system/scores/score-file.ts';
import type { Sample } from '../../src/system/sound/sound.ts';
import { readWav } from '../../src/system/sound/wav.ts';
import { PenTooltypes, splitEntries } from '../../src/system/tooltypes.ts';
import { readZip } from '../../src/system/zip.ts';
import type { Dice } from './dice.ts';
import { mutateBytes, mutateText, mutateTextFile } from './mutations.ts';
import * as samples from './samples.ts';
import { target, type Target } from './target.ts';

const SET = readLevelSet(samples.DATS[0], 'Test.dat');
const ACTOR_KINDS = [0x0a, 0x40, 0x44, 0x48, 0x4c, 0x50, 0x54, 0x58, 0x5c, 0x60, 0x6c, 0x70, 0x71, 0x72];

const damaged = (dice: Dice, files: readonly Uint8Array[]): Uint8Array => mutateBytes(dice, dice.pick(files));

/** The sample's words in any order, and mostly damaged as well. */
function commandLine(dice: Dice, sample: string): string {
  const words = sample.split(' ');
  const line = dice.oneIn(2) ? sample : dice.list(dice.size(8), () => dice.pick(words)).join(' ');
  return line === sample || dice.oneIn(2) ? mutateText(dice, line, COMMAND_LINE_LIMIT) : line;
}

function checkSample({ channels, rateHz, volume }: Sample): void {
  assert(channels.every(({ length }) => length > 0 && length <= 131_072));
  assert(rateHz > 0 && rateHz < 28_868 && volume > 0 && volume <= 64);
}

function tileLayout([layout, sheet]: [string, Uint8Array]): Target {
  return target({
    name: `tiles-${layout}`,
    share: 1500,
    read: (dice) => readTiles(mutateBytes(dice, sheet)),
    use(tiles, dice) {
      const colours = tiles.colours(dice.pick([2, 4, 16, 240]));
      const drawn = tiles.reduced(new Map(colours.entries()), dice.pick([6, 12]), dice.pick([3, 12]));
      const actor = { cell: 0, facing: 1 << dice.below(4), distance: dice.below(9), frame: dice.below(12) };
      const sprites = [
        ...dice.list(8, () => drawn.tile(dice.below(TILE_COUNT), dice.pick([undefined, -1, 77]), dice.oneIn(2))),
        ...dice.list(4, () => drawn.actor({ ...actor, kind: dice.pick(ACTOR_KINDS) }, dice.oneIn(2))),
      ];
      assert(colours.every((colour) => colour >= 0 && colour <= 0xffffff));
      for (const { pens, width, height } of sprites) {
        assert(pens.length === width * height && pens.every((pen) => pen < colours.length));
      }
    },
  });
}

export const READERS: readonly Target[] = [
  target({
    name: 'dat',
    share: 111_000,
    read: (dice) => readLevelSet(damaged(dice, samples.DATS), 'Test.dat'),
    use: ({ levels }) =>
      assert(levels.every(({ upper, lower, password }) => upper.length + lower.length + password.length === 2052)),
  }),
  target({
    name: 'dac',
    share: 60_000,
    read: (dice) => readConfiguration(mutateTextFile(dice, samples.DAC), 'Test.dac'),
    use: (configuration) => assert.equal(configureLevelSet(SET, configuration).levels.length, 3),
  }),
  target({
    name: 'tws',
    share: 80_000,
    read(dice) {
      const bytes = mutateBytes(dice, samples.TWS);
      const file = readSolutionFile(bytes, SET);
      return { bytes, file, solutions: SET.levels.map((level) => file.solution(level)) };
    },
    use({ bytes, file, solutions }) {
      assert.deepEqual(file.toBytes(), bytes);
      solutions.forEach((solution, at) => solution && startReplay(SET.levels[at], solution, SET).run(100));
      for (const level of SET.levels) file.unlock(level);
      const again = readSolutionFile(file.toBytes(), SET);
      assert(SET.levels.every((level) => again.isUnlocked(level) && again.ticks(level) === file.ticks(level)));
    },
  }),
  target({ name: 'rc', share: 50_000, read: (dice) => readResourceFile('rc', mutateTextFile(dice, samples.RC)) }),
  target({ name: 'story', share: 40_000, read: (dice) => readMessages('story', mutateTextFile(dice, samples.STORY)) }),
  target({ name: 'init', share: 30_000, read: (dice) => readInitFile('init', mutateTextFile(dice, samples.INIT)) }),
  target({
    name: 'unsolvable',
    share: 50_000,
    read: (dice) => readUnsolvableList([{ name: 'unslist.txt', bytes: mutateTextFile(dice, samples.UNSOLVABLE) }]),
    use: (list) => SET.levels.map((level) => list.reason('Test.dat', level)),
  }),
  target({
    name: 'bmp',
    share: 80_000,
    read: (dice) => readBmp(damaged(dice, samples.BMPS)),
    use(image, dice) {
      const colour = colourAt(image, dice.below(image.width), dice.below(image.height));
      assert(image.pixels.length === image.width * image.height && colour >= 0 && colour <= 0xffffff);
    },
  }),
  ...Object.entries(samples.SHEETS).map(tileLayout),
  target({
    name: 'font-sheet',
    share: 20_000,
    read: (dice) => readFontSheet(readBmp(mutateBytes(dice, samples.FONT_SHEET))),
    use(font) {
      const characters = Array.from({ length: 256 }, (_, code) => String.fromCharCode(code)).filter((each) =>
        font.has(each),
      );
      assert(font.height > 0 && characters.length > 0);
      eachDot(font, characters.join(''), (x, y) => assert(x >= 0 && y >= 0 && y < font.height));
    },
  }),
  target({ name: 'wav', share: 30_000, read: (dice) => readWav(damaged(dice, samples.WAVS)) }),
  target({
    name: 'wav-paula',
    share: 15_000,
    read: (dice) => readSound(damaged(dice, samples.WAVS)),
    use: checkSample,
  }),
  target({
    name: 'wav-codings',
    share: 20_000,
    read: (dice) => readSound(damaged(dice, samples.CODED_WAVS)),
    use: checkSample,
  }),
  target({
    name: 'raw-sound',
    share: 5000,
    read: (dice) => readSound(damaged(dice, samples.STREAMS)),
    use: checkSample,
  }),
  target({ name: '8svx', share: 40_000, read: (dice) => readSound(damaged(dice, samples.IFFS)), use: checkSample }),
  target({
    name: 'info',
    share: 50_000,
    read(dice) {
      const icon = mutateBytes(dice, samples.ICON);
      return { icon, entries: [...readTooltypes(icon), 'SPEED=2'] };
    },
    use({ icon, entries }) {
      assert.deepEqual(readTooltypes(writeTooltypes(icon, entries)), entries);
      readOptions([], entries);
    },
  }),
  target({
    name: 'font-contents',
    share: 20_000,
    read: (dice) => readFontContents(mutateBytes(dice, samples.DISK_FONT['fonts/Thin.font'])),
  }),
  target({
    name: 'disk-font',
    share: 40_000,
    read: (dice) => readDiskFont(mutateBytes(dice, samples.DISK_FONT['fonts/Thin/8'])),
    use: (font) => font.height > TALLEST_FONT || eachDot(withGapsFilled(font), 'Wi 09é←\0', () => {}),
  }),
  target({
    name: 'scores',
    share: 50_000,
    read: (dice) => {
      const scores = readScores(mutateTextFile(dice, samples.SCORES));
      return [scores, readScores(writeScores(scores))];
    },
    use: ([scores, again]) => assert.deepEqual(again.entries, scores.entries),
  }),
  target({
    name: 'zip',
    share: 50_000,
    read: (dice) => readZip(damaged(dice, samples.ZIPS)),
    use: (entries) => entries.map(({ name, folders }) => pathKey(placeAmong(name, folders, 'tworld'))),
  }),
  target({
    name: 'tooltypes',
    share: 30_000,
    read(dice) {
      const text = mutateText(dice, samples.TOOLTYPES, 1_000_000);
      return [new PenTooltypes(text), readOptions(splitEntries(text), [])];
    },
  }),
  target({
    name: 'columns-args',
    share: 30_000,
    read: (dice) => readSwitches(commandLine(dice, 'COLUMNS.EXE /T/s -M /C 3 /c=12 /G')),
  }),
  target({
    name: 'welltrix-args',
    share: 30_000,
    read: (dice) => readOptions(entriesOfArgs(commandLine(dice, 'WellTrix topaz 9 MOVE=CLOCK "LEVEL=2" NEXT')), []),
  }),
  target({
    name: 'tworld-args',
    share: 40_000,
    read: (dice) => parseCommandLine(splitWords(commandLine(dice, `-pqaa -n5 --save-dir="a b" -L 'x' -- A.dat 7 b`))),
  }),
];
