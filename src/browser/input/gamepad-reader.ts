import { WAYS, type Way } from '../../system/pad.ts';
import { waysOf } from './directions.ts';
import { axisButton } from './gamepad-axes.ts';

/** A way of any stick or d-pad, a button by its number, or the request for the sheet of commands. */
export type GamepadInput = Way | number | 'sheet';

const STANDARD_D_PAD: Readonly<Partial<Record<number, Way>>> = { 12: 'up', 13: 'down', 14: 'left', 15: 'right' };
/** Select and Start open the sheet of commands. */
const SHEET_BUTTONS = [8, 9];
/** A stick must go further to begin than to go on, so that it does not flutter at the edge. */
const LEAN = { begins: 0.55, ends: 0.4 };
/** On a pad with no Select, a press waits this long for the other half of the chord. */
const CHORD_GRACE_MS = 60;
/** On a pad that has Select, the chord must be held this long, since quick play often overlaps the two buttons. */
const CHORD_HOLD_MS = 700;

/** Makes one gamepad's axes and buttons into inputs, whatever its layout. */
export class GamepadReader {
  /** Axes that have been seen at rest beyond 1, as only a hat is. */
  readonly #hats = new Set<number>();
  /** Axes seen in the middle, and axes seen part of the way. A trigger is often part of the way, and a d-pad never. */
  readonly #centred = new Set<number>();
  readonly #analogue = new Set<number>();
  #isLeaning = false;
  /** The button numbers of the axes' ends that were pushed at the last reading. */
  #pushed: number[] = [];
  /** Which of the first two buttons have been down, and since when. */
  #chord = { buttons: [] as number[], sinceMs: 0, isSpent: false };

  /** The end of an axis that `isBound`, by its button number, does not steer. */
  read(
    pad: Gamepad,
    nowMs: number,
    hasDiagonals: boolean,
    isBound = (_button: number): boolean => false,
  ): GamepadInput[] {
    const isStandard = pad.mapping === 'standard';
    const pressed = pad.buttons.flatMap((button, number) => (button.pressed ? [number] : []));
    const buttons = this.#withChord(pressed, pad.buttons.length <= SHEET_BUTTONS[0], nowMs).map((input) =>
      input === 'sheet' || SHEET_BUTTONS.includes(input) ? 'sheet' : (isStandard && STANDARD_D_PAD[input]) || input,
    );
    if (!isStandard) this.#learnAxes(pad.axes);
    const free = pad.axes.map((value, axis) => (isBound(axisButton(axis, value < 0 ? 'minus' : 'plus')) ? 0 : value));
    const hats = [...this.#hats].flatMap((axis) =>
      hatWays(pad.axes[axis]).filter((way) => !isBound(axisButton(axis, way))),
    );
    const dPad = isStandard || this.#hats.size > 0 ? hats : this.#lastTwoAxes(free);
    return [...this.#stick(free, hasDiagonals), ...dPad, ...buttons];
  }

  /** The button numbers of all the axes' ends that are pushed, whether or not they are bound. */
  readAxes({ axes }: Gamepad): number[] {
    return (this.#pushed = axes.flatMap((value, axis) => {
      if (this.#hats.has(axis)) return hatWays(value).map((way) => axisButton(axis, way));
      const button = axisButton(axis, value < 0 ? 'minus' : 'plus');
      return Math.abs(value) > (this.#pushed.includes(button) ? LEAN.ends : LEAN.begins) ? button : [];
    }));
  }

  #stick([x = 0, y = 0]: readonly number[], hasDiagonals: boolean): Way[] {
    this.#isLeaning = Math.hypot(x, y) > (this.#isLeaning ? LEAN.ends : LEAN.begins);
    return this.#isLeaning ? waysOf(x, y, hasDiagonals ? 'compass' : 'cross') : [];
  }

  /** Browsers give an unknown pad's d-pad as one axis in eight steps, or as the last two axes. */
  #learnAxes(axes: readonly number[]): void {
    axes.forEach((value, axis) => {
      const size = Math.abs(value);
      if (size > 1.1) this.#hats.add(axis);
      else if (size < 0.1) this.#centred.add(axis);
      else if (size < 0.9) this.#analogue.add(axis);
    });
  }

  #lastTwoAxes(axes: readonly number[]): Way[] {
    const pair = [axes.length - 2, axes.length - 1];
    if (pair[0] < 2 || pair.some((axis) => !this.#centred.has(axis) || this.#analogue.has(axis))) return [];
    const [x, y] = pair.map((axis) => Math.round(axes[axis]));
    return x || y ? waysOf(x, y, 'compass') : [];
  }

  /** Replaces the first two buttons, when they are down together, by the request for the sheet of commands. */
  #withChord(pressed: number[], hasGrace: boolean, nowMs: number): (number | 'sheet')[] {
    const [buttons, others] = [pressed.filter((number) => number < 2), pressed.filter((number) => number >= 2)];
    const before = this.#chord;
    if (buttons.length !== before.buttons.length)
      this.#chord = { buttons, sinceMs: nowMs, isSpent: before.isSpent && buttons.length > 0 };
    const heldMs = nowMs - this.#chord.sinceMs;
    if (buttons.length === 2 && (hasGrace || heldMs >= CHORD_HOLD_MS)) this.#chord.isSpent = true;
    if (this.#chord.isSpent) return buttons.length === 2 ? ['sheet', ...others] : others;
    if (!hasGrace) return pressed;
    // A press that ends within its grace still counts, for this one reading.
    const wasBrief = buttons.length === 0 && !before.isSpent && nowMs - before.sinceMs < 2 * CHORD_GRACE_MS;
    return wasBrief ? [...before.buttons, ...others] : heldMs < CHORD_GRACE_MS ? others : pressed;
  }
}

/** The directions of a hat's axis, which runs from -1 for up, clockwise to 1 for up and left. */
function hatWays(value: number): Way[] {
  const eighth = Math.round((value + 1) * 3.5);
  if (eighth > 7 || eighth < 0) return [];
  return WAYS.filter((_, quarter) => [7, 0, 1].includes((eighth - 2 * quarter + 8) % 8));
}
