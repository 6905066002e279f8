import { NO_CHANGES, type Changes, type Keymap } from '../../system/keymap.ts';
import { grouped } from './grouped.ts';
import { legends, namedKey, readKey, type Binding } from '../../system/keys.ts';
import type { Machine } from '../../system/machine.ts';
import type { Way } from '../../system/pad.ts';
import { icon } from '../buttons.ts';
import { element } from '../dom.ts';
import type { SheetPage } from '../feature.ts';
import { ICONS } from '../replays/icons.ts';
import { hasReplays, playTune, toggleMonochrome, toggleMusic } from '../ui/actions.ts';
import { connectedGamepads } from './connected-gamepads.ts';
import type { GamepadInput } from './gamepad-reader.ts';
import { CommandSender } from './command-sender.ts';
import { chordOf, isIncomplete, isReserved, withButton, withKey } from './rebinding.ts';
import { loadControls, saveControls } from './saved-controls.ts';
import type { InputHost } from './input-host.ts';
import { commandRow, plainButton, section } from './command-sheet-rows.ts';
import { showReplayRows } from './replay-rows.ts';
import { shownButtons, stepFocus } from './step-focus.ts';
import styles from './command-sheet.css?inline';

const HOW_TO_CHANGE = 'Choose a command, then press its new key or gamepad button, or push a stick.';

/**
 * Every command of the game as a row: to run it by finger or gamepad, or to give it another key or button. One more
 * page lists the replays that can be watched.
 */
export class CommandSheet {
  readonly #host: HTMLElement;
  readonly #inputHost: InputHost;
  readonly #title = element('h2', { id: 'sheet-title' });
  readonly #note = element('p', { role: 'status' });
  readonly #list = element('div', { class: 'list' });
  readonly #change = plainButton('', () => this.#setChanging(!this.#isChanging));
  readonly #reset = plainButton('Reset all', () => this.#apply(NO_CHANGES, 'The usual keys and buttons are back.'));
  readonly #dialog = element('dialog', { class: 'sheet', part: 'sheet', 'aria-labelledby': 'sheet-title' });
  #isChanging = false;
  /** The command whose new key is awaited. */
  #awaited: Binding | undefined;
  /** The last changes that storage refused. */
  #unsaved: Changes | undefined;
  /** Whether the game had the focus, and Tab, when the sheet opened. */
  #keptTab = false;

