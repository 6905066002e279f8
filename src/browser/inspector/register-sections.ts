/** The registers that place the picture, and the Amiga's copper list that writes them. */
import { COLOR00 } from '../../hardware/amiga-registers.ts';
import { element } from '../dom.ts';
import { copperList, describePart, partFor, type Instruction, type Part } from './copper-list.ts';
import { patch, tag, type Markup } from './markup.ts';
import { addressOf, hex } from './notation.ts';
import { registersOf } from './registers.ts';
import { Section, swatch, type Subject } from './section.ts';
import { ABOUT_COPPER, aboutRegisters } from './sentences.ts';

export class RegisterSection extends Section {
  constructor() {
    super('registers');
  }

  protected draw({ video, mode, y }: Subject): void {
    const rows = registersOf(video, y).map(([name, place, value, meaning]) =>
      tag(
        'tr',
        '',
        tag('th', { scope: 'row' }, name, ' ', tag('small', '', place)),
        tag('td', '', tag('code', '', value)),
        tag('td', '', meaning),
      ),
    );
    this.introduce(aboutRegisters(mode));
    patch(this.body, [tag('table', '', tag('tbody', '', ...rows))]);
  }
}

export class CopperSection extends Section {
  readonly #list = element('ol', { tabindex: '0', 'aria-label': 'The copper’s instructions' });
  /** The markup of the parts that were last shown, by their words, since most stay the same from frame to frame. */
  #known = new Map<string, Markup>();
  #current = -1;

  constructor() {
    super('copper');
    this.body.append(this.#list);
  }

  protected override keyOf({ pictureKey, y }: Subject): string {
    return `${pictureKey} ${y}`;
  }

  protected draw(subject: Subject): void {
    const { video, y } = subject;
    this.element.hidden = !video.custom;
    if (!video.custom) return void (this.#current = -1);
    const parts = copperList(video.memory, video.custom);
    const current = partFor(parts, y);
    const count = parts.reduce((sum, { instructions }) => sum + instructions.length, 0);
    this.introduce(ABOUT_COPPER, tag('div', 'aside', `${count} instructions`));
    const shown = parts.map((part, at): [string, Markup] => {
      const key = [
        at === current,
        part.line,
        part.instructions[0].address,
        ...part.instructions.map(({ words }) => words),
      ].join();
      return [key, this.#known.get(key) ?? partItem(subject, part, at === current)];
    });
    this.#known = new Map(shown);
    patch(this.#list, [...this.#known.values()]);
    if (current === this.#current) return;
    this.#current = current;
    // `scrollIntoView` would move the page as well.
    const item = this.#list.children[current] as HTMLElement | undefined;
    if (item) this.#list.scrollTop = item.offsetTop - Math.max(this.#list.clientHeight - item.offsetHeight, 0) / 2;
  }
}

function partItem({ mode }: Subject, part: Part, isCurrent: boolean): Markup {
  const row = ({ address, words, text, register = 0 }: Instruction): Markup =>
    tag(
      'code',
      '',
      tag('span', 'address', `${addressOf(mode, address)}  `),
      tag('span', '', `${hex(words[0], 4)} ${hex(words[1], 4)}  `),
      text,
      register >= COLOR00 && swatch(mode.palette.toRgb(words[1])),
    );
  return tag(
    'li',
    { 'aria-current': isCurrent ? 'true' : undefined },
    tag('p', '', describePart(part)),
    tag('div', '', ...part.instructions.map(row)),
  );
}
