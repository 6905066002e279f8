import type { Key } from '../../../system/keys.ts';
import type { Command } from '../keys.ts';
import type { Canvas } from '../screens/canvas.ts';
import type { Offer } from '../screens/status.ts';
import { drawHeading, drawTable, type Column, type Row } from '../screens/table.ts';
import type { Scene, Stage } from './scene.ts';

const PAGE = 10;
const STEPS: Readonly<Partial<Record<Command, number>>> = {
  north: -1,
  previous: -1,
  south: 1,
  next: 1,
  tenOn: -PAGE,
  tenBack: PAGE,
  west: -PAGE,
  east: PAGE,
};
const ENDS: Readonly<Partial<Record<string, number>>> = { Home: -Infinity, End: Infinity };

/** Which row of a list is chosen, and the keys and clicks that change that. */
export class Chooser {
  constructor(
    public index: number,
    private readonly choose: (index: number) => void,
  ) {}

  keyDown(command: Command | undefined, key: Key, count: number): boolean {
    const step = (command && STEPS[command]) ?? ENDS[key.name];
    if (step) this.index = Math.max(Math.min(this.index + step, count - 1), 0);
    else if (command === 'proceed' && count > 0) this.choose(this.index);
    return Boolean(step) || command === 'proceed';
  }

  /** The first click on a row marks it, and the second chooses it. */
  readonly click = (index: number): void => {
    if (index === this.index) this.choose(index);
    else this.index = index;
  };
}

export interface MenuContents {
  readonly heading: string;
  readonly aside?: string;
  readonly columns: readonly Column[];
  readonly rows: readonly Row[];
  readonly footer?: string;
  readonly chosen?: number;
  /** What Enter does, in a word. */
  readonly verb: string;
  readonly choose: (index: number) => void;
}

export function isBack(command: Command | undefined, key: Key): boolean {
  return command === 'back' || key.name === 'Escape';
}

/** A list on a screen of its own, opened over another scene. */
export class MenuScene implements Scene {
  readonly offers: readonly Offer[];
  readonly #stage: Stage;
  readonly #contents: MenuContents;
  readonly #chooser: Chooser;

  constructor(stage: Stage, contents: MenuContents) {
    this.#stage = stage;
    this.#contents = contents;
    this.#chooser = new Chooser(contents.chosen ?? 0, contents.choose);
    this.offers = [
      ['south', 'Choose', '{↑}{↓}'],
      ['proceed', contents.verb, '{Enter}'],
      ['back', 'Back'],
    ];
  }

  keyDown(command: Command | undefined, key: Key): boolean {
    if (!isBack(command, key)) return this.#chooser.keyDown(command, key, this.#contents.rows.length);
    this.#stage.close();
    return true;
  }

  draw(canvas: Canvas): void {
    const { heading, aside, columns, rows, footer = '' } = this.#contents;
    drawHeading(canvas, heading, aside);
    drawTable(canvas, { columns, rows, chosen: this.#chooser.index, top: 3, end: 22, onClick: this.#chooser.click });
    canvas.text(canvas.isNarrow ? 1 : 3, 22, footer, canvas.inks.bold);
  }

  snapshot(): unknown {
    return { menu: this.#contents.heading, chosen: this.#chooser.index };
  }
}
