/** The parts of the sheet of commands. */
import { legends, type Binding } from '../../system/keys.ts';
import { element } from '../dom.ts';
import { axisLegend, isAxisButton } from './gamepad-axes.ts';

const STANDARD_NAMES = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Select', 'Start', 'L3', 'R3'];

export function plainButton(face: Node | string, act: () => void): HTMLButtonElement {
  const button = element('button', { type: 'button' }, face);
  button.addEventListener('click', act);
  return button;
}

/** A command's row, with its keys and those of its buttons that the gamepad has. */
export function commandRow(
  binding: Binding,
  gamepad: Gamepad | undefined,
  isAwaited: boolean,
  act: () => void,
): HTMLButtonElement {
  const nameOf = (number: number): string =>
    isAxisButton(number)
      ? axisLegend(number)
      : (gamepad?.mapping === 'standard' && STANDARD_NAMES[number]) || `${number + 1}`;
  const buttons = (binding.buttons ?? []).filter(
    (number) => gamepad && (number < gamepad.buttons.length || isAxisButton(number)),
  );
  const caps = [
    ...legends(binding).map((legend) => element('kbd', {}, legend)),
    ...buttons.map((number) =>
      element('kbd', { class: 'button' }, element('span', { class: 'unseen' }, 'button '), nameOf(number)),
    ),
  ];
  const row = plainButton(element('span', {}, binding.help), act);
  row.value = binding.command;
  row.classList.toggle('awaited', isAwaited);
  row.append(element('span', { class: 'caps' }, ...(isAwaited ? ['Press…'] : caps.flatMap((cap) => [' ', cap]))));
  return row;
}

export function section(heading: string, rows: readonly HTMLElement[]): HTMLElement {
  return element('div', { class: 'group' }, ...(heading ? [element('h3', {}, heading)] : []), ...rows);
}