  constructor(inputHost: InputHost) {
    this.#host = inputHost.element;
    this.#inputHost = inputHost;
    inputHost.ui.adopt(styles);
    const dialog = this.#dialog;
    const close = plainButton(icon(ICONS.close), () => this.close());
    close.ariaLabel = 'Close';
    dialog.append(
      element('div', { class: 'head' }, this.#title, this.#reset, this.#change, close),
      this.#note,
      this.#list,
    );
    dialog.addEventListener('keydown', (event) => this.#keyDown(event));
    dialog.addEventListener('close', () => dialog.open || this.close());
    // Only a click on the backdrop has the dialog itself for its target.
    dialog.addEventListener('click', ({ target }) => target === dialog && this.close());
  }

  get isOpen(): boolean {
    return this.#dialog.open;
  }

  /** Whether the next key or button will be bound to a command. */
  get isAwaiting(): boolean {
    return this.isOpen && this.#awaited !== undefined;
  }

  open({ page = 'commands', byGamepad = false }: { page?: SheetPage; byGamepad?: boolean }): void {
    if (this.isOpen || !this.#inputHost.machine || (page === 'replays' && !hasReplays(this.#inputHost))) return;
    this.#keptTab = this.#inputHost.ui.keepsTab;
    this.#inputHost.focusLost();
    this.#inputHost.ui.frame.append(this.#dialog);
    this.#dialog.classList.toggle('steered', byGamepad);
    this.#setChanging(page === 'keys' && !this.#isKiosk);
    this.#dialog.showModal();
    if (page === 'replays') this.#showReplays();
    shownButtons(this.#list).at(0)?.focus();
  }

  /** Closes the sheet. The browser gives the focus back to the element that had it. */
  close(): void {
    if (!this.#dialog.parentNode) return;
    this.#dialog.close();
    this.#dialog.remove();
    this.#inputHost.ui.keepsTab = this.#keptTab;
  }

  move(way: Way): void {
    if (!this.#awaited) stepFocus(this.#dialog, way);
  }

  /** Returns the command that has been chosen, for the gamepad to hold for as long as its button is down. */
  gamepad(input: GamepadInput, way: Way | undefined): string | undefined {
    const focused = this.#dialog.querySelector<HTMLButtonElement>('button:focus');
    this.#dialog.classList.add('steered');
    if (this.#awaited) this.#takeButton(this.#awaited, input);
    else if (way) this.move(way);
    else if (input !== 0) this.close();
    else if (focused?.value && !this.#isChanging) return this.#leaveFor(focused.value);
    else focused?.click();
    return undefined;
  }

  get #machine(): Machine {
    return this.#inputHost.machine!;
  }

  get #isKiosk(): boolean {
    return this.#machine.system?.kiosk === true;
  }

  #showReplays(): void {
    const { runner, features } = this.#inputHost.owner;
    const list = element('div', { class: 'replays' });
    this.#title.textContent = 'Replays';
    this.#change.hidden = true;
    this.#list.replaceChildren(list);
    // The row that led here has gone, and the focus with it.
    shownButtons(this.#dialog).at(0)?.focus();
    void showReplayRows(list, this.#note, runner, (replay) => {
      this.close();
      void features.load('replays').then((replays) => replays?.open?.(replay));
    });
  }

  #setChanging(isChanging: boolean): void {
    this.#isChanging = isChanging;
    this.#title.textContent = isChanging ? 'Change keys' : 'Commands';
    this.#change.textContent = isChanging ? 'Done' : 'Change keys';
    this.#reset.hidden = !isChanging;
    this.#change.hidden = this.#isKiosk;
    this.#dialog.classList.toggle('changing', isChanging);
    this.#show(isChanging ? HOW_TO_CHANGE : '');
  }

  #show(note: string, awaited?: Binding): void {
    const focused = this.#list.querySelector<HTMLButtonElement>(':focus')?.value;
    const [gamepad] = connectedGamepads(this.#host);
    this.#awaited = awaited;
    this.#note.textContent = note;
    const ways = Object.values(this.#machine.status.pad?.ways ?? {});
    const row = (binding: Binding): HTMLElement => {
      const made = commandRow(binding, gamepad, binding.command === awaited?.command, () => this.#choose(binding));
      made.classList.toggle('way', ways.includes(binding.command));
      return made;
    };
    this.#list.replaceChildren(
      ...grouped(this.#machine.bindings).map(([heading, bindings]) => section(heading, bindings.map(row))),
      ...(this.#isChanging ? [] : [section('Screen and sound', this.#screenRows())]),
    );
    for (const button of this.#list.querySelectorAll('button')) if (focused && button.value === focused) button.focus();
  }

  /** The rows for the settings, which an element with no toolbar offers nowhere else. */
  #screenRows(): HTMLElement[] {
    const inputHost = this.#inputHost;
    const row = (help: string, keys: string[], act: () => unknown): HTMLElement =>
      commandRow({ command: '', help, keys }, undefined, false, () => {
        this.close();
        act();
      });
    const fullScreen = this.#host.matches(':fullscreen') ? 'Leave full screen' : 'Full screen';
    const { music } = inputHost.owner.settings.values;
    return [
      row('Next display mode', ['F2'], () => inputHost.keyDown(namedKey('F2'))),
      row('Next monitor', ['F4'], () => inputHost.keyDown(namedKey('F4'))),
      row(this.#machine.monochrome ? 'Colours' : 'Patterns for colours', [], () => toggleMonochrome(inputHost)),
      row(music ? 'Music off' : 'Music on', [], () => toggleMusic(inputHost)),
      ...(music ? [row('Next tune', [], () => playTune(inputHost))] : []),
      ...(this.#host.ownerDocument.fullscreenEnabled && !this.#isKiosk
        ? [row(fullScreen, [], () => inputHost.toggleFullScreen())]
        : []),
      ...(hasReplays(this.#inputHost)
        ? [commandRow({ command: '', help: 'Replays', keys: ['F8'] }, undefined, false, () => this.#showReplays())]
        : []),
    ];
  }

  #choose(binding: Binding): void {
    if (!this.#isChanging) new CommandSender(this.#inputHost).tap(this.#leaveFor(binding.command));
    else if (binding.command === this.#awaited?.command) this.#show(HOW_TO_CHANGE);
    else this.#show(`Press the new key or button for “${binding.help}”. Esc keeps the old.`, binding);
  }

  /** Closes the sheet and ends any pause, since a paused game would take the command for "any key". */
  #leaveFor(command: string): string {
    const { held } = this.#machine;
    this.close();
    this.#inputHost.ui.focus();
    // The command is the game's, so a demo or a replay gives way to it.
    if (this.#machine.front) this.#inputHost.input({ type: 'press', command: 'close', source: 'Sheet' });
    if (this.#machine.status.paused && !held) this.#inputHost.input({ type: 'resume' });
    return command;
  }

  #keyDown(event: KeyboardEvent): void {
    // Chords with Cmd are the browser's.
    if (event.metaKey) return;
    // The page's own shortcuts must not fire.
    event.stopPropagation();
    this.#dialog.classList.add('steered');
    const key = readKey(event, event.getModifierState('AltGraph'));
    const way = /^Arrow(.+)/.exec(key.name)?.[1].toLowerCase() as Way | undefined;
    const awaited = this.#awaited;
    if (!awaited && !way && key.name !== 'F3' && key.name !== 'F8') return;
    event.preventDefault();
    if (!awaited) return way ? this.move(way) : key.repeat ? undefined : this.close();
    if (key.repeat || isIncomplete(key)) return;
    if (key.name === 'Escape') return this.#show(HOW_TO_CHANGE);
    if (isReserved(key)) return this.#show(`${key.name} is taken. Press another key, or Esc.`, awaited);
    const keymap = this.#latestKeymap();
    const { bindings } = this.#machine;
    const chord = chordOf(keymap, key);
    const changes = withKey(keymap, awaited.command, chord);
    const moved = [
      awaited,
      ...bindings.filter((other) => other.command !== awaited.command && other.keys.includes(chord)),
    ];
    const news = moved.map(
      ({ help, command }) => `“${help}” is now ${legends({ keys: changes.keys[command] }).join(' or ')}.`,
    );
    this.#apply(changes, news.join(' '));
  }

  #takeButton({ command, help }: Binding, input: GamepadInput): void {
    if (typeof input !== 'number') return this.#show(HOW_TO_CHANGE);
    this.#apply(withButton(this.#latestKeymap(), command, input), `“${help}” has its new button.`);
  }

  /** The keymap with what another tab or element has stored meanwhile, so that a change here does not undo that. */
  #latestKeymap(): Keymap {
    const { keymap } = this.#machine;
    if (keymap.changes !== this.#unsaved) keymap.changes = loadControls(this.#inputHost.owner) ?? keymap.changes;
    return keymap;
  }

  #apply(changes: Changes, news: string): void {
    this.#machine.keymap.changes = changes;
    const isKept = saveControls(this.#inputHost.owner, changes);
    this.#unsaved = isKept ? undefined : changes;
    this.#show(isKept ? news : `${news} This cannot be saved, so it lasts until the game is next started.`);
    this.#inputHost.refresh();
  }
}
