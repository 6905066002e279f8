import type { Input } from '../../system/input.ts';
import { COMPOSING, namedKey, readKey, type Key } from '../../system/keys.ts';

/** How far a touch pad must scroll to count as one notch of a wheel. */
const NOTCH_PIXELS = 50;

export interface KeyTarget {
  /** Returns whether the key was taken. */
  keyDown(key: Key): boolean;
  input(input: Input): boolean;
  /** `next` has the focus now. */
  focusLost(next?: EventTarget | null): void;
  /** The words on the screen. */
  text(): string | undefined;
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
  /** How many characters of an unfinished composition the game has been given, and the screen's words before them. */
  #composed: { length: number; textBefore?: string } = { length: 0 };

  constructor(host: HTMLElement, stage: HTMLElement, field: HTMLInputElement, target: KeyTarget) {
    this.#stage = stage;
    this.#field = field;
    this.#target = target;
    const isOurs = (node: EventTarget | null): boolean => node === host || node === stage || node === field;
    host.addEventListener('keydown', (event) => isOurs(event.composedPath()[0]) && this.#keyDown(event));
    host.addEventListener('keyup', (event) => this.#release(event.code || event.key));
    field.addEventListener('input', (event) => this.#takeText((event as InputEvent).isComposing));
    // The field is empty between compositions, so no input event follows this one.
    field.addEventListener(
      'beforeinput',
      ({ inputType }) => inputType === 'deleteContentBackward' && !field.value && this.#tap('Backspace'),
    );
    field.addEventListener('compositionend', () => this.#takeText(false));
    stage.addEventListener('wheel', (event) => host.matches(':fullscreen') && this.#wheel(event), { passive: false });
    stage.addEventListener('focus', () => stage.tabIndex < 0 && field.focus({ preventScroll: true }));
    stage.addEventListener('focusout', ({ relatedTarget }) => {
      if (relatedTarget !== stage && relatedTarget !== field) this.releaseAll(relatedTarget);
    });
  }

  set wantsText(wanted: boolean) {
    const [stage, field] = [this.#stage, this.#field];
    if (wanted !== field.hidden) return;
    const hadFocus = stage.matches(':focus-within');
    // Tab must pass over the stage while it hands the focus on, or Shift-Tab could never leave the field.
    stage.tabIndex = wanted ? -1 : 0;
    // The focus moves while both can have it, or the game would lose it for a moment, and pause.
    field.hidden = false;
    if (hadFocus) (wanted ? field : stage).focus({ preventScroll: true });
    field.hidden = !wanted;
    this.#emptyField();
  }

  /** Releases every key and pauses the game, for when no key-up event will come. */
  releaseAll(next?: EventTarget | null): void {
    this.#releaseKeys();
    this.#target.focusLost(next);
  }

  #keyDown(event: KeyboardEvent): void {
    const position = event.code || event.key;
    // A Mac sends no key-up for a key that is let go while Cmd is down.
    if (event.metaKey) return this.#releaseKeys();
    // The keys of an input method or a soft keyboard say what they mean in the input event that follows.
    const isComposing = event.isComposing || (event.keyCode === COMPOSING && !this.#field.hidden);
    if (isComposing || event.key === 'Unidentified') return;
    // A held key that began by scrolling the page, or by moving the focus, goes on doing so.
    if (event.repeat && !this.#down.has(position)) return;
    const key = readKey(event, event.getModifierState('AltGraph'));
    if (!this.#target.keyDown(key)) return;
    event.preventDefault();
    // The page's own shortcuts must not fire as well.
    event.stopPropagation();
    if (!key.repeat) this.#down.set(position, key);
  }

  /** The wheel presses two keys of its own, in full screen, where there is no page to scroll. */
  #wheel(event: WheelEvent): void {
    if (event.ctrlKey || event.deltaY === 0) return;
    const pixels = event.deltaMode === event.DOM_DELTA_PIXEL ? Math.abs(event.deltaY) : NOTCH_PIXELS;
    this.#scrolled = (this.#scrolled ?? NOTCH_PIXELS) + pixels;
    if (this.#scrolled >= NOTCH_PIXELS) {
      this.#scrolled = this.#tap(event.deltaY < 0 ? 'WheelUp' : 'WheelDown') ? 0 : undefined;
    }
    if (this.#scrolled !== undefined) event.preventDefault();
  }

  #releaseKeys(): void {
    for (const position of this.#down.keys()) this.#release(position);
  }

  #release(position: string): void {
    const key = this.#down.get(position);
    this.#down.delete(position);
    if (key) this.#target.input({ type: 'key-up', key });
  }

  /** Types the field's text into the game, in place of what it was given of the same composition before. */
  #takeText(isComposing: boolean): void {
    const [field, target, characters] = [this.#field, this.#target, Array.from(this.#field.value)];
    // A full line refuses characters, so there may be fewer to erase than were typed.
    while (this.#composed.length-- > 0 && target.text() !== this.#composed.textBefore) this.#tap('Backspace');
    this.#composed = { length: characters.length, textBefore: target.text() };
    // If a character ends the prompt, the rest must not be taken for commands.
    for (const character of characters) if (!field.hidden) this.#tap(character);
    if (!isComposing) this.#emptyField();
  }

  #emptyField(): void {
    this.#composed.length = 0;
    this.#field.value = '';
  }

  #tap(name: string): boolean {
    const taken = this.#target.keyDown(namedKey(name));
    this.#target.input({ type: 'key-up', key: namedKey(name) });
    return taken;
  }
}
