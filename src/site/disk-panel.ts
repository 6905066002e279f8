import { element, keepFocus } from '../browser/dom.ts';
import { download } from '../browser/download.ts';
import type { OverscanGame } from '../browser/index.ts';
import type { Disk } from '../system/disk.ts';
import { messageOf } from '../system/errors.ts';
import { addFiles, droppedFiles, type Arrival } from './add-files.ts';
import { byId } from './page.ts';

/** Lists the disk for download and removal, and adds files from the picker or a drop. Returns a function that lists it again. */
export function diskPanel(game: OverscanGame): () => void {
  const [list, status, picker] = [byId('files'), byId('disk-status'), byId<HTMLInputElement>('picker')];
  const { disk } = game;
  const report = (error: unknown): void => void (status.textContent = messageOf(error));

  function row(path: string, size: number): HTMLElement {
    const button = element('button', { type: 'button', 'aria-label': `Download ${path}` }, 'Download');
    button.addEventListener('click', () => void downloadFile(disk, path).catch(report));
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

  async function add(arrivals: readonly Arrival[]): Promise<void> {
    status.textContent = await addFiles(disk, arrivals);
  }

  keepFocus(list);
  picker.addEventListener('change', () => {
    add(Array.from(picker.files ?? [], (file) => ({ file, folders: [] }))).catch(report);
    picker.value = '';
  });
  acceptDrops((dropped) => void droppedFiles(dropped).then(add).catch(report));
  game.addEventListener('overscan-disk', () => void refresh().catch(report));
  return () => void refresh().catch(report);
}

async function downloadFile(disk: Disk, path: string): Promise<void> {
  const bytes = await disk.read(path);
  if (!bytes) throw new Error(`${path} is no longer on the disk.`);
  download(
    new Blob([Uint8Array.from(bytes)], { type: 'application/octet-stream' }),
    path.slice(path.lastIndexOf('/') + 1),
  );
}

function acceptDrops(onDrop: (dropped: DataTransfer) => void): void {
  const mark = (on: boolean): boolean => document.body.classList.toggle('dropping', on);
  const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;
  document.addEventListener('dragover', (event) => mark(hasFiles(event)) && event.preventDefault());
  document.addEventListener('dragleave', (event) => event.relatedTarget ?? mark(false));
  document.addEventListener('drop', (event) => {
    mark(false);
    if (!event.dataTransfer || !hasFiles(event)) return;
    event.preventDefault();
    onDrop(event.dataTransfer);
  });
}

function describeSize(bytes: number): string {
  return bytes < 1000 ? `${bytes} B` : `${Math.round(bytes / 1000).toLocaleString('en')} kB`;
}
