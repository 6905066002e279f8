import { displayMode } from '../../../../display-modes/index.ts';
import { MONITOR_CHOICES, monitorFor, MONITORS } from '../../../browser/display/monitors.ts';
import { icon } from '../../../browser/buttons.ts';
import { element } from '../../../browser/dom.ts';
import { mount, type OverscanGame } from '../../../browser/index.ts';
import { list, optionGroups } from '../../../browser/ui/controls.ts';
import { MACHINES } from '../../../browser/ui/machines.ts';
import { MODE_FACTS } from '../modes/mode-facts.ts';
import { afterPointerChange } from '../page.ts';
import './screen-card.css';
import type { ScreenChoice } from './screens.ts';

export const CROSS = 'M3.4 2L8 6.6 12.6 2 14 3.4 9.4 8l4.6 4.6-1.4 1.4L8 9.4 3.4 14 2 12.6 6.6 8 2 3.4z';

/** One mirror with its label, in which its mode and monitor can be changed. */
export class ScreenCard {
  readonly element = element('div', { class: 'screen-card', role: 'group' });
  readonly mirror: OverscanGame;
  readonly remover = element('button', { type: 'button', 'aria-label': 'Remove this screen' }, icon(CROSS));
  choice: ScreenChoice;
  readonly #year = element('b');
  readonly #mode = element(
    'select',
    { 'aria-label': 'Display mode' },
    ...optionGroups(MACHINES.map(({ name, modes }) => [name, modes])),
  );
  readonly #monitor = list(
    'Monitor',
    MONITOR_CHOICES,
    (id) => (id === 'auto' ? '' : MONITORS[id].name),
    (monitor) => (this.mirror.monitor = monitor),
  );
  readonly #figures = element('small');
  readonly #story = element('p');

  /** `onChange` hears of a new mode or monitor, however it was chosen. */
  constructor(sourceId: string, choice: ScreenChoice, onChange: () => void) {
    this.choice = choice;
    this.mirror = mount(this.element, { mirror: sourceId, ...choice });
    const parts = [this.#year, this.#mode, this.#monitor, this.remover, this.#figures, this.#story];
    const label = element('div', { class: 'label' }, ...parts);
    this.element.append(label);
    this.#mode.addEventListener('change', () => (this.mirror.mode = this.#mode.value));
    this.mirror.addEventListener('overscan-picture', ({ detail: { mode, monitor } }) => {
      if (mode === this.choice.mode && monitor === this.choice.monitor) return;
      this.choice = { mode, monitor };
      // After F2 the attribute is behind, and the next game would go back to it.
      this.mirror.mode = mode;
      this.#showLabel();
      onChange();
    });
    afterPointerChange(label, () => this.mirror.focus({ preventScroll: true }));
    this.#showLabel();
  }

  #showLabel(): void {
    const mode = displayMode(this.choice.mode);
    const { year, colours, story } = MODE_FACTS[mode.id];
    this.element.ariaLabel = `${mode.name}, ${year}`;
    this.#year.textContent = String(year);
    this.#mode.value = mode.id;
    this.#monitor.value = this.choice.monitor;
    this.#monitor.options[0].text = `Auto: ${monitorFor('auto', mode).name}`;
    this.#figures.textContent = `${mode.width} × ${mode.height}\n${colours}`;
    this.#story.textContent = story;
  }
}
