import { keepFocus } from '../../browser/buttons.ts';
import { downloadFile } from '../../browser/download.ts';
import { acceptDrops } from '../../browser/files/drops.ts';
import type { OverscanGame } from '../../browser/index.ts';
import { outerLimitFor } from '../../games/file-kinds.ts';
import { messageOf } from '../../system/errors.ts';
import { fileList } from './file-list.ts';
import { byId } from './page.ts';
import { askToPersist } from './persistence.ts';

/** Lists the disk, adds files from a picker or a drop, and backs it up. Returns a function that lists it again. */
export function diskPanel(game: OverscanGame): () => void {
  const say = (text: string): void => void (byId('disk-status').textContent = text);
  const report = (error: unknown): void => say(messageOf(error));

  async function saveBackup(): Promise<void> {
    if ((await game.disk.list()).length === 0) return say('There is nothing on the disk yet.');
    const [{ backUp }, { readZip }] = await Promise.all([
      import('../../browser/files/backup.ts'),
      import('../../system/zip.ts'),
    ]);
    let leftOut = '';
    const zip = await backUp(game.disk, (error) => void (leftOut += ` Left out ${messageOf(error)}.`));
    const name = `overscan-disk-${new Date().toLocaleDateString('sv')}.zip`;
    downloadFile(name, zip);
    try {
      const { length } = readZip(zip, { limitFor: outerLimitFor, keepsHidden: true });
      say(`${name} holds ${length.toLocaleString('en')} ${length > 1 ? 'files' : 'file'}.${leftOut}`);
    } catch (error) {
      say(`${name} is saved, but will have to be unpacked and added in parts: ${messageOf(error)}.${leftOut}`);
    }
  }

  keepFocus(byId('files'));
  for (const picker of [byId<HTMLInputElement>('picker'), byId<HTMLInputElement>('restore')]) {
    picker.addEventListener('change', () => {
      game.addFiles(picker.files ?? [], { ask: true }).catch(report);
      picker.value = '';
    });
  }
  byId('back-up').addEventListener('click', () => void saveBackup().catch(report));
  acceptDrops(
    document,
    (isOver) => document.body.classList.toggle('dropping', isOver && !game.kiosk),
    (dropped) => void dropped.then((files) => (game.kiosk ? '' : game.addFiles(files, { ask: true }))).catch(report),
  );
  game.addEventListener('overscan-files', ({ detail }) => say(detail.report));
  askToPersist(game, report);
  return fileList(game, report);
}
