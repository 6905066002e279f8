import { displayMode } from '../../../display-modes/index.ts';
import { MONITOR_CHOICES, MONITORS } from '../display/monitors.ts';
import { icon, keepFocus } from '../buttons.ts';
import { element } from '../dom.ts';
import type { Feature, FeatureHost } from '../feature.ts';
import type { PictureState } from '../public-types.ts';
import { hasReplays, playTune, savePicture, toggleMonochrome, toggleMusic, togglePause } from './actions.ts';
import { button, list, optionGroups, slider } from './controls.ts';
import { KnobControls } from './knob-controls.ts';
import { MACHINES } from './machines.ts';
import styles from './toolbar.css?inline';

const ICONS = {
  pause: 'M3 2h4v12H3zM9 2h4v12H9z',
  hatch: 'M1 1h4l-4 4zM8 1h3L1 11V8zM14 1h1v2L3 15H1v-1zM15 6v3l-6 6H6zM15 12v3h-3z',
  picture: 'M1 3h7V1h3v6H8V5H1zM12 3h3v2h-3zM1 11h3v2H1zM5 9h3v2h7v2H8v2H5z',
  save: 'M7 1h2v6h3l-4 4-4-4h3zM2 13h12v2H2z',
  volume: 'M1 6h3l4-4v12l-4-4H1zM10 6h1.5v4H10zM13 3h1.5v10H13z',
  music: 'M5 2.5L14 1v10a2.5 2 0 11-1.5-1.8V4.3l-6 1V13A2.5 2 0 115 11.2z',
  next: 'M2 2l9 6-9 6zM11.5 2H14v12h-2.5z',
  keys: 'M0 3h16v10H0zM2 5v2h2V5zM5.3 5v2h2V5zM8.7 5v2h2V5zM12 5v2h2V5zM4 9v2h8V9z',
  replays: 'M8 1a7 7 0 11-7 7h2a5 5 0 101.6-3.7L6 5.8H1V1l2.2 1.9A7 7 0 018 1zM6.5 5.8L11 8l-4.5 2.5z',
  fullScreen: 'M1 1h5v2H3v3H1zM10 1h5v5h-2V3h-3zM1 10h2v3h3v2H1zM13 10h2v5h-5v-2h3z',
};

interface ToolbarState extends PictureState {
  readonly monochrome: boolean;
  readonly paused: boolean;
  readonly volume: number;
  readonly music: boolean;
  readonly musicvolume: number;
  /** The ids of the modes that the player may choose. */
  readonly modes: readonly string[];
  readonly isKiosk: boolean;
  readonly hasReplays: boolean;
}

class Toolbar {
  readonly element = element('div', { class: 'toolbar', part: 'toolbar', role: 'group', 'aria-label': 'Controls' });
  readonly #mode: HTMLSelectElement;
  readonly #monitor: HTMLSelectElement;
  /** One volume slider is in the bar, and one in the panel takes its place when the bar is short. */
  readonly #volumes: readonly HTMLInputElement[];
  /** Likewise for the music's switch. */
  readonly #music: readonly HTMLButtonElement[];
  readonly #musicVolume: HTMLInputElement;
  /** What the panel has only while the music is on. */
  readonly #musicRows: readonly HTMLElement[];
  readonly #knobs: KnobControls;
  readonly #panel = element('div', { class: 'panel', part: 'panel' });
  readonly #opener = button('Picture', ICONS.picture, () => (this.open = Boolean(this.#panel.hidden)));
  readonly #pause: HTMLButtonElement;
  readonly #monochrome: HTMLButtonElement;
  readonly #fullScreen: HTMLButtonElement;
  readonly #replays: HTMLButtonElement;
  readonly #savers: readonly HTMLButtonElement[];
  #offered = '';
  #shown = '';

