import { inset, textWidth } from '../../../system/index.ts';
import type { Font, Ink, Keymap, Menu, OpenMenus, Rect } from '../../../system/index.ts';
import type { Painter } from './painter.ts';
import { INK } from './inks.ts';

/** Intuition keeps this much room for a checkmark. */
const CHECK_WIDTH = 19;
const PADDING = 10;

export function drawTitleBar(painter: Painter, title: string, keymap: Keymap): void {
  const words = inset(painter.screenBar(), painter.across(6), 0);
  const room = words.width - ((title.length + 2) * painter.bar.width) / painter.surface.columns;
  const key = keymap.legend('menus');
  const hints = keymap.isTouch ? ['Menus: tap here'] : [`Menus: here, right button or ${key}`, `Menus: here or ${key}`];
  const hint = painter.wording(room, ...hints, '');
  const font = painter.fontThat((candidate) => textWidth(candidate, `${title}  ${hint}`) <= words.width);
  painter.write(words, title, INK.background, 'left', font);
  painter.write(words, hint, INK.background, 'right', font);
}

/** The title bar turns into the menus' names, and one of them may be down. */
export function drawMenus(painter: Painter, strip: readonly Menu[], open: OpenMenus): void {
  const widthOf = (font: Font, { title }: Menu): number =>
    textWidth(font, title) + 2 * painter.across(painter.narrow ? PADDING - 2 : PADDING);
  const font = painter.fontThat(
    (candidate) => strip.reduce((sum, menu) => sum + widthOf(candidate, menu), 0) <= painter.bar.width,
  );
  painter.cover(painter.bar, INK.wire, { kind: 'bar' });
  painter.barFace(painter.bar);
  let x = 0;
  const heads = strip.map((menu, at) => {
    const head = { ...painter.bar, x, width: widthOf(font, menu) };
    const [paper, ink] = inksOf(painter, at === open.menu);
    if (at === open.menu) painter.fill(head, paper);
    painter.target(head, { kind: 'menu', menu: at });
    painter.write(head, menu.title, ink, 'centre', font);
    x += head.width;
    return head;
  });
  if (open.menu === undefined) return;
  drawItems(painter, font, heads[open.menu], strip[open.menu], open.item);
  painter.surface.transcript.mention(`${strip[open.menu].title} menu`);
}

/** Where pens 1 and 2 look alike, what is lit is turned dark instead. */
function inksOf({ surface }: Painter, isLit: boolean): [paper: Ink, ink: Ink] {
  if (!isLit) return [INK.wire, INK.background];
  const alike = surface.monochrome || (surface.kind === 'pixels' && surface.mode.adapter === 'cga');
  return alike ? [INK.background, INK.square] : [INK.square, INK.background];
}

function drawItems(painter: Painter, font: Font, head: Rect, { items }: Menu, lit: number | undefined): void {
  const { transcript } = painter.surface;
  const indent = painter.across(items[0].checked === undefined ? PADDING - 2 : CHECK_WIDTH + 4);
  const line = font.height + painter.down(7);
  const [side, top] = [painter.across(4), Math.max(painter.down(4), painter.measures.edge[1])];
  const width = Math.min(
    Math.max(...items.map(({ label }) => textWidth(font, label))) + indent + painter.across(PADDING) + 2 * side,
    painter.bar.width,
  );
  const area = {
    x: Math.min(head.x, painter.bar.width - width),
    y: head.height,
    width,
    height: items.length * line + 2 * top,
  };
  painter.cover(area, INK.wire);
  painter.frame(area, INK.background);
  items.forEach(({ label, checked, disabled }, item) => {
    const row = { ...inset(area, side, 0), y: area.y + top + item * line, height: line };
    const [paper, ink] = disabled ? [INK.wire, INK.ghost] : inksOf(painter, item === lit);
    painter.cover(row, paper, { kind: 'item', item });
    if (item === lit) transcript.add(row.x, row.y, '>');
    painter.write({ ...row, x: row.x + indent, width: row.width - indent }, label, ink, 'left', font);
    if (checked) {
      transcript.add(row.x, row.y, '(on)');
      painter.checkmark(row, ink);
    }
    if (disabled) painter.ghost(row);
  });
}
