import type { Game } from '../../system/game.ts';
import type { StoredFile } from '../../system/disk.ts';
import { element, keepFocus } from '../dom.ts';
import { downloadFile } from '../download.ts';
import type { KeyTarget } from '../input/keyboard.ts';
import { padButtons } from '../input/touch-pad.ts';
import styles from './chrome.css?inline';
import { Toolbar, type ToolbarActions } from './toolbar.ts';

const BADGE_MS = 1400;
const NOTICE_MS = 9000;

/** What is in the element's shadow root: the picture's box, the messages over it, and the controls below. */
export class Chrome {
  readonly tube = element('div', { class: 'tube' });
  readonly stage = element('div', { class: 'stage', part: 'screen', tabindex: '0', role: 'application' });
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
  readonly toolbar: Toolbar;
  readonly #pad = element('div', { class: 'pad', part: 'pad' });
  readonly #controls = element('div', { hidden: '' });
  readonly #invitation = element('div', { class: 'pill invitation' });
  readonly #badge = element('div', { class: 'pill badge', part: 'badge', role: 'status' });
  readonly #notice = element('div', { class: 'pill notice', part: 'notice', role: 'alert' });
  readonly #unsaved = element('div', { class: 'unsaved', part: 'unsaved' });
  readonly #timers = new Map<HTMLElement, ReturnType<typeof setTimeout>>();

  constructor(host: HTMLElement, actions: ToolbarActions) {
    this.toolbar = new Toolbar(actions);
    this.stage.append(this.tube, this.field, this.#invitation, this.#badge, this.#notice);
    this.#controls.append(this.#pad, this.toolbar.element);
    keepFocus(this.#controls);
    this.#pad.addEventListener('pointerdown', () => this.focus());
    this.stage.addEventListener('click', () => {
      this.toolbar.open = false;
      this.focus();
    });

    const root = host.attachShadow({ mode: 'open' });
    // Unlike a style element, this is allowed under any Content-Security-Policy.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    root.adoptedStyleSheets = [sheet];
    root.append(element('div', { class: 'frame', part: 'frame' }, this.stage, this.#unsaved, this.#controls));
  }

  set controls(shown: boolean) {
    this.#controls.hidden = !shown;
  }

  focus(options: FocusOptions = { preventScroll: true }): void {
    (this.field.hidden ? this.stage : this.field).focus(options);
  }

  /** No game means that none could start. */
  showGame(game: Game | undefined, keys: KeyTarget): void {
    this.stage.ariaLabel = game?.title ?? 'Overscan';
    this.#pad.replaceChildren(...(game ? padButtons(game, keys) : []));
    this.#pad.style.setProperty('--buttons-a-side', String(Math.ceil(this.#pad.childElementCount / 2)));
    this.#invitation.hidden = !game;
  }

  showHeld(held: boolean): void {
    const verb = matchMedia('(pointer: coarse)').matches ? 'Tap' : 'Click';
    this.#invitation.classList.toggle('held', held);
    this.#invitation.textContent = held ? 'Paused' : `${verb} to play`;
  }

  announce(text: string): void {
    this.#showBriefly(this.#badge, text, BADGE_MS);
  }

  /** Like a warning, for news that is not bad. */
  inform(text: string): void {
    this.warn(text);
    this.#notice.classList.add('news');
  }

  warn(text: string): void {
    this.#notice.classList.remove('news');
    this.#showBriefly(this.#notice, text, NOTICE_MS);
  }

  /** The button stays until it is used, since it may be the only copy of a result. */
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
