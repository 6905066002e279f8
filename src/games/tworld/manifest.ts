import { LIMITS, type Importer, type Manifest } from '../../system/index.ts';

const checkSet: Importer = async ({ name, bytes }) =>
  (await import('./library/importing.ts')).checkSetFile(name, bytes);
const checkBitmap: Importer = async ({ bytes }) => void (await import('./resources/bmp.ts')).readBmpHeader(bytes);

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
  fileKinds: [
    { pattern: /\.(dat|ccl)$/i, folder: 'sets', add: checkSet },
    { pattern: /\.dac$/i, folder: 'sets', limit: LIMITS.text, add: checkSet },
    {
      pattern: /\.tws$/i,
      folder: 'save',
      isImportedLast: true,
      add: async (file) => (await import('./library/importing.ts')).addSolutions(file),
      restore: async (file) => (await import('./library/importing.ts')).restoreSolutions(file),
    },
    { pattern: /\.bmp$/i, folder: 'res', limit: LIMITS.bitmap, add: checkBitmap },
    { pattern: /\.wav$/i, folder: 'res', sharedUnlessWith: 'rc' },
    { pattern: /^(rc|unslist\.txt)$/i, folder: 'res', limit: LIMITS.text },
    { pattern: /^init$/i, limit: LIMITS.text },
  ],
  load: async () => (await import('./game.ts')).tileWorld,
};
