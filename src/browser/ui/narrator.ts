import type { Transcript } from '../../system/surface/transcript.ts';
import { element } from '../dom.ts';

/** How many announcements stay in the log, since a screen reader may skip one that is removed before it is read. */
const KEPT_NEWS = 6;

/** Gives screen readers the words on the screen: all of them to read at will, and what is new as it appears. */
export class Narrator {
  readonly #screen = element('div');
  readonly #news = element('div', { role: 'log', 'aria-live': 'polite', 'aria-label': 'Game messages' });
  readonly element = element('div', { class: 'unseen' }, this.#screen, this.#news);
  #heard: readonly string[] = [];

  /** Announces a frame's new lines. After a time without `isHeard`, the whole screen is announced again. */
  follow(transcript: Transcript, isHeard: boolean): void {
    const [text, lines] = [transcript.toString(), isHeard ? transcript.spoken : []];
    if (text !== this.#screen.textContent) this.#screen.textContent = text;
    // A row that has only lost its selection mark is not new.
    const news = lines.filter((line) => !this.#heard.includes(line) && !this.#heard.includes(`> ${line}`));
    this.#heard = lines;
    if (news.length > 0) this.say(news.map((line) => line.replace(/^> (.*)/, '$1, selected')).join('\n'));
  }

  say(words: string): void {
    this.#news.append(element('p', {}, words));
    if (this.#news.childElementCount > KEPT_NEWS) this.#news.firstChild?.remove();
  }
}
