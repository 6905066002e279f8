import { SPEEDS, type Viewer } from '../../system/replay/viewer.ts';
import { icon, keepFocus } from '../buttons.ts';
import { element } from '../dom.ts';
import type { FeatureHost } from '../feature.ts';
import { button, list } from '../ui/controls.ts';
import { ICONS } from './icons.ts';
import type { Sharing } from './sharing.ts';

const SPEED_NAMES: Readonly<Partial<Record<string, string>>> = { '0.25': '¼×', '0.5': '½×' };

function clockOf(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** The viewer's controls, for a mouse or a finger. Its keys and the gamepad reach it as they do any program. */
export class ViewerBar {
  readonly element = element('div', {
    class: 'viewer',
    part: 'viewer',
    role: 'group',
    'aria-label': 'Replay',
    hidden: '',
  });
  readonly #host: FeatureHost;
  readonly #seek = element('input', { type: 'range', 'aria-label': 'Time' });
  readonly #time = element('span', { class: 'time' });
  readonly #play = button('Pause', ICONS.pause, () => this.#togglePause());
  readonly #close = button('Close', ICONS.close, () => this.#leave('close'));
  readonly #rival = button('Beat it', ICONS.flag, () => this.#leave('rival'));
  readonly #speed = list(
    'Speed',
    SPEEDS.map(String),
    (speed) => SPEED_NAMES[speed] ?? `${speed}×`,
    (speed) => this.#act((viewer) => (viewer.speed = Number(speed))),
  );
  readonly #share: HTMLButtonElement[];
  #viewer: Viewer | undefined;
  #shown = '';

  constructor(host: FeatureHost, share: Sharing) {
    this.#host = host;
    this.#rival.title = 'Play the same pieces (B)';
    this.#rival.classList.add('rival', 'first');
    this.#share = share.buttons(() => ({ replay: this.#viewer!.replay, endTick: this.#viewer!.position }));
    const stepper = (label: string, key: string, command: 'stepBack' | 'stepOn'): HTMLButtonElement =>
      Object.assign(
        button(label, ICONS[command], () => this.#act((viewer) => viewer.obey(command))),
        { title: `${label} (${key})` },
      );
    this.#seek.addEventListener('input', () => this.#act((viewer) => viewer.seek(this.#seek.valueAsNumber)));
    this.#seek.addEventListener('pointerup', () => host.ui.focus());
    // The slider's own steps would be single ticks, so the arrows skip as they do on the picture.
    this.#seek.addEventListener('keydown', (event) => {
      const command = { ArrowLeft: 'skipBack', ArrowRight: 'skipOn' }[event.key];
      if (!command) return;
      event.preventDefault();
      this.#act((viewer) => viewer.obey(command));
    });
    this.element.append(
      this.#play,
      stepper('One tick back', 'comma', 'stepBack'),
      stepper('One tick on', 'full stop', 'stepOn'),
      element('div', { class: 'seek' }, this.#seek, this.#time),
      this.#speed,
      ...this.#share,
      this.#rival,
      this.#close,
    );
    keepFocus(this.element);
  }

  /** With `isThePages` there is no game beneath to go back to, and leaving starts one. */
  show(viewer: Viewer | undefined, isThePages = false): void {
    const { runner, ui } = this.#host;
    this.#viewer = viewer;
    this.element.hidden = !viewer;
    ui.frame.classList.toggle('viewing', viewer !== undefined);
    if (!viewer) return;
    const { position, speed, tickMs, result, onClose } = viewer;
    const [isStopped, isKiosk] = [viewer.paused || runner.held, runner.machine?.system?.kiosk === true];
    const time = `${clockOf(position * tickMs)} / ${clockOf(result.ticks * tickMs)}`;
    Object.assign(this.#seek, { max: result.ticks, valueAsNumber: position });
    const shown = [time, speed, isStopped, !onClose, isThePages, isKiosk, !viewer.onRival].join();
    if (shown === this.#shown) return;
    this.#shown = shown;
    this.#time.textContent = time;
    this.#seek.ariaValueText = time.replace('/', 'of');
    this.#speed.value = String(speed);
    relabel(this.#play, isStopped ? 'Play' : 'Pause', isStopped ? ICONS.play : ICONS.pause);
    relabel(this.#close, isThePages ? 'Your turn' : 'Close', isThePages ? undefined : ICONS.close);
    this.#play.title += ' (Space)';
    this.#close.title += ' (Esc)';
    this.#close.classList.toggle('first', isThePages);
    this.#close.hidden = !onClose;
    this.#rival.hidden = !viewer.onRival;
    for (const sharer of this.#share) sharer.hidden = isKiosk;
  }

  #togglePause(): void {
    const wasHeld = this.#host.runner.held;
    if (wasHeld) this.#host.hold(false);
    this.#act((viewer) => (viewer.paused = !wasHeld && !viewer.paused));
  }

  #leave(command: 'close' | 'rival'): void {
    this.#host.ui.focus();
    this.#act((viewer) => viewer.obey(command));
  }

  #act(work: (viewer: Viewer) => unknown): void {
    this.#host.runner.withMachine(() => this.#viewer && work(this.#viewer));
    this.#host.run(0);
  }
}

function relabel(made: HTMLButtonElement, label: string, path: string | undefined): void {
  made.ariaLabel = made.title = label;
  made.replaceChildren(...(path ? [icon(path)] : []), element('span', {}, label));
}
