import { LIMITS, type Importer, type Manifest } from '../../system/index.ts';
import type { LOADERS } from './importing/index.ts';
import { PICTURE } from './picture.ts';

const loader = (name: keyof typeof LOADERS) => async (): Promise<Importer> =>
  (await import('./importing/index.ts')).LOADERS[name]();

export const manifest: Manifest = {
  id: 'tworld',
  title: 'Tile World',
  platform: 'MS and Lynx',
  prompt: '$ tworld',
  example: '-p Overscan.dat 12',
  blurb:
    'Collect the chips and reach the exit, past doors, water, ice and monsters. Sixty levels are built in, and the ' +
    'first ten teach the rest. Hold Z to rewind a mistake. Drop your own level sets and solutions on the page to ' +
    'play those, exactly as the MS or Lynx rules have it.',
  picture: PICTURE,
  loadReporter: async () => (await import('./reports/reporter.ts')).reporter,
  folders: ['sets', 'data', 'res', 'save'],
  paths: ['save/init'],
  fileKinds: [
    { pattern: /\.(dat|ccl)$/i, folder: 'sets', otherFolder: 'data', loadImporter: loader('sets') },
    { pattern: /\.dac$/i, folder: 'sets', limit: LIMITS.text, namesOthers: true, loadImporter: loader('sets') },
    { pattern: /\.ccx$/i, folder: 'sets', otherFolder: 'data', limit: LIMITS.text },
    { pattern: /\.c2[mg]$/i, loadImporter: loader('unplayable') },
    {
      pattern: /\.tws$/i,
      folder: 'save',
      isImportedLast: true,
      loadImporter: loader('solutions'),
    },
    {
      pattern: /\.bmp$/i,
      folder: 'res',
      limit: LIMITS.bitmap,
      loadImporter: loader('bitmaps'),
    },
    { pattern: /\.wav$/i, folder: 'res', sharedUnlessWith: 'rc' },
    { pattern: /^rc$/i, folder: 'res', limit: LIMITS.text, namesOthers: true },
    { pattern: /^unslist\.txt$/i, folder: 'res', otherFolder: 'save', limit: LIMITS.text },
    { pattern: /^init$/i, limit: LIMITS.text },
  ],
  loadPiece: async () => (await import('./piece.ts')).PIECE,
};
