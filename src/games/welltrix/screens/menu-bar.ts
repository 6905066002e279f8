import { inset, type Rect } from '../../../system/surface/bitmap.ts';
import type { Ink } from '../../../system/surface/ink.ts';
import { textWidth, type Font } from '../fonts.ts';
import type { Menu } from '../menus.ts';
import type { OpenMenus } from '../session.ts';
import type { Desk } from './desk.ts';
import { INK } from './inks.ts';

/** Intuition keeps this much room for a checkmark. */
const CHECK_WIDTH = 19;
const PADDING = 10;

export function drawTitleBar(desk: Desk, title: string, menuKey: string): void {
  const words = inset(desk.bar, desk.across(6), 0);
  const room = words.width - textWidth(desk.measures.systemFont, `${title}  `);
  const hint = desk.wording(room, `Menus: here, right button or ${menuKey}`, `Menus: here or ${menuKey}`, '');
  const font = desk.fontThat((candidate) => textWidth(candidate, `${title}  ${hint}`) <= words.width);
  desk.cover(desk.bar, INK.wire, { kind: 'bar' });
  desk.write(words, title, INK.background, 'left', font);
  desk.write(words, hint, INK.background, 'right', font);
}

/** The title bar turns into the menus' names, and one of them may be down. */
export function drawMenus(desk: Desk, strip: readonly Menu[], open: OpenMenus): void {
  const widthOf = (font: Font, { title }: Menu): number => textWidth(font, title) + 2 * desk.across(PADDING);
  const font = desk.fontThat(
    (candidate) => strip.reduce((sum, menu) => sum + widthOf(candidate, menu), 0) <= desk.bar.width,
  );
  desk.cover(desk.bar, INK.wire, { kind: 'bar' });
  let x = 0;
  const heads = strip.map((menu, at) => {
    const head = { ...desk.bar, x, width: widthOf(font, menu) };
    const [paper, ink] = inksOf(desk, at === open.menu);
    desk.cover(head, paper, { kind: 'menu', menu: at });
    desk.write(head, menu.title, ink, 'centre', font);
    x += head.width;
    return head;
  });
  if (open.menu !== undefined) drawItems(desk, font, heads[open.menu], strip[open.menu], open.item);
}

/** Where pens 1 and 2 look alike, what is lit is turned dark instead. */
function inksOf({ surface }: Desk, isLit: boolean): [paper: Ink, ink: Ink] {
  if (!isLit) return [INK.wire, INK.background];
  const alike = surface.kind === 'pixels' && (surface.monochrome || !surface.mode.programmable);
  return alike ? [INK.background, INK.square] : [INK.square, INK.background];
}

function drawItems(desk: Desk, font: Font, head: Rect, { items }: Menu, lit: number | undefined): void {
  const { transcript } = desk.surface;
  const indent = desk.across(items[0].checked === undefined ? PADDING - 2 : CHECK_WIDTH + 4);
  const line = font.height + desk.down(7);
  const [side, top] = [desk.across(4), Math.max(desk.down(4), desk.measures.edge[1])];
  const width = Math.min(
    Math.max(...items.map(({ label }) => textWidth(font, label))) + indent + desk.across(PADDING) + 2 * side,
    desk.bar.width,
  );
  const area = {
    x: Math.min(head.x, desk.bar.width - width),
    y: head.height,
    width,
    height: items.length * line + 2 * top,
  };
  desk.cover(area, INK.wire);
  desk.frame(area, INK.background);
  items.forEach(({ label, checked, disabled }, item) => {
    const row = { ...inset(area, side, 0), y: area.y + top + item * line, height: line };
    const [paper, ink] = disabled ? [INK.wire, INK.ghost] : inksOf(desk, item === lit);
    desk.cover(row, paper, { kind: 'item', item });
    if (item === lit) transcript.add(row.x, row.y, '>');
    desk.write({ ...row, x: row.x + indent, width: row.width - indent }, label, ink, 'left', font);
    if (checked) {
      transcript.add(row.x, row.y, '(on)');
      desk.checkmark(row, ink);
    }
    if (disabled) desk.ghost(row);
  });
}
