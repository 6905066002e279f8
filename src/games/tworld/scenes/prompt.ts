import type { Key } from '../../../system/keys.ts';
import { LineEditor } from '../../../system/line-editor.ts';
import type { Command } from '../keys.ts';
import { Anchor, type Canvas } from '../screens/canvas.ts';
import { drawCard } from '../screens/level.ts';
import type { Offer } from '../screens/status.ts';
import type { Scene, Stage } from './scene.ts';

export interface Question {
  readonly heading: string;
  readonly text: string;
  readonly letters: number;
  /** In capitals. Esc answers with nothing. */
  readonly answered: (answer: string) => void;
}

/** A few typed letters, asked for on a card over the level. */
export class PromptScene implements Scene {
  readonly isOverlay = true;
  readonly wantsText = true;
  readonly offers: readonly Offer[] = [
    ['proceed', 'Answer', 'Enter'],
    ['back', 'Cancel', 'Esc'],
  ];
  readonly #stage: Stage;
  readonly #question: Question;
  readonly #editor: LineEditor;

  constructor(stage: Stage, question: Question) {
    this.#stage = stage;
    this.#question = question;
    this.#editor = new LineEditor('', question.letters);
  }

  keyDown(command: Command | undefined, key: Key): boolean {
    // A click on an offer comes as its command, with no key.
    const isCancel = key.name === 'Escape' || (command === 'back' && !key.text);
    if (!isCancel && !(command === 'proceed' && !key.text))
      return this.#editor.keyDown(key) || !(key.ctrl || key.alt || key.name === 'Tab');
    if (key.repeat) return true;
    this.#stage.close();
    this.#question.answered(isCancel ? '' : this.#editor.text.toUpperCase());
    return true;
  }

  draw(canvas: Canvas): void {
    const { heading, text, letters } = this.#question;
    const { column, row } = drawCard(canvas, { heading, text: `${text}\n\n`, ink: canvas.inks.accent }, 0.5);
    const typed = Array.from(this.#editor.text.toUpperCase().padEnd(letters, '_')).join(' ');
    canvas.text(column, row, typed, canvas.inks.bold, Anchor.Centre);
  }

  snapshot(): unknown {
    return { prompt: this.#question.heading, typed: this.#editor.text };
  }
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
