import { REPLAY_FILE_KIND, scoreFileKind, type Manifest } from '../../system/index.ts';
import { PICTURE } from './picture.ts';
import { RECORDS_FILE } from './records-file.ts';

export const manifest: Manifest = {
  id: 'columns',
  title: 'COLUMNS',
  platform: 'DOS',
  prompt: 'C:\\>COLUMNS',
  example: '/G /M',
  blurb:
    'Line up three or more boxes of one colour: across, down or diagonally. They vanish, the rest fall, and each ' +
    'new line that makes is worth more than the last. Drop from high up for extra points. The game ends when a ' +
    'box is left touching the ceiling.',
  monochromeSwitch: /[/-]m/i,
  picture: PICTURE,
  paths: ['COLUMNS.HIS', 'COLUMNS.HIS.replays', RECORDS_FILE],
  recordsFile: RECORDS_FILE,
  fileKinds: [scoreFileKind(/\.his$/i), REPLAY_FILE_KIND],
  loadPiece: async () => (await import('./piece.ts')).PIECE,
};
