/** Finds the inspector room in its element: beside the picture if that is wide, and else beneath it. */
import { keepFocus } from '../buttons.ts';
import { element, windowOf } from '../dom.ts';
import type { FeatureHost } from '../feature.ts';
import besideStyles from './beside.css?inline';
import closeUpStyles from './close-up.css?inline';
import memoryStyles from './memory.css?inline';
import panelStyles from './panel.css?inline';
import type { Section } from './section.ts';
import sectionStyles from './sections.css?inline';

const STYLES = panelStyles + memoryStyles + sectionStyles + closeUpStyles;
const WIDE_PIXELS = 900;
/** A narrower element still counts as wide if it is low, as on a phone on its side. */
const [LOW_WIDE_PIXELS, LOW_SHARE] = [600, 0.65];
/** The least room beneath the picture that is worth filling. */
const SHELF_PIXELS = 110;

export interface Contents {
  readonly bar: HTMLElement;
  /** In their order. */
  readonly sections: readonly Section[];
  /** Those that move to the shelf beneath the picture, when there is one. */
  readonly shelved: readonly Section[];
}

/** `onResize` hears when the sections' width changes, and `onScroll` when one comes into view or leaves it. */
export function openPanel(
  host: FeatureHost,
  signal: AbortSignal,
  { bar, sections, shelved }: Contents,
  onResize: () => void,
  onScroll: () => void,
): void {
  const { ui } = host;
  const window = windowOf(host.element);
  const region = (kind: string, name: string): HTMLElement =>
    element('div', { class: `inspector ${kind}`, part: 'inspector', role: 'group', 'aria-label': name, tabindex: '0' });
  const [main, shelf] = [region('main', 'Inspector'), region('shelf', 'Inspector: colours and sound')];
  main.append(bar, ...sections.map((section) => section.element));
  shelf.hidden = true;
  for (const each of [main, shelf]) keepFocus(each);
  ui.adopt(STYLES);
  ui.frame.after(main, shelf);

  let [isBeside, sectionWidth] = [false, 0];
  function arrange(): void {
    const { clientWidth: width, clientHeight: height } = host.element;
    const isWide = width >= WIDE_PIXELS || (width >= LOW_WIDE_PIXELS && height < LOW_SHARE * width);
    if (isWide !== isBeside) ui.adopt(besideStyles, (isBeside = isWide));
    const hasShelf = isWide && host.element.clientHeight - ui.frame.offsetHeight >= SHELF_PIXELS;
    if (hasShelf === shelf.hidden) {
      shelf.hidden = !hasShelf;
      if (hasShelf) shelf.append(...shelved.map((section) => section.element));
      else for (const section of shelved.toReversed()) placeInMain(section);
    }
    if (sectionWidth === main.clientWidth) return;
    sectionWidth = main.clientWidth;
    onResize();
  }
  const placeInMain = (section: Section): unknown =>
    main.insertBefore(section.element, sections[sections.indexOf(section) + 1]?.element ?? null);

  // Arranging changes sizes, which an observer's own callback may not do.
  let request = 0;
  const sizes = new window.ResizeObserver(() => {
    window.cancelAnimationFrame(request);
    request = window.requestAnimationFrame(arrange);
  });
  const views = new window.IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries)
      sections.find((section) => section.element === target)!.isInView = isIntersecting;
    onScroll();
  });
  for (const each of [host.element, ui.frame, main]) sizes.observe(each);
  for (const section of sections) views.observe(section.element);
  arrange();

  signal.addEventListener('abort', () => {
    window.cancelAnimationFrame(request);
    for (const observer of [sizes, views]) observer.disconnect();
    for (const each of [main, shelf]) each.remove();
    for (const css of [STYLES, besideStyles]) ui.adopt(css, false);
  });
}
