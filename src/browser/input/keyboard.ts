import type { Input } from '../../system/input.ts';
import { namedKey, readKey, type Key } from '../../system/keys.ts';

/** How far a touch pad must scroll to count as one notch of a wheel. */
const NOTCH_PIXELS = 50;

export interface KeyTarget {
  /** Returns whether the key was taken. */
  keyDown(key: Key): boolean;
  input(input: Input): boolean;
  focusLost(): void;
}

/**
 * Turns the browser's key events into keys. They come to the stage, or while a game wants text to a hidden field,
 * since only a field gets dead keys, input methods and soft keyboards.
 */
export class Keyboard {
  readonly #stage: HTMLElement;
  readonly #field: HTMLInputElement;
  readonly #target: KeyTarget;
  /** The keys that are down, by position, since a key's name may change while it is down, when Shift or Alt does. */
  readonly #down = new Map<string, Key>();
  /** The pixels scrolled since the last notch that the game took, or undefined if the game refused that notch. */
  #scrolled: number | undefined;

  constructor(host: HTMLElement, stage: HTMLElement, field: HTMLInputElement, target: KeyTarget) {
    this.#stage = stage;
    this.#field = field;
    this.#target = target;
    const isOurs = (node: EventTarget | null): boolean => node === host || node === stage || node === field;
    host.addEventListener('keydown', (event) => isOurs(event.composedPath()[0]) && this.#keyDown(event));
    host.addEventListener('keyup', (event) => this.#release(event.code || event.key));
    field.addEventListener('input', (event) => (event as InputEvent).isComposing || this.#takeText());
    // The field is always empty, so no input event follows this one.
    field.addEventListener(
      'beforeinput',
      ({ inputType }) => inputType === 'deleteContentBackward' && !field.value && this.#tap('Backspace'),
    );
    field.addEventListener('compositionend', () => this.#takeText());
    stage.addEventListener('wheel', (event) => this.#wheel(event), { passive: false });
    stage.addEventListener('focus', () => field.hidden || field.focus({ preventScroll: true }));
    stage.addEventListener('focusout', ({ relatedTarget }) => {
      if (relatedTarget !== stage && relatedTarget !== field) this.releaseAll();
    });
  }

  set wantsText(wanted: boolean) {
    const [stage, field] = [this.#stage, this.#field];
    if (wanted !== field.hidden) return;
    const hadFocus = stage.matches(':focus-within');
    // Tab must pass over the stage while it hands the focus on, or Shift-Tab could never leave the field.
    stage.tabIndex = wanted ? -1 : 0;
    if (wanted) {
      field.hidden = false;
      if (hadFocus) field.focus({ preventScroll: true });
    } else {
      field.hidden = true;
      field.value = '';
      if (hadFocus) stage.focus({ preventScroll: true });
    }
  }

  /** Releases every key and pauses the game, for when no key-up event will come. */
  releaseAll(): void {
    for (const position of this.#down.keys()) this.#release(position);
    this.#target.focusLost();
  }

  #keyDown(event: KeyboardEvent): void {
    // A soft keyboard's nameless keys say what they mean in the input event that follows.
    if (event.isComposing || event.key === 'Unidentified') return;
    const key = readKey(event, event.getModifierState('AltGraph'));
    if (!this.#target.keyDown(key)) return;
    event.preventDefault();
    // The page's own shortcuts must not fire as well.
    event.stopPropagation();
    if (!key.repeat) this.#down.set(event.code || event.key, key);
  }

  /** The wheel presses two keys of its own, but only in a game that has the focus: otherwise it scrolls the page. */
  #wheel(event: WheelEvent): void {
    if (!this.#stage.matches(':focus-within') || event.ctrlKey || event.deltaY === 0) return;
    const pixels = event.deltaMode === event.DOM_DELTA_PIXEL ? Math.abs(event.deltaY) : NOTCH_PIXELS;
    this.#scrolled = (this.#scrolled ?? NOTCH_PIXELS) + pixels;
    if (this.#scrolled >= NOTCH_PIXELS) {
      this.#scrolled = this.#tap(event.deltaY < 0 ? 'WheelUp' : 'WheelDown') ? 0 : undefined;
    }
    if (this.#scrolled !== undefined) event.preventDefault();
  }

  #release(position: string): void {
    const key = this.#down.get(position);
    this.#down.delete(position);
    if (key) this.#target.input({ type: 'key-up', key });
  }

  #takeText(): void {
    const text = this.#field.value;
    this.#field.value = '';
    for (const character of text) this.#tap(character);
  }

  #tap(name: string): boolean {
    const taken = this.#target.keyDown(namedKey(name));
    this.#target.input({ type: 'key-up', key: namedKey(name) });
    return taken;
  }
}
