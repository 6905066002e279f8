import type { Game } from '../../system/game.ts';
import type { StoredFile } from '../../system/disk.ts';
import type { Transcript } from '../../system/surface/transcript.ts';
import { element } from '../dom.ts';
import { downloadFile } from '../download.ts';
import styles from './shadow-ui.css?inline';
import { Narrator } from './narrator.ts';

const BADGE_MS = 1400;
const NOTICE_MS = 9000;

/** What is in the element's shadow root: the picture's box, the messages over it, and the controls below. */
export class ShadowUi {
  readonly frame = element('div', { class: 'frame', part: 'frame' });
  readonly narrator = new Narrator();
  readonly pictureBox = element('div', { class: 'tube' });
  readonly stage = element('div', { class: 'stage', part: 'screen', tabindex: '0', role: 'application' });
  /** The toolbar's place, which is kept while that loads. */
  readonly controls = element('div', { class: 'controls', hidden: '' });
  readonly field = element('input', {
    class: 'field',
    hidden: '',
    'aria-label': 'Type here',
    autocomplete: 'off',
    autocorrect: 'off',
    autocapitalize: 'off',
    spellcheck: 'false',
    enterkeyhint: 'done',
  });
  /** Whether Tab is the game's. It is the page's until the player clicks or plays, or a script calls `focus`. */
  keepsTab = false;
  /** What `invite` was last given. */
  showing: string | undefined;
  readonly #root: ShadowRoot;
  readonly #styles = new Set([styles]);
  readonly #invitation = element('div', { class: 'pill invitation', part: 'invitation' });
  readonly #badge = element('div', { class: 'pill badge', part: 'badge', role: 'status' });
  readonly #notice = element('div', { class: 'pill notice', part: 'notice', role: 'alert' });
  readonly #unsaved = element('div', { class: 'unsaved', part: 'unsaved' });
  readonly #timers = new Map<HTMLElement, ReturnType<typeof setTimeout>>();
  #isHeld = false;

  constructor(host: HTMLElement) {
    this.stage.append(this.pictureBox, this.field, this.#invitation, this.#badge, this.#notice);
    this.stage.addEventListener('click', () => this.focus());
    // When only the window loses the focus, the stage stays the active element, and the player will come back to it.
    this.stage.addEventListener('focusout', ({ relatedTarget }) => {
      this.keepsTab &&= this.stage.contains((relatedTarget as Node | null) ?? this.#root.activeElement);
    });

    this.frame.append(this.stage, this.#unsaved, this.controls, this.narrator.element);
    this.#root = host.attachShadow({ mode: 'open' });
    this.#root.append(this.frame);
  }

  /** Adds a style sheet, or takes it away. Unlike a style element, that is allowed by any Content-Security-Policy. */
  adopt(css: string, isWanted = true): void {
    this.#styles[isWanted ? 'add' : 'delete'](css);
    this.restyle();
  }

  /** Makes the style sheets for the document that the element is in now, since a sheet serves only one document. */
  restyle(): void {
    const window = this.#root.ownerDocument.defaultView;
    if (!window) return;
    this.#root.adoptedStyleSheets = Array.from(this.#styles, (css) => {
      const sheet = new window.CSSStyleSheet();
      sheet.replaceSync(css);
      return sheet;
    });
  }

  focus(options: FocusOptions = { preventScroll: true }): void {
    // A soft keyboard opens only if the field gains the focus during a gesture, so the field must first lose it.
    this.stage.focus(options);
    if (!this.field.hidden) this.field.focus(options);
    this.keepsTab = true;
  }

  /** Labels the screen for a game. There is no `game` if it could not start. */
  showGame(game: Game | undefined): void {
    this.stage.ariaLabel = game?.title ?? 'Overscan';
    this.stage.ariaDescription = game ? 'F3 lists the commands. F6 and then Tab leaves the game.' : null;
    this.#invitation.hidden = !game;
  }

  showHeld(held: boolean): void {
    const verb = matchMedia('(pointer: coarse)').matches ? 'Tap' : 'Click';
    this.#isHeld = held;
    this.#invitation.classList.toggle('held', held || this.showing !== undefined);
    this.#invitation.textContent = held ? 'Paused' : (this.showing ?? `${verb} to play`);
  }

  /** Puts other words, or none, in place of the invitation to play, even while the game has the focus. */
  invite(words?: string): void {
    if (words === this.showing) return;
    this.showing = words;
    this.showHeld(this.#isHeld);
  }

  /** Gives screen readers the screen's words. Only the game that has the focus is read aloud. */
  narrate(transcript: Transcript): void {
    this.narrator.follow(transcript, this.stage.matches(':focus-within'));
  }

  announce(text: string): void {
    this.#showBriefly(this.#badge, text, BADGE_MS);
  }

  /** Shows a notice that is not a warning. */
  inform(text: string): void {
    this.warn(text);
    this.#notice.classList.add('news');
  }

  warn(text: string): void {
    this.#notice.classList.remove('news');
    this.#showBriefly(this.#notice, text, NOTICE_MS);
  }

  /** Adds a button that downloads an unsaved file. It stays until used, since it may hold a result's only copy. */
  offerDownload({ path, bytes }: StoredFile): void {
    const button = element('button', { type: 'button', value: path }, `Download the unsaved ${path}`);
    button.addEventListener('click', () => {
      downloadFile(path, bytes);
      button.remove();
    });
    for (const old of this.#unsaved.querySelectorAll('button')) if (old.value === path) old.remove();
    this.#unsaved.append(button);
  }

  clearMessages(): void {
    for (const [pill, timer] of this.#timers) {
      clearTimeout(timer);
      pill.textContent = '';
    }
  }

  #showBriefly(pill: HTMLElement, text: string, ms: number): void {
    clearTimeout(this.#timers.get(pill));
    pill.textContent = text;
    this.#timers.set(
      pill,
      setTimeout(() => (pill.textContent = ''), ms),
    );
  }
}
