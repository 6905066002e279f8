import { DISPLAY_MODES, type DisplayMode } from '../../../../display-modes/index.ts';
import { modesOf } from '../../../browser/attributes.ts';
import { keepFocus } from '../../../browser/buttons.ts';
import { element } from '../../../browser/dom.ts';
import type { OverscanGame } from '../../../browser/index.ts';
import { stepFocus } from '../../../browser/input/step-focus.ts';
import { MACHINES, type MachineModes } from '../../../browser/ui/machines.ts';
import { WAYS } from '../../../system/pad.ts';
import { colourStrip } from './colour-strip.ts';
import { MODE_FACTS } from './mode-facts.ts';

/**
 * Fills `container` with a card for each mode, grouped by machine, and a caption about the one that is chosen or pointed
 * at. Returns a function to call when a game has started.
 */
export function modePicker(container: HTMLElement, game: OverscanGame): () => void {
  // Screen readers get the same words as each card's description.
  const captions = element('div', { class: 'captions', 'aria-hidden': 'true' }, ...DISPLAY_MODES.map(captionOf));
  // Hercules comes last because its two modes leave room beside them for the caption.
  const machines = MACHINES.toSorted((a, b) => Number(a.adapter === 'hercules') - Number(b.adapter === 'hercules'));
  container.append(...machines.map(machineGroup), captions);
  keepFocus(container);

  const cards = [...container.querySelectorAll('button')];
  const describe = (id: string | undefined): void => {
    DISPLAY_MODES.forEach((mode, at) => captions.children[at].classList.toggle('shown', mode.id === id));
  };
  const mark = (): void => {
    const allowed = modesOf(game);
    for (const card of cards)
      Object.assign(card, { ariaPressed: String(card.value === game.mode), disabled: !allowed.includes(card.value) });
    describe(game.mode);
  };
  for (const card of cards) {
    card.addEventListener('click', ({ detail: mouseClicks }) => {
      game.choose({ mode: card.value });
      if (mouseClicks === 0) return;
      game.focus({ preventScroll: true });
      // On a phone the cards lie below the game.
      if (game.getBoundingClientRect().top < 0) game.scrollIntoView({ block: 'nearest' });
    });
    for (const type of ['pointerenter', 'focus']) card.addEventListener(type, () => describe(card.value));
  }
  for (const type of ['pointerleave', 'focusout']) container.addEventListener(type, mark);
  container.addEventListener('keydown', (event) => {
    const way = WAYS.find((each) => event.key.toLowerCase() === `arrow${each}`);
    if (!way || event.altKey || event.metaKey) return;
    event.preventDefault();
    stepFocus(container, way);
  });
  game.addEventListener('overscan-mode', mark);

  const modes = new Map(cards.map((card) => [card.querySelector('img')!, card.value]));
  async function loadThumbnails(): Promise<void> {
    // The game's first frame comes before their code.
    await new Promise((shown) => requestAnimationFrame(() => setTimeout(shown)));
    (await import('./thumbnails.ts')).keepThumbnails(modes, game);
  }
  let loading: Promise<void> | undefined;
  return () => {
    mark();
    // The cards work without their pictures, so a failure needs no message.
    loading ??= loadThumbnails().catch(() => (loading = undefined));
  };
}

function machineGroup({ adapter, name, modes }: MachineModes): HTMLElement {
  const year = Math.min(...modes.map(({ id }) => MODE_FACTS[id].year));
  const heading = element('h3', { id: `machine-${adapter}` }, name, ' ', element('small', {}, String(year)));
  const cards = modes.map((mode) => modeCard(mode, name));
  const group = element('div', { role: 'group', 'aria-labelledby': heading.id }, heading, ...cards);
  group.style.setProperty('--modes', String(modes.length));
  return group;
}

function modeCard(mode: DisplayMode, machine: string): HTMLButtonElement {
  const { year, colours, story } = MODE_FACTS[mode.id];
  // The heading names the machine, so the label need not.
  const label = mode.name === machine ? sizeOf(mode) : mode.name.replace(new RegExp(`^${machine} (?=\\D)`), '');
  return element(
    'button',
    { type: 'button', value: mode.id, 'aria-description': `${year}, ${colours}. ${story}` },
    element('span', { class: 'thumbnail', 'aria-hidden': 'true' }, element('img', { alt: '' })),
    element('span', { class: 'label', 'aria-hidden': 'true' }, label),
    element('span', { class: 'unseen' }, `${mode.name} ${sizeOf(mode)}`),
  );
}

function captionOf(mode: DisplayMode): HTMLElement {
  const { year, colours, story } = MODE_FACTS[mode.id];
  return element(
    'div',
    {},
    element('b', {}, mode.name, ' ', element('small', {}, String(year))),
    colourStrip(mode),
    element('p', { class: 'figures' }, element('span', {}, sizeOf(mode)), ' ', element('span', {}, colours)),
    element('p', {}, story),
  );
}

function sizeOf(mode: DisplayMode): string {
  return mode.kind === 'text' ? `${mode.columns} × ${mode.rows}` : `${mode.width} × ${mode.height}`;
}
