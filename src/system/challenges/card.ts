/** What a page of the challenges says. Each game draws it in its own way. */
import { wrapped } from '../surface/surface.ts';

/** The longest line. It is the same in every mode, so that all have the same words. */
export const CARD_COLUMNS = 26;

export interface CardCell {
  readonly text: string;
  readonly tone: 'plain' | 'figure' | 'good' | 'dim';
  /** Its place among the card's choices, if it is one. */
  readonly choice?: number;
}

export interface Card {
  readonly title: string;
  /** A row of one cell is centred. One of three is a label and two figures, and longer ones share the width equally. */
  readonly rows: readonly (readonly CardCell[])[];
  readonly chosen?: number;
}

export function paragraph(text: string, tone: CardCell['tone'] = 'plain'): CardCell[][] {
  return wrapped(text, CARD_COLUMNS).map((line) => [{ text: line, tone }]);
}

/** Choices one above another, with a row between them so that a finger can tell them apart. */
export function choiceRows(labels: readonly string[]): CardCell[][] {
  return labels.flatMap((text, choice) => [...(choice ? [[]] : []), [{ text, tone: 'plain' as const, choice }]]);
}
