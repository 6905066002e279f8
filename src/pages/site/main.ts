import { ADAPTERS } from '../../../display-modes/index.ts';
import { attributesInAddress } from '../../browser/address.ts';
import { ATTRIBUTE_NAMES, writeAttribute } from '../../browser/attributes.ts';
import { latestGame } from '../../browser/runner/autosave.ts';
import { element, keepFocus } from '../../browser/dom.ts';
import { safeArgs } from '../../browser/runner/guard.ts';
import { mount } from '../../browser/index.ts';
import { manifestOf, MANIFESTS } from '../../games/registry.ts';
import { CHARACTER_ROMS } from '../../hardware/character-rom.ts';
import { keepOffline, offerInstalling } from './app.ts';
import { diskPanel } from './disk-panel.ts';
import { keyHelp, showHelp } from './game-help.ts';
import { modePicker } from './mode-picker.ts';
import { monitorPicker } from './monitor-picker.ts';
import { byId } from './page.ts';
import { romLettering } from './rom-lettering.ts';
import { sharePanel } from './share-panel.ts';

const query = new URLSearchParams(location.search);
const game = mount(byId('monitor'), { controls: true, autosave: true, ...attributesInAddress(ATTRIBUTE_NAMES) });
const latest = ['game', 'args', 'files'].some((name) => query.has(name)) ? undefined : latestGame(game.storage);
Object.assign(game, latest);
if (latest?.files) query.set('files', latest.files);

const command = byId<HTMLFormElement>('command');
const args = command.elements.namedItem('args') as HTMLInputElement;
const adapter = command.elements.namedItem('adapter') as HTMLSelectElement;
const markMode = modePicker(byId('modes'), game);
monitorPicker(game);
keyHelp(game);
const listFiles = diskPanel(game);
const showShare = sharePanel(game);

/** Ends the tooltype editor of the game that was shown before. */
let editing = new AbortController();

const gameButtons = MANIFESTS.map(({ id, title, platform }) => {
  const button = element('button', { type: 'button', value: id }, title, element('small', {}, platform));
  button.addEventListener('click', () => {
    if (id === game.game) game.focus({ preventScroll: true });
    else void run({ game: id, args: '', adapter: '' });
  });
  return button;
});

/** Starts afresh, as the player has asked, and puts the choice in the address so that it can be reloaded or shared. */
async function run(choice: { game?: string; args: string; adapter: string }): Promise<void> {
  const attributes = { game: game.game, ...choice, mode: '', monochrome: '' };
  for (const [name, value] of Object.entries(attributes)) writeAttribute(game, name, value || null);
  game.guarded = false;
  // The same command line runs again too.
  game.restart();
  void showGame();

  const safe = safeArgs(await manifestOf(attributes.game).load(), choice.args);
  for (const [name, value] of Object.entries({ ...attributes, args: safe })) {
    if (value) query.set(name, value);
    else query.delete(name);
  }
  history.replaceState(null, '', `?${query.toString()}`);
}

async function showGame(): Promise<void> {
  const manifest = manifestOf(game.game);
  const { title, prompt, example } = manifest;
  document.title = `${title} · Overscan`;
  byId('prompt').textContent = prompt;
  args.value = game.args;
  args.placeholder = `try ${example}`;
  for (const button of gameButtons) button.ariaPressed = String(button.value === game.game);
  game.focus({ preventScroll: true });

  const loaded = await manifest.load();
  adapter.value = game.adapter ?? loaded.defaultAdapter;
  showHelp(loaded);
  const isHeldBack = game.guarded && safeArgs(loaded, game.args) !== game.args;
  byId('command-status').textContent = isHeldBack
    ? 'A link cannot change your saved files, so only part of this has been run. Press Run for all of it.'
    : '';
  // A failure is on the screen already, and the command line is where to mend it.
  await game.ready.catch(() => args.focus({ preventScroll: true }));
  markMode();
  listFiles();
  showShare();
  await showEditor();
}

async function showEditor(): Promise<void> {
  const manifest = manifestOf(game.game);
  editing.abort();
  const { signal } = (editing = new AbortController());
  byId('editor').hidden = !manifest.loadIcon;
  if (!manifest.loadIcon) return;
  const [{ editTooltypes }, icon] = await Promise.all([import('./tooltype-editor.ts'), manifest.loadIcon()]);
  await editTooltypes(game, icon, signal);
}

byId('wordmark').append(romLettering('Overscan', CHARACTER_ROMS.vga));
byId('games').append(...gameButtons);
keepFocus(byId('games'));
adapter.append(...ADAPTERS.map((id) => element('option', { value: id }, id.toUpperCase())));
command.addEventListener('submit', (event) => {
  event.preventDefault();
  void run({ args: args.value.trim(), adapter: adapter.value });
});
offerInstalling();
// The rest of the site is fetched only when the game has what it needs.
void showGame().finally(keepOffline);
