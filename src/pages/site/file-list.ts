import { icon } from '../../browser/buttons.ts';
import { element } from '../../browser/dom.ts';
import { downloadFile } from '../../browser/download.ts';
import { originalOf } from '../../system/keep-aside.ts';
import type { OverscanGame } from '../../browser/index.ts';
import { pathKey } from '../../system/disk.ts';
import { readMergePath, writeMergePath } from '../../system/merge-paths.ts';
import { listMerges } from '../../system/merges.ts';
import { byId, coalesced } from './page.ts';

/** A folder with more files than this starts closed. */
const MOST_SHOWN = 5;
const DOWNLOAD = 'M7 1h2v7l2.5-2.5 1.4 1.4L8 11.8 3.1 6.9l1.4-1.4L7 8zM2 13h12v2H2z';
const BACK = 'M6 1v3h3.5a5 5 0 0 1 0 10H4v-2h5.5a3 3 0 0 0 0-6H6v3L1 5z';
const REMOVE = 'M6 1h4v1.5h4V4H2V2.5h4zM3.2 5.5h9.6L12 15H4z';

function sizeOf(bytes: Uint8Array | undefined): string {
  const size = bytes?.length ?? 0;
  return size < 1000 ? `${size} B` : `${Math.round(size / 1000).toLocaleString('en')} kB`;
}

/** The disk's files by folder, each to download, remove or go back to. Returns a function that lists them again. */
export function fileList(game: OverscanGame, report: (error: unknown) => void): () => void {
  const { disk } = game;
  const list = byId('files');
  const undo = byId('undo-merge');
  /** The files' sizes. A file is read for its size only when its row shows, and again only when it changes. */
  const sizes = new Map<string, string>();
  const opened = new Map<string, boolean>();
  let listed = '';
  /** The record of the merge that the undo button names. Another tab may have made a later one. */
  let offered: string | undefined;

  /** Acts once for a double click or a held Enter, since by its second press the button may stand for another file. */
  function onPress(button: HTMLElement, act: () => Promise<unknown>): void {
    button.addEventListener('keydown', (event) => event.key === 'Enter' && event.repeat && event.preventDefault());
    button.addEventListener('click', ({ detail }) => detail > 1 || void act().catch(report).then(refresh));
  }

  function action(label: string, picture: string, act: () => Promise<unknown>): HTMLElement {
    const button = element('button', { type: 'button', 'aria-label': label, title: label }, icon(picture));
    onPress(button, act);
    return button;
  }

  async function download(path: string): Promise<void> {
    const bytes = await disk.read(path);
    if (!bytes) throw new Error(`${path} is no longer on the disk.`);
    downloadFile(path, bytes);
  }

  async function remove(path: string): Promise<void> {
    if (!confirm(`Remove ${path} from the disk? This cannot be undone.`)) return;
    await disk.remove(path);
    if (await disk.read(path)) throw new Error(`${path} comes with this page's address, so it stays.`);
  }

  /** The button that brings back an old copy, or undoes the merge of which the file is the record. */
  function wayBack(path: string): HTMLElement[] {
    if (originalOf(path)) return [action(`Bring back ${path}`, BACK, () => game.bringBack(path))];
    const merge = readMergePath(path);
    if (!merge || merge.isBefore) return [];
    return [action(`Undo merge ${merge.number} into ${merge.target}`, BACK, () => game.undoMerge(path))];
  }

  function rows(paths: readonly string[], folder: string): HTMLElement {
    const row = (path: string): HTMLElement =>
      element(
        'li',
        {},
        element('code', {}, path.slice(folder.length)),
        element('small', { 'data-path': path }),
        ...wayBack(path),
        action(`Download ${path}`, DOWNLOAD, () => download(path)),
        action(`Remove ${path}`, REMOVE, () => remove(path)),
      );
    return element('ul', {}, ...paths.map(row));
  }

  function group(paths: readonly string[], folder: string): HTMLElement {
    if (!folder) return rows(paths, folder);
    const count = element('small', {}, `${paths.length.toLocaleString('en')} ${paths.length > 1 ? 'files' : 'file'}`);
    const summary = element(
      'summary',
      { 'aria-label': `${folder} ${count.textContent}` },
      element('code', {}, folder),
      count,
    );
    const details = element('details', {}, summary, rows(paths, folder));
    details.open = opened.get(folder) ?? paths.length <= MOST_SHOWN;
    summary.addEventListener('click', () => opened.set(folder, !details.open));
    details.addEventListener('toggle', refresh);
    return details;
  }

  /** Rebuilds the list. The focus stays on its button or, if that has gone, moves to the one in its place. */
  function rebuild(paths: readonly string[]): void {
    const controls = (): HTMLElement[] => [...list.querySelectorAll<HTMLElement>('summary, button')];
    const place = controls().findIndex((control) => control === document.activeElement);
    const label = document.activeElement?.ariaLabel;
    const folderOf = (path: string): string => path.slice(0, path.indexOf('/') + 1);
    const folders = [...new Set(paths.map(folderOf))].sort();
    const inside = (folder: string): string[] => paths.filter((path) => folderOf(path) === folder);
    list.replaceChildren(...folders.map((folder) => group(inside(folder), folder)));
    if (place < 0) return;
    const shown = controls().filter((control) => !control.matches('details:not([open]) button'));
    (shown.find(({ ariaLabel }) => ariaLabel === label) ?? shown[place] ?? byId('picker')).focus();
  }

  function offerUndo(paths: readonly string[]): void {
    const latest = listMerges(paths).at(-1);
    if (!latest && document.activeElement === undo) byId('picker').focus();
    offered = latest && writeMergePath(latest);
    undo.hidden = !latest;
    undo.textContent = latest ? `Undo the last merge, into ${latest.target}` : '';
  }

  const refresh = coalesced(async () => {
    const paths = await disk.list();
    if (listed !== paths.join('\n')) rebuild(paths);
    listed = paths.join('\n');
    offerUndo(paths);
    for (const cell of list.querySelectorAll<HTMLElement>(':is(#files, [open]) > ul [data-path]')) {
      const key = pathKey(cell.dataset.path!);
      const size = sizes.get(key) ?? (await disk.read(key).then(sizeOf, () => 'unreadable'));
      sizes.set(key, size);
      cell.textContent = size;
    }
  }, report);

  onPress(undo, () => game.undoMerge(offered));
  game.addEventListener('overscan-disk', ({ detail }) => {
    sizes.delete(pathKey(detail.path));
    refresh();
  });
  function listAgain(): void {
    sizes.clear();
    refresh();
  }
  // Another tab may have changed the disk meanwhile.
  addEventListener('focus', listAgain);
  return listAgain;
}
