import { isAnyKey, type Key } from '../../../system/keys.ts';
import { LineEditor } from '../../../system/line-editor.ts';
import type { Command } from '../keys.ts';
import { Anchor, type Canvas } from '../screens/canvas.ts';
import { drawCard } from '../screens/level.ts';
import type { Offer } from '../screens/status.ts';
import { isBack } from './menu.ts';
import type { Scene, Stage } from './scene.ts';

export interface Question {
  readonly heading: string;
  readonly text: string;
  readonly letters: number;
  /** Only Y and N can be typed, so other letters keep their commands. */
  readonly isYesOrNo?: boolean;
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
    const { isYesOrNo } = this.#question;
    const isTyping = isYesOrNo ? /^[yn]$/i.test(key.text) : key.text !== '';
    if (isTyping && isYesOrNo) this.#editor.text = '';
    if (isTyping || key.name === 'Backspace') return this.#editor.keyDown(key);
    const isCancel = isBack(command, key);
    if (!isCancel && command !== 'proceed') return command !== 'exit' && isAnyKey(key);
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
    isYesOrNo: true,
    answered: (answer) => answered(answer === 'Y'),
  };
}
