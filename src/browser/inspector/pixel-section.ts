/** The chosen pixel: a close-up, and the steps from its place on the screen to its colour. */
import type { DisplayMode } from '../../../display-modes/index.ts';
import { element } from '../dom.ts';
import type { Chooser } from './chooser.ts';
import { graphicsCloseUp, textCloseUp } from './close-up.ts';
import { patch, tag, type Markup } from './markup.ts';
import { Section, type Subject } from './section.ts';
import { aboutPixel } from './sentences.ts';
import { graphicsSteps, textSteps, type Steps } from './steps.ts';
import { cellAt } from './text-cell.ts';

export class PixelSection extends Section {
  readonly #chooser: Chooser;
  readonly #status = element('div', { class: 'unseen', role: 'status' });
  #words = '';

  constructor(chooser: Chooser) {
    super('pixel');
    this.#chooser = chooser;
    this.element.append(this.#status);
    this.element.addEventListener('click', ({ target }) => {
      const [x, y] = (target as HTMLElement).dataset.pixel?.split(' ').map(Number) ?? [];
      if (x !== undefined) chooser.pin([x, y]);
      else if ((target as Element).closest('button')) chooser.togglePin();
    });
  }

  /** Has a screen reader say what is shown now. It is not told of each change, since a game makes too many. */
  announce(): void {
    this.#status.textContent = this.#words;
  }

  protected override keyOf(subject: Subject): string {
    return `${super.keyOf(subject)} ${this.#chooser.isPinned}`;
  }

  protected draw(subject: Subject): void {
    const { mode, x, y } = subject;
    const { isPinned } = this.#chooser;
    const [closeUp, steps] = explain(subject);
    const hint = isPinned ? 'It stays until you unpin it' : 'Point at any picture, and click to pin';
    const pin = tag('button', { type: 'button', class: isPinned ? 'on' : undefined }, isPinned ? 'Unpin' : 'Pin');
    this.introduce(
      [`The pixel at x ${x}, y ${y}`, aboutPixel(mode)],
      tag('div', 'aside', tag('span', 'hint', hint), pin),
    );
    patch(this.body, [closeUp, stepList(mode, steps)]);
    this.#words = `x ${x}, y ${y}. ${steps.address}. ${steps.bits} ${steps.colour}`;
  }
}

function explain({ video, mode, frame, x, y }: Subject): [closeUp: Markup, steps: Steps] {
  if (mode.kind === 'graphics') return [graphicsCloseUp(frame!, x, y), graphicsSteps(frame!, x, y)];
  const cell = cellAt(video, mode, x, y);
  return [textCloseUp(video, mode, cell, x, y), textSteps(video, mode, cell)];
}

function stepList(mode: DisplayMode, { terms, offset, address, bits, colour }: Steps): Markup {
  const term = (sign: string, written: string, meaning: string, kind = ''): Markup =>
    tag(
      'span',
      `term ${kind}`,
      sign !== '' && tag('span', '', ` ${sign} `),
      tag('span', '', tag('code', '', written), ' ', tag('small', '', meaning)),
    );
  const sum = [
    ...terms.map(({ written, meaning, value }, at) => term(at === 0 ? '' : value < 0 ? '−' : '+', written, meaning)),
    term('=', `${offset}`, 'offset'),
    term('→', address, mode.adapter === 'amiga' ? 'in chip memory' : 'segment:offset', 'answer'),
  ];
  const step = (name: string, kind: string, ...content: Markup[]): Markup[] => [
    tag('dt', '', name),
    tag('dd', kind, ...content),
  ];
  return tag(
    'dl',
    'steps',
    ...step('Address', 'sum', ...sum),
    ...step(mode.kind === 'text' ? 'Bytes' : 'Bits', '', bits),
    ...step('Colour', '', colour),
  );
}
