/** The inspector's title, with the buttons that pause the machine and step it. */
import { displayMode } from '../../../display-modes/index.ts';
import type { Machine } from '../../system/machine.ts';
import { element } from '../dom.ts';
import type { FeatureHost } from '../feature.ts';
import { patch, tag, type Markup } from './markup.ts';

const ICONS = { Pause: 'M3 2h4v12H3zM9 2h4v12H9z', Run: 'M4 2l10 6-10 6z', Step: 'M2 2l8 6-8 6zM11 2h3v12h-3z' };

export class ClockBar {
  readonly #facts = element('p');
  readonly #pause = element('button', { type: 'button' });
  readonly #step = element('button', { type: 'button' });
  readonly element = element(
    'div',
    { class: 'bar' },
    element('h2', {}, 'Inspector'),
    this.#facts,
    this.#pause,
    this.#step,
  );
  #shown = '';

  constructor(host: FeatureHost) {
    patch(this.#step, label('Step', ' a frame'));
    this.#pause.addEventListener('click', () => host.hold(!host.runner.machine?.held));
    this.#step.addEventListener('click', () => step(host));
  }

  show({ held, elapsedMs, mode }: Machine): void {
    const { name, width, height, refreshHz } = displayMode(mode);
    // A count that ran on would be a blur.
    const time = held ? `frame ${Math.floor((elapsedMs * refreshHz) / 1000 + 1e-6)}` : `${refreshHz.toFixed(2)} Hz`;
    if (this.#shown === mode + time) return;
    this.#shown = mode + time;
    patch(this.#facts, [tag('span', '', `${name}, ${width} × ${height}, `), time]);
    patch(this.#pause, label(held ? 'Run' : 'Pause'));
    this.#pause.classList.toggle('on', held);
  }
}

function label(name: keyof typeof ICONS, more = ''): Markup[] {
  return [tag('svg', { viewBox: '0 0 16 16', 'aria-hidden': 'true' }, tag('path', { d: ICONS[name] })), name + more];
}

/** Runs one frame of the mode and holds the machine. Letting it go first also ends the player's own pause. */
function step(host: FeatureHost): void {
  const [{ machine }, { runner }] = [host.runner, host.owner];
  if (!machine) return;
  runner.held = false;
  runner.advance(1000 / displayMode(machine.mode).refreshHz);
  host.hold(true);
}
