import { displayMode, type DisplayMode } from '../../../display-modes/index.ts';
import { element, icon } from '../dom.ts';

const ICONS = {
  pause: 'M3 2h4v12H3zM9 2h4v12H9z',
  hatch: 'M1 1h4l-4 4zM8 1h3L1 11V8zM14 1h1v2L3 15H1v-1zM15 6v3l-6 6H6zM15 12v3h-3z',
  volume: 'M1 6h3l4-4v12l-4-4H1zM10 6h1.5v4H10zM13 3h1.5v10H13z',
  fullScreen: 'M1 1h5v2H3v3H1zM10 1h5v5h-2V3h-3zM1 10h2v3h3v2H1zM13 10h2v5h-5v-2h3z',
};

export interface ToolbarState {
  readonly mode: string;
  readonly monochrome: boolean;
  readonly paused: boolean;
  readonly volume: number;
}

export interface ToolbarActions {
  setMode(mode: string): void;
  setVolume(volume: number): void;
  toggleMonochrome(): void;
  togglePause(): void;
  toggleFullScreen(): void;
  focusGame(): void;
}

export class Toolbar {
  readonly element = element('div', { class: 'toolbar', part: 'toolbar', role: 'group', 'aria-label': 'Controls' });
  readonly #mode = element('select', { part: 'mode', 'aria-label': 'Display mode' });
  readonly #volume = element('input', { type: 'range', max: '1', step: '0.05', 'aria-label': 'Volume' });
  readonly #pause: HTMLButtonElement;
  readonly #monochrome: HTMLButtonElement;
  #shown = '';

  constructor(actions: ToolbarActions) {
    this.#mode.addEventListener('change', () => actions.setMode(this.#mode.value));
    this.#volume.addEventListener('input', () => actions.setVolume(this.#volume.valueAsNumber));
    this.#pause = button('Pause', ICONS.pause, () => actions.togglePause());
    this.#monochrome = button('Monochrome', ICONS.hatch, () => actions.toggleMonochrome());
    const fullScreen = button('Full screen', ICONS.fullScreen, () => actions.toggleFullScreen());
    fullScreen.hidden = !document.fullscreenEnabled;
    // The list and the slider take the focus. Someone with a mouse wants it back; someone on the keys does not.
    let byPointer = false;
    for (const control of [this.#mode, this.#volume]) {
      control.addEventListener('pointerdown', () => (byPointer = true));
      control.addEventListener('blur', () => (byPointer = false));
    }
    this.element.addEventListener('keydown', (event) => {
      // The list was closed, or the slider let go, with no change. This key was meant for the game.
      if (byPointer && event.key !== 'Tab') {
        event.preventDefault();
        actions.focusGame();
      }
      byPointer = false;
    });
    this.element.addEventListener('change', () => byPointer && actions.focusGame());
    const volume = element('label', {}, icon(ICONS.volume), this.#volume);
    this.element.append(this.#mode, this.#pause, this.#monochrome, volume, fullScreen);
  }

  offer(modes: readonly DisplayMode[]): void {
    this.#mode.replaceChildren(...modes.map(({ id, name }) => element('option', { value: id }, name)));
    this.#shown = '';
  }

  show(state: ToolbarState): void {
    if (this.#shown === JSON.stringify(state)) return;
    this.#shown = JSON.stringify(state);
    this.#mode.value = state.mode;
    this.#volume.valueAsNumber = state.volume;
    this.#pause.ariaPressed = String(state.paused);
    this.#monochrome.ariaPressed = String(state.monochrome);
    const inText = displayMode(state.mode).kind === 'text';
    this.#monochrome.title = `Patterns in place of colours${inText ? ' (shows in graphics modes only)' : ''}`;
  }
}

function button(label: string, path: string, onClick: () => void): HTMLButtonElement {
  const made = element('button', { type: 'button', 'aria-label': label }, icon(path), element('span', {}, label));
  made.addEventListener('click', onClick);
  return made;
}
