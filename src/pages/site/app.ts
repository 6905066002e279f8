/** The site as an app: installing it, keeping it for use offline, and moving to a new version. */
import { PATH_UNDER_TOKEN } from '../token.ts';
import { byId } from './page.ts';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** Under the command's token there is nothing to come back to. */
const IS_SERVED_BY_COMMAND = PATH_UNDER_TOKEN !== undefined;

export function offerInstalling(): void {
  const button = byId('install');
  addEventListener('appinstalled', () => (button.hidden = true));
  addEventListener('beforeinstallprompt', (event) => {
    button.hidden = IS_SERVED_BY_COMMAND;
    button.onclick = () => {
      button.hidden = true;
      void (event as InstallPrompt).prompt();
    };
  });
}

export async function keepOffline(): Promise<void> {
  if (import.meta.hot || IS_SERVED_BY_COMMAND) return;
  try {
    const workers = navigator.serviceWorker;
    const ask = (): void =>
      workers.controller?.postMessage(document.querySelector<HTMLScriptElement>('script[src]')?.src);
    const button = byId('update');
    let isReplaced = false;
    workers.addEventListener('controllerchange', () => {
      isReplaced = true;
      ask();
    });
    // A worker that was here before this page may be older than it, which is no reason to reload.
    workers.onmessage = ({ data }) => (button.hidden = !isReplaced || data.isCurrent);
    // The game in progress is saved as the page goes, and comes back paused.
    button.addEventListener('click', () => location.reload());
    ask();
    const registration = await workers.register('service-worker.js');
    // An installed app can stay open for weeks, and browsers look for a new version only on a navigation.
    document.addEventListener('visibilitychange', () => document.hidden || void registration.update().catch(() => {}));
  } catch {
    // Plain http, and some private windows, have no service workers. The site then simply needs its server.
  }
}