  constructor(host: FeatureHost) {
    this.#mode = list<string>('Display mode', [], String, (mode) => host.choose({ mode }));
    this.#mode.part.add('mode');
    this.#monitor = list(
      'Monitor',
      MONITOR_CHOICES,
      (id) => (id === 'auto' ? 'Auto monitor' : MONITORS[id].name),
      (monitor) => host.choose({ monitor }),
    );
    this.#monitor.part.add('monitor');
    const volumeSlider = (): HTMLInputElement => slider('Volume', (volume) => host.choose({ volume }));
    this.#volumes = [volumeSlider(), volumeSlider()];
    this.#music = [0, 1].map(() => button('Music', ICONS.music, () => toggleMusic(host)));
    this.#music[0].part.add('music');
    this.#music[1].classList.add('spare-music');
    this.#musicVolume = slider('Music volume', (musicvolume) => host.owner.choose({ musicvolume }));
    this.#musicRows = [
      element('label', {}, 'Music', this.#musicVolume),
      button('Next tune', ICONS.next, () => playTune(host)),
    ];
    this.#knobs = new KnobControls((choice) => host.choose(choice));
    this.#pause = button('Pause', ICONS.pause, () => togglePause(host));
    this.#monochrome = button('Monochrome', ICONS.hatch, () => toggleMonochrome(host));
    this.#fullScreen = button('Full screen', ICONS.fullScreen, () => host.toggleFullScreen());
    this.#replays = button('Replays', ICONS.replays, () => host.openSheet('replays'));
    this.#replays.part.add('replays');
    const commands = button('Commands', ICONS.keys, () => host.openSheet('commands'));
    commands.part.add('commands');
    const volume = element('label', { class: 'volume' }, icon(ICONS.volume), this.#volumes[0]);
    this.#savers = [
      button('Save pixels as PNG', ICONS.save, () => savePicture(host, 'pixels')),
      button('Save monitor as PNG', ICONS.save, () => savePicture(host, 'monitor')),
    ];
    this.#panel.append(
      ...this.#knobs.rows,
      element('label', { class: 'spare' }, 'Volume', this.#volumes[1]),
      this.#music[1],
      ...this.#musicRows,
      ...this.#savers,
    );
    this.element.append(
      this.#mode,
      this.#monitor,
      this.#pause,
      this.#monochrome,
      this.#music[0],
      volume,
      this.#opener,
      this.#panel,
      this.#replays,
      commands,
      this.#fullScreen,
    );
    this.element.addEventListener('keydown', ({ key }) => key === 'Escape' && (this.open = false));
    this.open = false;
    this.#handBackFocus(host);
  }

  show(state: ToolbarState): void {
    this.#fullScreen.toggleAttribute('hidden', !this.element.ownerDocument.fullscreenEnabled || state.isKiosk);
    if (this.#shown === JSON.stringify(state)) return;
    this.#shown = JSON.stringify(state);
    this.#offerModes(state);
    this.#replays.hidden = !state.hasReplays;
    for (const saver of this.#savers) saver.hidden = state.isKiosk;
    this.#monitor.value = state.monitor;
    this.#knobs.show(state);
    for (const volume of this.#volumes) volume.valueAsNumber = state.volume;
    for (const music of this.#music) music.ariaPressed = String(state.music);
    this.#musicVolume.valueAsNumber = state.musicvolume;
    for (const row of this.#musicRows) row.hidden = !state.music;
    this.#pause.ariaPressed = String(state.paused);
    this.#monochrome.ariaPressed = String(state.monochrome);
    const inText = displayMode(state.mode).kind === 'text';
    this.#monochrome.title = `Patterns in place of colours${inText ? ' (shows in graphics modes only)' : ''}`;
  }

  /** Whether the panel of knobs is showing. */
  set open(open: boolean) {
    if (this.#panel.matches(':focus-within')) this.#opener.focus();
    this.#panel.hidden = !open;
    this.#opener.ariaExpanded = String(open);
  }

  /** Safari ignores `hidden` on an option, so the list is made afresh. */
  #offerModes({ mode, modes }: ToolbarState): void {
    const offered = MACHINES.map(
      ({ name, modes: all }) => [name, all.filter(({ id }) => id === mode || modes.includes(id))] as const,
    );
    const key = offered.flatMap(([, each]) => each.map(({ id }) => id)).join();
    if (key !== this.#offered) this.#mode.replaceChildren(...optionGroups(offered));
    this.#offered = key;
    this.#mode.value = mode;
  }

  /** Lists and sliders take the focus. The game gets it back after a mouse has used one, but not after a key. */
  #handBackFocus({ ui }: FeatureHost): void {
    let byPointer: Element | undefined;
    for (const control of this.element.querySelectorAll('select, input')) {
      control.addEventListener('pointerdown', () => (byPointer = control));
      control.addEventListener('blur', () => byPointer === control && (byPointer = undefined));
    }
    this.element.addEventListener('keydown', (event) => {
      // The list was closed, or the slider let go, with no change. This key was meant for the game.
      if (byPointer && event.key !== 'Tab') {
        event.preventDefault();
        ui.focus();
      }
      byPointer = undefined;
    });
    this.element.addEventListener('change', () => byPointer && ui.focus());
  }
}

export function start(host: FeatureHost, signal: AbortSignal): Feature {
  const [{ ui }, toolbar] = [host, new Toolbar(host)];
  keepFocus(toolbar.element);
  ui.adopt(styles);
  ui.controls.append(toolbar.element);
  ui.stage.addEventListener('click', () => (toolbar.open = false), { signal, capture: true });
  signal.addEventListener('abort', () => toolbar.element.remove());
  return {
    // A kiosk's next visitor finds the panel shut.
    async prepare({ system }) {
      if (system?.kiosk) toolbar.open = false;
    },
    shown: ({ monochrome, held, status, system }, picture) =>
      toolbar.show({
        ...host.owner.settings.values,
        ...picture,
        monochrome,
        paused: held || status.paused,
        modes: host.modes,
        hasReplays: hasReplays(host),
        isKiosk: system?.kiosk === true,
      }),
  };
}
