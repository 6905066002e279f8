/** A valid file of each kind. */
import { zipSync } from 'fflate';
import { encodeMoves } from '../../src/games/tworld/files/move-encoding.ts';
import { writeTooltypes } from '../../src/games/welltrix/files/icon.ts';
import { diskFont } from '../support/amiga-font.ts';
import { soundFile } from '../support/sound-files.ts';
import { bmpFile, indexedBmp } from '../tworld/support/bitmaps.ts';
import * as files from '../tworld/support/files.ts';

const { field, latin1, u16, u32, utf8 } = files;
const noise = (length: number): number[] => Array.from({ length }, (_, at) => (at * 37) & 255);

const LEVELS = [
  files.levelRecord({ map: ['@.E'], fields: field(7, latin1('A hint\0')) }),
  files.levelRecord({
    number: 2,
    seconds: 0,
    map: ['@?k.D_v', '.B~*^o.', '......E'],
    fields: [...field(4, [1, 1, 2, 2, 0].flatMap(u16)), ...field(5, [1, 0, 5, 1].flatMap(u16)), ...field(10, [5, 1])],
  }),
  files.levelRecord({ number: 3, fields: field(9, latin1('Zoë\0')) }),
];

/** In every form that a move can take. */
const MOVES = [0, 4, 8, 12, 40, 41, 3000, 3002].map((tick, at) => ({ tick, code: [8, 8, 4, 4, 12, 200, 1, 0][at] }));

const RECORDS = [
  files.nameRecord('Test.dat'),
  files.solutionRecord(1),
  files.solutionRecord(2, { ticks: 3010, moves: [...encodeMoves(MOVES)] }),
  files.passwordRecord(3),
];

export const DATS = [files.datFile(LEVELS, 'ms'), files.datFile(LEVELS, 'lynx')];
export const TWS = files.twsFile(RECORDS);

export const DAC =
  'file = Test.dat\n# Zoë\nname=Mine\nruleset=lynx\nlastlevel=2\nusepasswords=no\nfixlynx=y\nmessages=story.txt\n';
export const RC =
  'Font = font.bmp\nTextColor=#CCCCCC\nUnsolvableList=unslist.txt\n[MS]\nTileImages=tiles.bmp\n[Lynx]\nBombSound=a.wav\n';
export const STORY = '# Told by Zoë\n[-1]\nOnce upon  \na time.\n\nThen more.\n[1]\nWell done.\n[ +2 ]\nThe end.\n';
export const INIT = 'initial-levelset=Test.dat\nvolume=6\nother=kept\n';
export const UNSOLVABLE = '# A list\n[Test.dat]\n1: 0199 305B949A: no way in\n2: 01BE437D7D95\n1: ok\n';
export const SCORES = '24680    Wolfgang Amadeus\n18420\tZoë Müller\n9100 jsmith\n9100 JSmith\nnot a score\n20 Bo\n';
export const TOOLTYPES =
  'COLOR0=102030 LEVEL=2 SPEED = 3 MOVE=CLOCK (NEXT=OFF) VOLUME=9 FONT="Thin/8" SCOREFILE=S:Top\n' +
  "SOUND_DROP=a.iff SOUND_OVER='SYS:a.wav' VERBOSE WINDOW=CON:10/20/200/60/Log";

const PALETTE = [0x000000, 0xffffff, 0xff00ff, 0x808080, 0x2041c2];

export const BMPS = [
  ...[1, 4, 8, 16, 24, 32].map((bits) => ({ bits, data: noise(96) })),
  { bits: 32, compression: 3, data: noise(96) },
  { bits: 8, compression: 1, data: [2, 2, 1, 1, 0, 0, 0, 3, 0, 1, 2, 0, 0, 1] },
  { bits: 4, compression: 2, data: [0, 3, 0x22, 0x10, 0, 0, 0, 2, 1, 0, 2, 0x12, 0, 1] },
].map((format) => bmpFile({ width: 5, height: 4, palette: PALETTE, ...format }));

