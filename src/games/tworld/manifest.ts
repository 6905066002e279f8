import { LIMITS, type Importer, type Manifest } from '../../system/index.ts';

const loadSetImporter = async (): Promise<Importer> => (await import('./importing/sets.ts')).setImporter;

export const manifest: Manifest = {
  id: 'tworld',
  title: 'Tile World',
  platform: 'MS and Lynx',
  prompt: '$ tworld',
  example: '-p Overscan.dat 12',
  blurb:
    'Collect the chips and reach the exit, past doors, water, ice and monsters. Thirty levels are built in, and the ' +
    'first ten teach the rest. Hold Z to rewind a mistake. Drop your own level sets and solutions on the page to ' +
    'play those, exactly as the MS or Lynx rules have it.',
  folders: ['sets', 'data', 'res', 'save'],
  paths: ['save/init'],
  fileKinds: [
    { pattern: /\.(dat|ccl)$/i, folder: 'sets', otherFolder: 'data', loadImporter: loadSetImporter },
    { pattern: /\.dac$/i, folder: 'sets', limit: LIMITS.text, namesOthers: true, loadImporter: loadSetImporter },
    { pattern: /\.c2[mg]$/i, loadImporter: async () => (await import('./importing/sets.ts')).unplayableImporter },
    {
      pattern: /\.tws$/i,
      folder: 'save',
      isImportedLast: true,
      loadImporter: async () => (await import('./importing/solutions.ts')).solutionImporter,
    },
    {
      pattern: /\.bmp$/i,
      folder: 'res',
      limit: LIMITS.bitmap,
      loadImporter: async () => (await import('./importing/bitmaps.ts')).bitmapImporter,
    },
    { pattern: /\.wav$/i, folder: 'res', sharedUnlessWith: 'rc' },
    { pattern: /^rc$/i, folder: 'res', limit: LIMITS.text, namesOthers: true },
    { pattern: /^unslist\.txt$/i, folder: 'res', otherFolder: 'save', limit: LIMITS.text },
    { pattern: /^init$/i, limit: LIMITS.text },
  ],
  load: async () => (await import('./game.ts')).tileWorld,
};
