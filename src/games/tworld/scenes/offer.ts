import { moveInList, type ListState } from '../../../system/index.ts';
import { isBack, type Scene, type SceneHost } from '../scene.ts';
import { Anchor } from '../screens/canvas.ts';
import { drawCard } from '../screens/level.ts';
import { markChosen } from '../screens/table.ts';

/** The first is chosen at the start, so that a hand that is hurrying to try again is shown nothing. */
const ANSWERS = ['No, keep trying', 'Yes, show me'];
const ANSWER_WIDTH = 19;

/** Asks a stuck player whether to show a solution. */
export function offerScene({ scenes }: SceneHost, list: ListState, watch: () => void): Scene {
  function answer(row: number): void {
    scenes.close();
    if (row) watch();
  }
  return {
    isOverlay: true,
    hints: [
      ['south', 'Choose', '{↑}{↓}'],
      ['proceed', 'Answer', '{Enter}'],
      ['back', 'No', 'Esc'],
    ],
    press(press) {
      const typed = press.command === 'reference' ? 1 : ['n', 'y'].indexOf(press.text.toLowerCase());
      // A key that is still held from the last game must not choose.
      if (press.repeat || moveInList(list, ANSWERS.length, press, { north: -1, south: 1 })) return true;
      if (press.command === 'proceed') answer(list.chosen);
      else if (typed >= 0 || isBack(press)) answer(Math.max(typed, 0));
      else return false;
      return true;
    },
    point: ({ target }) => target?.kind === 'row' && answer(target.row),
    draw(canvas) {
      const { inks, surface } = canvas;
      surface.hotspots.clear();
      const text = 'Would you like to see\na solution? It will\nnot count as yours.\n\n\n\n';
      const { column, row } = drawCard(canvas, { heading: 'Stuck?', text, ink: inks.accent }, 0.5);
      ANSWERS.forEach((label, at) => {
        const line = { x: column - 1 - (ANSWER_WIDTH >> 1), y: row - 2 + 2 * at, width: ANSWER_WIDTH + 1, height: 1 };
        if (at === list.chosen) markChosen(canvas, line);
        canvas.text(column, line.y, label, at === list.chosen ? inks.paper : inks.bold, Anchor.Centre);
        canvas.hotspot({ kind: 'row', row: at }, { ...line, y: line.y - 0.5, height: 2 });
      });
    },
  };
}
