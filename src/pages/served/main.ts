/** The page that the `overscan` command serves: one game, on the real disk, for as long as the command runs. */
import { FILE_STORE } from '../../browser/element.ts';
import { mount } from '../../browser/index.ts';
import { programManifest } from '../../shells/manifests.ts';
import { CommandStore } from './command-store.ts';
import type { GameAttributes } from './protocol.ts';
import { request } from './request.ts';

const store = new CommandStore();

/** Says that the command has ended. The element stays, since it may be offering a file that could not be saved. */
function showEnded(): void {
  document.querySelector('overscan-game')?.pause();
  if (document.fullscreenElement) void document.exitFullscreen();
  document.title = 'Ended · Overscan';
  const notice = document.querySelector<HTMLElement>('#ended')!;
  if (store.hasUnsaved)
    notice.querySelector('p')!.textContent =
      'Not everything could be saved. Download any file that is offered before you close this tab.';
  notice.hidden = false;
  notice.focus();
}

async function play(): Promise<void> {
  const attributes = (await (await request('launch')).json()) as GameAttributes;
  const game = mount(document.querySelector('main')!, { ...attributes, controls: true, autosave: true });
  game[FILE_STORE] = store;
  game.focus();

  /** Stops the game, and resolves when all that it had to save is saved. */
  const settle = (): Promise<void> => {
    game.pause();
    return game.advance(0);
  };
  game.addEventListener('overscan-exit', ({ detail }) => {
    // A game that a shell has run goes back to the shell.
    if (game.state().game !== attributes.game) return;
    settle()
      .then(() => request('exit', { method: 'POST', body: detail.output, keepalive: true }))
      .catch(showEnded);
  });
  // The command waits for this stream to close.
  const ending = new EventSource('ending');
  const leave = (): void => {
    ending.close();
    showEnded();
  };
  ending.addEventListener('message', () => void settle().finally(leave));
  ending.addEventListener('error', leave);
  addEventListener('beforeunload', (event) => store.isSaving && event.preventDefault());

  document.title = `${programManifest(attributes.game).title} · Overscan`;
}

play().catch(showEnded);