export const gridSheet = (columns: number, side = 4): Uint8Array =>
  indexedBmp(columns * side, 16 * side, PALETTE, (x, y) => (x + 3 * y) % 5);

/** Each band's height, and the widths of its entries, in tiles of 4 pixels. */
const BANDS: readonly (readonly [number, number[]])[] = [
  [1, [1, 4, 2, ...Array(27).fill(1)]],
  [1, Array(30).fill(1)],
  [2, [16, 8, 2, 1]],
  [1, [4, 2, 1, 1, 1, 1, 1, 1]],
  [3, [3, 6, 12]],
];

function animatedSheet(): Uint8Array {
  const rows = BANDS.flatMap(([down, widths]) => {
    const marks = widths.reduce((all, across) => [...all, all.at(-1)! + 4 * across], [0]);
    const guide = (x: number): number => (marks.includes(x) ? 1 : 2);
    return [guide, ...Array.from({ length: 4 * down }, (_, y) => (x: number) => (x === 0 ? 2 : (x + y) % 5))];
  });
  const indexAt = (x: number, y: number): number => rows[y]?.(x) ?? Number(x > 0) + 1;
  return indexedBmp(4 * 34 + 1, rows.length + 1, PALETTE, indexAt);
}

export const SHEETS = { small: gridSheet(7), masked: gridSheet(13), large: animatedSheet() };

/** Two rows of 48 glyphs, each 3 by 6. */
export const FONT_SHEET = indexedBmp(193, 14, PALETTE, (x, y) =>
  y % 7 === 0 ? Number(x % 4 === 0) : x === 0 ? 0 : (x + y) % 3,
);

const bigEndian = (value: number): number[] => u32(value).toReversed();

function chunked(form: string, kind: string, size: typeof u32, chunks: Record<string, number[]>): Uint8Array {
  const body = Object.entries(chunks).flatMap(([id, bytes]) => [...latin1(id), ...size(bytes.length), ...bytes]);
  return Uint8Array.from([...latin1(form), ...size(body.length + 4), ...latin1(kind), ...body]);
}

export const WAVS = [
  [1, 1, 8],
  [1, 2, 16],
  [3, 1, 32],
  [0xfffe, 2, 24],
].map(([coding, channels, bits]) => {
  const format = [...u16(coding), ...u16(channels), ...[22050, 0].flatMap(u32), ...[0, bits, 22, 0].flatMap(u16)];
  return chunked('RIFF', 'WAVE', u32, { 'fmt ': [...format, 0, 0, 0, 0, 1, 0], LIST: [1], data: noise(96) });
});

export const CODED_WAVS = [
  ...[
    'ima-mono',
    'ima-stereo',
    'microsoft-mono',
    'microsoft-stereo',
    'microsoft-extensible',
    'rifx-24',
    'float-64',
  ].map((name) => soundFile(`${name}.wav`)),
  ...[6, 7].map((law) => WAVS[0].with(20, law)),
];

/** Formats that are known only by their frames. */
export const STREAMS = ['untagged.mp3', 'sound.mp2', 'adts.aac', 'sound.ac3'].map(soundFile);

export const IFFS = [0, 1].map((packing) =>
  chunked('FORM', '8SVX', bigEndian, {
    VHDR: [...[8, 8, 0].flatMap(bigEndian), 0x20, 0xab, 2, packing, ...bigEndian(0x1_0000)],
    CHAN: bigEndian(packing ? 2 : 6),
    BODY: noise(96),
  }),
);

export const ICON = writeTooltypes(undefined, ['LEVEL=2', '(SPEED=3)', 'FONT=Thin/8', 'SOUND_DROP=a.iff', 'VERBOSE']);
export const DISK_FONT: Record<string, Uint8Array> = diskFont('Thin');

export const ZIPS = ([0, 6] as const).map((level) =>
  zipSync(
    { 'pack/sets/Test.dac': utf8(DAC), 'pack/data/': {}, 'Zoë.dat': DATS[0], '__MACOSX/._x': TWS },
    { level, mtime: '1990-06-01' },
  ),
);
