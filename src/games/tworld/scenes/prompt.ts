import { editLine, type Line } from '../../../system/index.ts';
import { isBack, type Scene, type SceneHost } from '../scene.ts';
import { Anchor } from '../screens/canvas.ts';
import { drawCard } from '../screens/level.ts';

export interface Question {
  readonly heading: string;
  readonly text: string;
  /** An answer of one letter is Y or N, and other letters keep their commands. */
  readonly letters: number;
  /** The answer is in capitals, and empty after Esc. */
  readonly answered: (answer: string) => void;
}

/** A few typed letters, asked for on a card over the level. */
export function promptScene({ scenes }: SceneHost, line: Line, { heading, text, letters, answered }: Question): Scene {
  const finish = (answer = ''): void => {
    scenes.close();
    answered(answer.toUpperCase());
  };
  return {
    isOverlay: true,
    wantsText: true,
    hints: [
      ['proceed', 'Answer', 'Enter'],
      ['back', 'Cancel', 'Esc'],
    ],
    press(press) {
      const isTyping = letters === 1 ? /^[yn]$/i.test(press.text) : press.text !== '';
      if (isTyping && letters === 1) line.text = '';
      if (isTyping || press.standard === 'erase') return editLine(line, letters, press, finish);
      if (!isBack(press) && press.command !== 'proceed') return press.command !== 'exit' && press.isAnyKey;
      finish(isBack(press) ? '' : line.text);
      return true;
    },
    draw(canvas) {
      canvas.surface.hotspots.clear();
      const { column, row } = drawCard(canvas, { heading, text: `${text}\n\n`, ink: canvas.inks.accent }, 0.5);
      const typed = Array.from(line.text.toUpperCase().padEnd(letters, '_')).join(' ');
      canvas.text(column, row, typed, canvas.inks.bold, Anchor.Centre);
    },
  };
}

/** As in Tile World, only Y and then Enter agrees. */
export function confirmation(heading: string, text: string, answered: (agreed: boolean) => void): Question {
  return {
    heading,
    text: `${text}\nType Y or N, then Enter.`,
    letters: 1,
    answered: (answer) => answered(answer === 'Y'),
  };
}
