import { clickInList, moveInList, PAGE_ROWS, stepWithin, type ListState } from '../../../system/index.ts';
import type { Command } from '../keys.ts';
import { isBack, type Scene, type SceneHost } from '../scene.ts';
import { drawHeading, drawTable, type Column, type Row } from '../screens/table.ts';

const STEPS: Readonly<Partial<Record<Command, number>>> = {
  north: -1,
  previous: -1,
  south: 1,
  next: 1,
  tenOn: -PAGE_ROWS,
  tenBack: PAGE_ROWS,
  west: -PAGE_ROWS,
  east: PAGE_ROWS,
};

/** The keys and clicks that work a list of `count` rows. */
export function listControls(
  list: ListState,
  count: number,
  pick: (row: number) => void,
  leave: () => void,
): Pick<Scene, 'press' | 'point'> {
  list.chosen = stepWithin(list.chosen, 0, count);
  return {
    press(press) {
      if (moveInList(list, count, press, STEPS)) return true;
      const picks = press.command === 'proceed' || press.standard === 'accept';
      if (picks && count > 0) pick(list.chosen);
      else if (press.command === 'back') leave();
      return picks || press.command === 'back';
    },
    point: ({ target }) => target?.kind === 'row' && clickInList(list, target.row, pick),
  };
}

export interface MenuContents {
  readonly heading: string;
  readonly aside?: string;
  readonly columns: readonly Column[];
  readonly rows: readonly Row[];
  readonly footer?: string;
  /** What Enter does, in a word. */
  readonly verb: string;
  readonly pick: (row: number) => void;
}

/** A list on a screen of its own, opened over another scene. */
export function menuScene({ scenes }: SceneHost, list: ListState, contents: MenuContents): Scene {
  const { heading, aside, columns, rows, footer = '', verb, pick } = contents;
  const controls = listControls(list, rows.length, pick, () => scenes.close());
  return {
    hints: [
      ['south', 'Choose', '{↑}{↓}'],
      ['proceed', verb, '{Enter}'],
      ['back', 'Back'],
    ],
    ...controls,
    press: (press) => controls.press(isBack(press) ? { ...press, command: 'back' } : press),
    draw(canvas) {
      drawHeading(canvas, heading, aside);
      drawTable(canvas, { columns, rows, chosen: list.chosen, top: 3, end: 22 });
      canvas.text(canvas.isNarrow ? 1 : 3, 22, footer, canvas.inks.bold);
    },
  };
}
