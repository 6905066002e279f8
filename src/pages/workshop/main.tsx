import { render } from 'preact';
import { PATH_UNDER_TOKEN } from '../token.ts';
import { App } from './app.tsx';
import { listenForKeys } from './commands.ts';
import { followEdits } from './state/analysis.ts';
import { openFirstDraft } from './storage/opening.ts';

void openFirstDraft().then(() => {
  render(<App />, document.body);
  listenForKeys();
  followEdits();
  // Without a service worker, the page simply needs its server.
  if (PATH_UNDER_TOKEN === undefined) navigator.serviceWorker?.register('service-worker.js').catch(() => {});
});
