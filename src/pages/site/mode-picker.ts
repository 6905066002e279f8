import { DISPLAY_MODES, type DisplayMode } from '../../../display-modes/index.ts';
import { element, keepFocus } from '../../browser/dom.ts';
import type { OverscanGame } from '../../browser/index.ts';
import { CHARACTER_ROMS } from '../../hardware/character-rom.ts';
import { romLettering } from './rom-lettering.ts';

/** Fills `container` with a card for each mode. Returns a function to call when a game has started. */
export function modePicker(container: HTMLElement, game: OverscanGame): () => void {
  const cards = DISPLAY_MODES.map((mode) => {
    const card = modeCard(mode);
    card.addEventListener('click', ({ detail: mouseClicks }) => {
      game.choose({ mode: mode.id });
      if (mouseClicks > 0) game.focus({ preventScroll: true });
    });
    return card;
  });
  container.append(...cards);
  keepFocus(container);
  const mark = (): void => cards.forEach((card) => (card.ariaPressed = String(card.value === game.mode)));
  game.addEventListener('overscan-mode', mark);
  return mark;
}

function modeCard(mode: DisplayMode): HTMLButtonElement {
  const size = mode.kind === 'text' ? `${mode.columns} × ${mode.rows}` : `${mode.width} × ${mode.height}`;
  const sample = element('span', { class: `sample ${mode.kind}` }, romLettering('Aa', CHARACTER_ROMS[mode.rom]));
  sample.dataset.colours = String(mode.registers.length);
  const details = element('small', {}, size);
  const title = `${mode.width} × ${mode.height}, ${mode.registers.length} colours, ${mode.refreshHz.toFixed(1)} Hz`;
  return element('button', { type: 'button', value: mode.id, title }, sample, element('b', {}, mode.name), details);
}
