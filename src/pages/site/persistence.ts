import type { OverscanGame } from '../../browser/index.ts';
import { byId } from './page.ts';

const STATES = {
  granted: 'This browser has agreed to keep the disk until you clear it.',
  refused: 'This browser has not agreed to keep the disk, and may clear it. Back it up.',
  unasked: 'This browser may clear the disk. It will be asked to keep it when you next save a score or a solution.',
  none: 'This address has storage=none, so nothing is kept once the page is closed.',
};

/** Asks the browser not to evict the disk once the player has something on it to lose, and shows the answer. */
export function askToPersist(game: OverscanGame, report: (error: unknown) => void): void {
  const show = (state: keyof typeof STATES): void => void (byId('persistence').textContent = STATES[state]);
  if (game.storage === 'none') return show('none');
  // Only a secure page has a storage manager.
  if (!isSecureContext) return show('refused');
  let isSettled = false;

  async function askIfEarned(path: string): Promise<void> {
    if (isSettled) return;
    const [{ importerOf }, bytes] = await Promise.all([
      import('../../browser/files/importer-of.ts'),
      game.disk.read(path),
    ]);
    if (!bytes || !(await importerOf(path)).holdsRecords?.(bytes) || isSettled) return;
    isSettled = true;
    show((await navigator.storage.persist()) ? 'granted' : 'refused');
  }

  navigator.storage.persisted().then((isGranted) => {
    if (!isSettled) show(isGranted ? 'granted' : 'unasked');
    isSettled ||= isGranted;
  }, report);
  game.addEventListener('overscan-disk', ({ detail }) => void askIfEarned(detail.path).catch(report));
}
