import { displayMode } from '../../../display-modes/index.ts';
import { KnobControls } from '../../browser/ui/knob-controls.ts';
import {
  decodesSignal,
  MONITOR_CHOICES,
  monitorFor,
  MONITORS,
  type MonitorChoice,
} from '../../browser/display/monitors.ts';
import { keepFocus } from '../../browser/buttons.ts';
import { element } from '../../browser/dom.ts';
import type { OverscanGame } from '../../browser/index.ts';
import { afterPointerChange, byId } from './page.ts';

/** A card for each monitor, and its knobs. They show the element's settings, whoever changes those. */
export function monitorPicker(game: OverscanGame): void {
  const handBack = (): void => game.focus({ preventScroll: true });
  const cards = MONITOR_CHOICES.map((monitor) => {
    const card = monitorCard(monitor);
    card.addEventListener('click', ({ detail: mouseClicks }) => {
      game.choose({ monitor });
      if (mouseClicks > 0) handBack();
    });
    return card;
  });
  byId('monitors').append(...cards);
  keepFocus(byId('monitors'));

  const knobs = new KnobControls((choice) => game.choose(choice));
  const rows = byId('knobs');
  rows.append(...knobs.rows);
  afterPointerChange(rows, handBack);

  game.addEventListener('overscan-picture', ({ detail: state }) => {
    for (const card of cards) card.ariaPressed = String(card.value === state.monitor);
    knobs.show(state);
    const mode = displayMode(state.mode);
    const { name, crt } = monitorFor(state.monitor, mode);
    const status = byId('monitor-status');
    if (mode.kind === 'graphics' && mode.artifacts && !decodesSignal(crt, mode)) {
      status.textContent = 'This mode has colours only on the Composite monitor, or on Auto.';
    } else if (state.monitor === 'auto') {
      status.textContent = state.simplified ? `${name}, simplified for speed. Choose it to see it all.` : '';
    } else {
      status.textContent = state.simplified && state.monitor !== 'flat' ? 'Simplified: WebGL is not available.' : '';
    }
  });
}

function monitorCard(monitor: MonitorChoice): HTMLButtonElement {
  const name = monitor === 'auto' ? 'Auto' : MONITORS[monitor].name;
  const title = monitor === 'auto' ? 'The monitor that fits the display mode' : name;
  const label = name.replace(/Commodore | screen| panel/, '');
  return element('button', { type: 'button', value: monitor, title, 'aria-label': name }, element('i'), label);
}
