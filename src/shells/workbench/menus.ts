/** The three menus. The items that would change the disk are there, but always ghosted. */
import { litItem, type Menu, type OpenMenus } from '../../system/index.ts';
import { CELL } from './desktop.ts';
import { BLACK, BLUE, ORANGE, WHITE, type Painter } from './painter.ts';
import type { State } from './state.ts';

export type Action = 'open' | 'close' | 'info' | 'clean-up' | 'last-error' | 'redraw' | 'version';

export function menusFor({ selected, active, info }: State): Menu<Action | undefined>[] {
  const item = (label: string, effect?: Action, isOn: unknown = true): Menu<Action | undefined>['items'][number] => ({
    label,
    effect,
    disabled: !effect || !isOn || info !== undefined,
  });
  return [
    {
      title: 'Workbench',
      items: [
        item('Open', 'open', selected),
        item('Close', 'close', active),
        item('Duplicate'),
        item('Rename'),
        item('Info', 'info', selected),
        item('Discard'),
      ],
    },
    { title: 'Disk', items: [item('Empty Trash'), item('Initialize')] },
    {
      title: 'Special',
      items: [
        item('Clean Up', 'clean-up'),
        item('Last Error', 'last-error'),
        item('Redraw', 'redraw'),
        item('Snapshot'),
        item('Version', 'version'),
      ],
    },
  ];
}

const [TITLE_WIDTH, LIST_WIDTH] = [96, 112];

export function drawMenus(painter: Painter, strip: readonly Menu[], open: OpenMenus): void {
  const { desktop, surface } = painter;
  const [{ bar, isText }, inset] = [desktop, desktop.isText ? 0 : 1];
  painter.hotspot({ x: 0, y: 0, ...desktop }, { kind: 'nothing' });
  painter.clear({ x: 0, y: 0, width: desktop.width, height: bar }, WHITE);
  painter.hotspot({ x: 0, y: 0, width: desktop.width, height: bar }, { kind: 'bar' });
  strip.forEach(({ title, items }, menu) => {
    const area = { x: menu * TITLE_WIDTH, y: 0, width: TITLE_WIDTH - CELL, height: bar };
    if (menu === open.menu) painter.fill(area, BLACK);
    painter.print(area.x + CELL, inset, title, menu === open.menu ? ORANGE : BLUE);
    painter.hotspot(area, { kind: 'menu', menu });
    if (menu !== open.menu) return;
    const pitch = isText ? CELL : 11;
    const list = { x: area.x, y: bar, width: LIST_WIDTH, height: pitch * items.length + 2 * inset };
    painter.clear(list, WHITE);
    if (!isText) painter.outline(list, BLUE);
    items.forEach(({ label, disabled }, item) => {
      const row = {
        x: list.x + 2 * inset,
        y: bar + inset + pitch * item,
        width: LIST_WIDTH - 4 * inset,
        height: pitch,
      };
      const isLit = item === open.item;
      if (isLit && !disabled) painter.fill(row, BLACK);
      else if (isLit && !open.whileHeld) painter.characters(row.x, row.y + 2 * inset, '>', BLUE, true);
      painter.print(row.x + CELL, row.y + 2 * inset, label, isLit && !disabled ? ORANGE : BLUE, disabled);
      painter.hotspot(row, { kind: 'item', item });
    });
  });
  const lit = litItem(strip, open);
  if (lit) surface.transcript.mention(`> ${lit.label}`);
}
