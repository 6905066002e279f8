import type { Way } from '../../system/pad.ts';

export function shownButtons(container: HTMLElement): HTMLElement[] {
  return [...container.querySelectorAll('button')].filter(({ offsetWidth }) => offsetWidth > 0);
}

/** Moves the focus to the button that lies that way. Up and down go round at the ends. */
export function stepFocus(container: HTMLElement, way: Way): void {
  const buttons = shownButtons(container);
  const at = buttons.findIndex((button) => button.matches(':focus'));
  const step = way === 'up' || way === 'left' ? -1 : 1;
  // The buttons are taken in reading order, since rows that are scrolled away lie anywhere.
  const ahead = buttons.map((_, count) => buttons.at((at + step * (count + 1)) % buttons.length)!);
  const from = buttons.at(at)!.getBoundingClientRect();
  const isLevel = (button: HTMLElement, { top }: DOMRect): boolean =>
    Math.abs(button.getBoundingClientRect().top - top) < 1;
  let next = ahead[0];
  if (way === 'up' || way === 'down') {
    const beyond = ahead.filter((button) => !isLevel(button, from));
    if (beyond.length === 0) return;
    const row = beyond.filter((button) => isLevel(button, beyond[0].getBoundingClientRect()));
    const offset = (button: HTMLElement): number => Math.abs(button.getBoundingClientRect().left - from.left);
    next = row.sort((one, other) => offset(one) - offset(other))[0];
  }
  next.focus({ preventScroll: true });
  next.scrollIntoView({ block: 'nearest' });
}
