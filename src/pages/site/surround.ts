import { problemWith, writeAttribute } from '../../browser/attributes.ts';
import { latestGame } from '../../browser/runner/saved-games.ts';
import { keepFocus } from '../../browser/buttons.ts';
import { element } from '../../browser/dom.ts';
import { FEATURE_HOST } from '../../browser/feature.ts';
import { safeArgs } from '../../browser/runner/guard.ts';
import type { OverscanGame } from '../../browser/index.ts';
import { MACHINES } from '../../browser/ui/machines.ts';
import { manifestOf, MANIFESTS } from '../../games/manifests.ts';
import { loadGame } from '../../games/registry.ts';
import { CHARACTER_ROMS } from '../../hardware/character-rom.ts';
import { programManifest, SHELL_MANIFESTS } from '../../shells/manifests.ts';
import { SHELL_IDS } from '../../shells/registry.ts';
import { AddressBar, wantsDemo, type Launch } from './address-bar.ts';
import { keepOffline, offerInstalling } from './app.ts';
import { diskPanel } from './disk-panel.ts';
import { keyHelp, showHelp } from './game-help.ts';
import { inspectorButton } from './inspector-view.ts';
import { modePicker } from './modes/mode-picker.ts';
import { monitorPicker } from './monitor-picker.ts';
import { byId } from './page.ts';
import { romLettering } from './rom-lettering.ts';
import { sharePanel } from './share-panel.ts';
import { viewButtons } from './views.ts';

/** What the player would lose if the game in play were ended from outside, if anything. */
function lossOnEnding(game: OverscanGame): string | undefined {
  const { runner } = game[FEATURE_HOST];
  const { highScore, inProgress } = runner.machine?.status ?? {};
  if (highScore) return `Its score of ${highScore} has a place in the Top Ten, and will not be kept.`;
  if (!inProgress || !runner.game || !manifestOf(runner.game.id).recordsFile) return undefined;
  // Any game that has scored may be a daily game or set a best. A replay hides the score of the game behind it.
  const { score, showing } = game.state();
  return score || showing !== 'game' ? 'It will not count towards your challenges and bests.' : undefined;
}

