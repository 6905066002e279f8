/** Looks after an element that is on the full screen, or whose program has asked to be. */
import type { Machine } from '../system/machine.ts';
import { windowOf } from './dom.ts';
import type { Feature, FeatureHost } from './feature.ts';

/** The Keyboard Lock API, which only Chromium has. */
interface KeyboardLock {
  lock(codes: readonly string[]): Promise<void>;
  unlock(): void;
}

/** Esc, and the letters for chords such as Ctrl-N. A lock on every key would take Alt-Tab from the player too. */
const LOCKED_KEYS = ['Escape', ...Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ', (letter) => `Key${letter}`)];

export function start(host: FeatureHost, signal: AbortSignal): Feature {
  const { element, ui, runner } = host;
  const { navigator, document } = windowOf(element);
  const granted = new WeakSet<Machine>();
  let lock: KeyboardLock | undefined;

  function follow(isOn: boolean): void {
    if (!isOn) lock?.unlock();
    lock = isOn ? (navigator as { keyboard?: KeyboardLock }).keyboard : undefined;
    // A frame is refused the lock, and then the browser just keeps its keys.
    lock?.lock(LOCKED_KEYS).catch(() => {});
  }

  /** Browsers allow full screen only during a gesture, and Esc is not one. */
  function grantRequest(): void {
    const { machine } = runner;
    if (host.source || !machine?.preferences.fullScreen || granted.has(machine)) return;
    if (!navigator.userActivation?.isActive) return;
    granted.add(machine);
    if (document.fullscreenEnabled && !element.matches(':fullscreen')) host.toggleFullScreen();
  }

  follow(element.matches(':fullscreen'));
  element.addEventListener('fullscreenchange', () => follow(element.matches(':fullscreen')), { signal });
  // Touch counts as a gesture only when the finger lifts.
  for (const type of ['keydown', 'pointerup']) ui.stage.addEventListener(type, grantRequest, { signal });
  signal.addEventListener('abort', () => follow(false));
  return {};
}
