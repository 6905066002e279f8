import { REPLAY_FILE_KIND, scoreFileKind, type Manifest } from '../../system/index.ts';
import { PICTURE } from './picture.ts';
import { RECORDS_FILE } from './records-file.ts';

export const manifest: Manifest = {
  id: 'welltrix',
  title: 'WellTrix',
  platform: 'Amiga',
  prompt: '1> WellTrix',
  example: 'topaz/9',
  blurb:
    'You are looking down a well. Steer each piece round the walls with the arrows that lie along its wall, and it ' +
    'slides across the floor. Fill a row or a column to clear it. A piece left on a wall locks that wall for three ' +
    'pieces, and four locks end the game.',
  picture: PICTURE,
  paths: ['WellTrix.Scores', 'WellTrix.Scores.replays', 'WellTrix.info', RECORDS_FILE],
  recordsFile: RECORDS_FILE,
  fileKinds: [scoreFileKind(/\.scores$/i), REPLAY_FILE_KIND],
  loadIcon: async () => (await import('./files/icon.ts')).ICON,
  loadPiece: async () => (await import('./piece.ts')).PIECE,
};