/** Fills in the page round the game: the choice of games, the command line and the panels. */
export function surround(game: OverscanGame): void {
  const addressBar = new AddressBar(game);
  /** How each game that the player has left was started. */
  const left = new Map<string, Launch>();
  /** The player has picked a graphics card since the last start. Otherwise the remembered mode counts. */
  let hasPickedAdapter = false;
  /** The game whose button was pressed last. */
  let chosenId: string | undefined;

  const command = byId<HTMLFormElement>('command');
  const args = command.elements.namedItem('args') as HTMLInputElement;
  const adapter = command.elements.namedItem('adapter') as HTMLSelectElement;
  const markMode = modePicker(byId('modes'), game);
  monitorPicker(game);
  keyHelp(game);
  viewButtons(game, addressBar);
  inspectorButton(game, addressBar);
  const listFiles = diskPanel(game);
  const showShare = sharePanel(game);

  /** Ends the tooltype editor of the game that was shown before. */
  let editing = new AbortController();

  const gameButtons = [...MANIFESTS, ...SHELL_MANIFESTS].map(({ id, title, platform }) => {
    const kind = SHELL_IDS.includes(id) ? 'shell' : 'game';
    const button = element('button', { type: 'button', class: kind, value: id }, title, element('small', {}, platform));
    button.addEventListener('click', () => {
      chosenId = id;
      if (isShowing(id)) game.focus({ preventScroll: true });
      else void switchTo(id);
    });
    return button;
  });

  /** Whether that game is running or starting. One that could not start can be chosen again. */
  function isShowing(id: string): boolean {
    const { runner } = game[FEATURE_HOST];
    return id === game.game && (!runner.isStarted || runner.game !== undefined);
  }

  /** Goes to another game: as the player left it, or else to its unfinished game. This one's stays saved. */
  async function switchTo(id: string): Promise<void> {
    // A shared level's link keeps nothing, but what its visitor earns in the other games should be kept.
    if (game.storage === 'none' && game.files.includes('=data:')) return location.assign(`?game=${id}`);
    if (id === game.game) left.delete(id);
    const wanted = left.get(id) ?? (await latestGame(game.storage, [id]));
    if (id !== chosenId || isShowing(id)) return;
    const { game: running } = game[FEATURE_HOST].runner;
    // A shell may be running a game, whose rules for links are not its own.
    const kept = running?.id === game.game ? safeArgs(running, game.args) : running ? game.args : '';
    if (id !== game.game) left.set(game.game, { ...addressBar.launch, args: kept, files: game.files });
    addressBar.forgetLink();
    const launch = { args: '', files: '', adapter: '', mode: '', monochrome: '', ...wanted, game: id };
    addressBar.write(launch);
    start(launch, true);
  }

  /** Ends the game and runs the command line, which goes into the address so that it can be reloaded. */
  async function runCommand(): Promise<void> {
    const loss = lossOnEnding(game);
    if (loss && !confirm(`End this game? ${loss}`)) return game.focus({ preventScroll: true });
    const picked = hasPickedAdapter ? adapter.value : (addressBar.launch.adapter ?? '');
    const launch = {
      game: game.game,
      args: args.value.trim(),
      files: game.files,
      adapter: picked,
      mode: '',
      monochrome: '',
      replay: '',
    };
    game[FEATURE_HOST].runner.abandonGame();
    start(launch, false);
    addressBar.write({ ...launch, args: safeArgs(await loadGame(launch.game), launch.args) });
  }

  function start(launch: Launch, isGuarded: boolean): void {
    for (const [name, value] of Object.entries(launch)) writeAttribute(game, name, value || null);
    game.guarded = isGuarded;
    // What a command line has to show comes first.
    game.demo = isGuarded && wantsDemo();
    // The same command line runs again too.
    game.restart();
    void showGame();
  }

  async function showGame(): Promise<void> {
    const manifest = programManifest(game.game);
    const { title, prompt, example } = manifest;
    hasPickedAdapter = false;
    void addressBar.follow();
    document.title = `${title} · Overscan`;
    byId('prompt').textContent = prompt;
    args.value = game.args;
    args.placeholder = `try ${example}`;
    for (const button of gameButtons)
      button.ariaPressed = String(button.value === game.game && !problemWith(game, 'game'));
    game.focus({ preventScroll: true });

    const loaded = await loadGame(manifest.id);
    const switches = await loaded.loadSwitches?.();
    if (game.game !== manifest.id) return;
    adapter.value = game.adapter ?? loaded.defaultAdapter;
    showHelp(loaded.id, switches);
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
    // Workbench's Info edits the same file.
    const manifest =
      game.game === 'workbench' ? MANIFESTS.find((each) => 'loadIcon' in each)! : programManifest(game.game);
    editing.abort();
    const { signal } = (editing = new AbortController());
    byId('editor').hidden = !manifest.loadIcon;
    if (!manifest.loadIcon) return;
    const [{ editTooltypes }, icon] = await Promise.all([import('./tooltype-editor.ts'), manifest.loadIcon()]);
    await editTooltypes(game, manifest.id, icon, signal);
  }

  byId('wordmark').append(romLettering('Overscan', CHARACTER_ROMS.vga));
  byId('games').append(...gameButtons);
  keepFocus(byId('games'));
  adapter.append(...MACHINES.map(({ adapter: value, name }) => element('option', { value }, name)));
  adapter.addEventListener('change', () => (hasPickedAdapter = true));
  command.addEventListener('submit', (event) => {
    event.preventDefault();
    void runCommand();
  });
  offerInstalling();
  // The rest of the site is fetched only when the game has what it needs.
  void showGame().finally(keepOffline);
}
