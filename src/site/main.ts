import { ADAPTERS } from '../../display-modes/index.ts';
import { ATTRIBUTE_NAMES, writeAttribute } from '../browser/attributes.ts';
import { latestGame } from '../browser/autosave.ts';
import { element, keepFocus } from '../browser/dom.ts';
import { loadGame } from '../browser/games.ts';
import { mount } from '../browser/index.ts';
import { CHARACTER_ROMS } from '../hardware/character-rom.ts';
import { CATALOGUE } from './catalogue.ts';
import { diskPanel } from './disk-panel.ts';
import { keyHelp, showHelp } from './game-help.ts';
import { modePicker } from './mode-picker.ts';
import { monitorPicker } from './monitor-picker.ts';
import { byId } from './page.ts';
import { romLettering } from './rom-lettering.ts';

const query = new URLSearchParams(location.search);
const game = mount(byId('monitor'), { controls: true, autosave: true });
for (const name of ATTRIBUTE_NAMES) if (query.has(name)) writeAttribute(game, name, query.get(name));
if (!query.has('game') && !query.has('args')) Object.assign(game, latestGame(game.storage));

const command = byId<HTMLFormElement>('command');
const args = command.elements.namedItem('args') as HTMLInputElement;
const adapter = command.elements.namedItem('adapter') as HTMLSelectElement;
const markMode = modePicker(byId('modes'), game);
monitorPicker(game);
keyHelp(game);
const listFiles = diskPanel(game);

let showTooltypes: Promise<() => Promise<void>> | undefined;

const gameButtons = Object.entries(CATALOGUE).map(([id, { title, platform }]) => {
  const button = element('button', { type: 'button', value: id }, title, element('small', {}, platform));
  button.addEventListener('click', () => {
    if (id === game.game) game.focus({ preventScroll: true });
    else run({ game: id, args: '', adapter: '' });
  });
  return button;
});

/** Starts afresh, and puts the choice in the address so that it can be reloaded or shared. */
function run(choice: Record<string, string>): void {
  for (const [name, value] of Object.entries({ ...choice, mode: '', monochrome: '' })) {
    if (value) query.set(name, value);
    else query.delete(name);
    writeAttribute(game, name, value || null);
  }
  // The same command line runs again too.
  game.removeAttribute('args');
  game.args = choice.args;
  history.replaceState(null, '', query.size > 0 ? `?${query.toString()}` : location.pathname);
  void showGame();
}

async function showGame(): Promise<void> {
  const { title, prompt, example } = CATALOGUE[game.game];
  document.title = `${title} · Overscan`;
  byId('prompt').textContent = prompt;
  args.value = game.args;
  args.placeholder = `try ${example}`;
  for (const button of gameButtons) button.ariaPressed = String(button.value === game.game);
  game.focus({ preventScroll: true });

  const loaded = await loadGame(game.game);
  adapter.value = game.adapter ?? loaded.defaultAdapter;
  showHelp(loaded);
  // A failure is on the screen already, and the command line is where to mend it.
  await game.ready.catch(() => args.focus({ preventScroll: true }));
  markMode();
  listFiles();
  byId('editor').hidden = loaded.id !== 'welltrix';
  if (loaded.id !== 'welltrix') return;
  showTooltypes ??= import('./tooltype-editor.ts').then(({ tooltypeEditor }) => tooltypeEditor(game));
  await (
    await showTooltypes
  )();
}

byId('wordmark').append(romLettering('Overscan', CHARACTER_ROMS.vga));
byId('games').append(...gameButtons);
keepFocus(byId('games'));
adapter.append(...ADAPTERS.map((id) => element('option', { value: id }, id.toUpperCase())));
command.addEventListener('submit', (event) => {
  event.preventDefault();
  run({ args: args.value.trim(), adapter: adapter.value });
});
void showGame();
