import { element, keepFocus } from '../browser/dom.ts';
import { downloadFile } from '../browser/download.ts';
import { acceptDrops } from '../browser/files/drops.ts';
import type { OverscanGame } from '../browser/index.ts';
import type { Disk } from '../system/disk.ts';
import { messageOf } from '../system/errors.ts';
import { byId } from './page.ts';

/** Lists the disk for download and removal, and adds files from the picker or a drop. Returns a function that lists it again. */
export function diskPanel(game: OverscanGame): () => void {
  const [list, status, picker] = [byId('files'), byId('disk-status'), byId<HTMLInputElement>('picker')];
  const { disk } = game;
  const report = (error: unknown): void => void (status.textContent = messageOf(error));

  function row(path: string, size: number): HTMLElement {
    const button = element('button', { type: 'button', 'aria-label': `Download ${path}` }, 'Download');
    button.addEventListener('click', () => void download(disk, path).catch(report));
    const remove = element('button', { type: 'button', class: 'remove', 'aria-label': `Remove ${path}` }, '×');
    remove.addEventListener('click', () => {
      if (confirm(`Remove ${path} from the disk? This cannot be undone.`)) disk.remove(path).catch(report);
    });
    return element('li', {}, element('code', {}, path), element('small', {}, describeSize(size)), button, remove);
  }

  let listed = '';
  async function refresh(): Promise<void> {
    const paths = await disk.list();
    const sizes = await Promise.all(paths.map(async (path) => (await disk.read(path))?.length ?? 0));
    // Rebuilding the same rows would take the focus from one of them.
    if (listed === JSON.stringify([paths, sizes])) return;
    listed = JSON.stringify([paths, sizes]);
    list.replaceChildren(...paths.map((path, at) => row(path, sizes[at])));
  }

  keepFocus(list);
  picker.addEventListener('change', () => {
    game.addFiles(picker.files ?? []).catch(report);
    picker.value = '';
  });
  acceptDrops(
    document,
    (isOver) => document.body.classList.toggle('dropping', isOver),
    (arrivals) => void arrivals.then((files) => game.addFiles(files)).catch(report),
  );
  game.addEventListener('overscan-files', ({ detail }) => (status.textContent = detail.report));
  game.addEventListener('overscan-disk', () => void refresh().catch(report));
  return () => void refresh().catch(report);
}

async function download(disk: Disk, path: string): Promise<void> {
  const bytes = await disk.read(path);
  if (!bytes) throw new Error(`${path} is no longer on the disk.`);
  downloadFile(path, bytes);
}

function describeSize(bytes: number): string {
  return bytes < 1000 ? `${bytes} B` : `${Math.round(bytes / 1000).toLocaleString('en')} kB`;
}
