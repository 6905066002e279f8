/** What the designer has chosen and is looking at. None of it is part of a draft. */
import { computed, signal } from '@preact/signals';
import type { Level, Ruleset } from '../../../games/tworld/rules/level.ts';
import { Tile } from '../../../games/tworld/rules/tiles.ts';
import type { Layer } from '../../../games/tworld/workshop/painting.ts';
import { cellAt, type Spread } from '../../../games/tworld/workshop/shapes.ts';
import { messageOf } from '../../../system/errors.ts';
import { level, levelKey, set } from './draft.ts';

export type ToolName =
  | 'pencil'
  | 'line'
  | 'outline'
  | 'box'
  | 'fill'
  | 'path'
  | 'select'
  | 'wand'
  | 'wire'
  | 'turn'
  | 'pick'
  | 'scroll';
export type Tab = 'Level' | 'Lists' | 'Routes' | 'Set' | 'Share';

const ZOOMS = [8, 12, 16, 20, 24, 32, 40, 48, 64];

export const tool = signal<ToolName>('pencil');
/** The tiles of the left and right buttons. */
export const brushes = signal<readonly [number, number]>([Tile.Wall, Tile.Floor]);
export const layer = signal<Layer>('both');
export const isShiftHeld = signal(false);
export const spread = signal<Spread>('like');
export const ruleset = signal<Ruleset>('ms');
export const tab = signal<Tab>('Level');
export const dialog = signal<'open' | 'keys'>();

/** A cell's side in CSS pixels. Without one the whole map fits its frame. */
export const zoom = signal<number>();
export const fittingZoom = signal(20);
export const cellSide = computed(() => zoom.value ?? fittingZoom.value);

export const overlays = signal({ wires: true, order: true, paths: true, trail: false, view: false, secrets: true });

/** The cell under the mouse, or where the arrow keys have gone. */
export const pointer = signal(cellAt(15, 15));
export const selection = signal<readonly number[]>([]);
/** Cells that a list or a check is pointing out. */
export const highlights = signal<readonly number[]>([]);

/** What a stroke that is under way would make. */
export interface Sketch {
  readonly level?: Level;
  readonly selection?: readonly number[];
  readonly wire?: readonly [number, number];
}

export const sketch = signal<Sketch>();
export const shownLevel = computed(() => sketch.value?.level ?? level.value);

export const message = signal<{ text: string; isError: boolean; lapses?: boolean }>();

export function say(text: string): void {
  message.value = { text, isError: false };
}

/** Says something that an edit or an undo would make untrue. */
export function sayUntilEdited(text: string): void {
  message.value = { text, isError: false, lapses: true };
}

export function complain(error: unknown): void {
  message.value = { text: messageOf(error), isError: true };
}

/** Runs what the designer asked for, and shows why if it fails. */
export async function attempt(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    complain(error);
  }
}

export function zoomBy(step: 1 | -1): void {
  const side = cellSide.value;
  zoom.value = (step > 0 ? ZOOMS.find((next) => next > side) : ZOOMS.findLast((next) => next < side)) ?? side;
}

levelKey.subscribe(() => {
  selection.value = highlights.value = [];
});

set.subscribe(() => {
  if (message.value?.lapses) message.value = undefined;
});
