/** The colour registers, with those that are changing marked. */
import type { Palette } from '../../../palettes/palette.ts';
import type { Video } from '../../hardware/video.ts';
import { classes, patch, tag, type Markup } from './markup.ts';
import { binary, cssColour, penMeaning, penName, penValue, range } from './notation.ts';
import { artifactsOf, dotsAt, lineAt, penAt, pixelAt, type GraphicsFrame } from './pixel.ts';
import { Section, type Subject } from './section.ts';
import { aboutColours } from './sentences.ts';
import { cellAt } from './text-cell.ts';

/** A mark lasts this long by the machine's clock, so that it does not flicker, and stays in a pause. */
const MARK_MS = 1000;
const POINTER_PENS = [17, 18, 19];

export class ColourSection extends Section {
  #video: Video | undefined;
  #values = new Uint32Array();
  readonly #changedAtMs = new Map<number, number>();

  constructor() {
    super('colours');
  }

  /** Must see every frame, or a change that is soon undone would be missed. */
  watch(video: Video, nowMs: number): void {
    const [{ registers }, changed] = [video, this.#changedAtMs];
    if (video !== this.#video) {
      [this.#video, this.#values] = [video, registers.slice()];
      changed.clear();
    }
    registers.forEach((value, pen) => value !== this.#values[pen] && changed.set(pen, nowMs));
    this.#values.set(registers);
    for (const [pen, ms] of changed) if (nowMs - ms > MARK_MS) changed.delete(pen);
  }

  protected override keyOf(subject: Subject): string {
    return `${super.keyOf(subject)} ${this.#changedAtMs.size}`;
  }

  protected draw({ video, mode, frame, x, y }: Subject): void {
    const artifacts = artifactsOf(video);
    if (frame && artifacts) {
      this.introduce(aboutColours(mode, true));
      return patch(this.body, [artifactChart(artifacts, dotsAt(frame, x, y))]);
    }
    const chosen = mode.kind === 'text' ? cellAt(video, mode, x, y).pen : pixelAt(frame!, x, y).pen;
    const pens = [...new Set([...range(mode.registers.length), ...(video.custom ? POINTER_PENS : [])])];
    let changing = 0;
    const items = pens.map((pen) => {
      const value = frame ? penAt(frame, pen, x, y).value : video.registers[pen];
      const stripes = frame && stripesOf(frame, pen);
      const isChanging = this.#changedAtMs.has(pen) || stripes !== undefined;
      changing += Number(isChanging);
      const title = `${penName(mode, pen)}: ${penMeaning(mode, value)}${isChanging ? ', changing' : ''}`;
      const patchOfColour = tag('i', { style: `background:${stripes ?? cssColour(mode.palette.toRgb(value))}` });
      const words = pens.length > 32 ? [] : [tag('b', '', `${pen}`), tag('span', '', penValue(mode, value))];
      const attributes = {
        class: classes({ chosen: pen === chosen, changing: isChanging }),
        title,
        'aria-label': title,
      };
      return tag('li', attributes, patchOfColour, ...words);
    });
    this.introduce(
      aboutColours(mode, false),
      tag('div', 'aside', changing > 0 && tag('span', 'changing', `${changing} changing`)),
    );
    patch(this.body, [tag('ul', `pens of-${pens.length} ${mode.adapter}`, ...items)]);
  }
}

/** A background that shows a register's colours from the top of the picture to the bottom, if the copper changes it. */
function stripesOf(frame: GraphicsFrame, pen: number): string | undefined {
  const { mode, beam } = frame;
  const writes = beam.colourWrites.filter((write) => write.pen === pen && lineAt(write.time) >= 0);
  if (writes.length === 0) return undefined;
  const colours = [penAt(frame, pen, 0, 0).colour, ...writes.map(({ value }) => mode.palette.toRgb(value))];
  const ends = [...writes.map(({ time }) => lineAt(time)), mode.height].map((line) =>
    ((100 * line) / mode.height).toFixed(1),
  );
  return `linear-gradient(${colours.map((colour, at) => `${cssColour(colour)} 0 ${ends[at]}%`).join()})`;
}

function artifactChart(artifacts: Palette, chosen: number): Markup {
  const item = (dots: number): Markup => {
    const colour = cssColour(artifacts.toRgb(dots));
    const title = `${binary(dots, 4)} shows as ${colour}`;
    const pattern = tag('div', 'dots', ...Array.from(binary(dots, 4), (dot) => tag('i', dot === '1' ? 'set' : '')));
    return tag(
      'li',
      { class: classes({ chosen: dots === chosen }), title, 'aria-label': title },
      pattern,
      tag('i', { style: `background:${colour}` }),
      tag('span', '', binary(dots, 4)),
    );
  };
  return tag('ul', 'pens of-16', ...range(16).map(item));
}
