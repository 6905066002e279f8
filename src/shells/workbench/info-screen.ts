import { findTooltype, fitted, nameOf, wrapped, type GameIcon, type Rect } from '../../system/index.ts';
import { CELL } from './desktop.ts';
import { DISK_ICON, type Icon } from './icons.ts';
import { BLACK, BLUE, ORANGE, WHITE, type Painter } from './painter.ts';
import type { InfoGadget, InfoState, State } from './state.ts';

const BLOCK_BYTES = 488;
const FLAGS = ['NOT ARCHIVED', 'READABLE', 'WRITEABLE', 'NOT DELETABLE'];

export function drawInfo(
  painter: Painter,
  state: State,
  interior: Rect,
  icon: Icon,
  described: GameIcon | undefined,
): void {
  const info = state.info!;
  const left = CELL * Math.ceil(interior.x / CELL + 1);
  const right = CELL * Math.floor((interior.x + interior.width) / CELL - 1);
  const top = CELL * Math.ceil(interior.y / CELL + 0.5);
  const bottom = CELL * Math.floor((interior.y + interior.height) / CELL - 1.5);
  const isWide = right - left > 400;

  function button(gadget: InfoGadget, x: number, y: number, label: string, isOn = info.saved !== undefined): void {
    const area = boxAround(painter, x, y, CELL * label.length);
    const isLit = info.focus === gadget || state.pressed?.gadget === gadget;
    painter.fill(area, isLit ? ORANGE : WHITE);
    painter.print(x, y, label, isLit ? BLACK : BLUE, !isOn);
    painter.hotspot({ ...area, y: y - 4, height: 16 }, { kind: 'gadget', window: 'info', gadget });
    if (isLit) painter.surface.transcript.mention(`> ${label}`);
  }

  const bytes = icon.file?.bytes?.length ?? 0;
  const facts = [
    ['NAME', fitted(icon.name, 24)],
    ['TYPE', icon === DISK_ICON ? 'Disk' : icon.file && !icon.program ? 'Project' : 'Tool'],
    ['SIZE', `${bytes} bytes, ${Math.ceil(bytes / BLOCK_BYTES)} blocks`],
  ];
  facts.forEach(([name, value], row) => {
    const y = top + (painter.desktop.isText ? CELL : 11) * row;
    painter.print(left, y, name, ORANGE);
    painter.print(left + 6 * CELL, y, value, WHITE);
  });
  if (isWide) {
    const { width, height } = painter.sizeOf(icon.pictures[0]);
    painter.picture({ x: left + 320 - (width >> 1), y: top, width, height: Math.min(height, 46) }, icon.pictures[0]);
    painter.print(right - 22 * CELL, top, 'STATUS', ORANGE);
    FLAGS.forEach((flag, row) => {
      const shown = flag === 'WRITEABLE' && !info.saved ? 'NOT WRITEABLE' : flag;
      painter.print(right - 14 * CELL, top + (painter.desktop.isText ? CELL : 11) * row, shown, WHITE);
    });
  }

  const fieldY = bottom - 3 * CELL;
  painter.print(left, fieldY - 8 * CELL, 'COMMENT', ORANGE);
  wrapped(commentOn(info, described), (right - left) / CELL)
    .slice(0, 3)
    .forEach((line, row) => painter.print(left, fieldY - (7 - row) * CELL + row + 2, line, WHITE));
  const { entries, shown, field } = info;
  painter.print(left, fieldY - 2 * CELL, 'TOOL TYPES', ORANGE);
  painter.print(
    left + 12 * CELL,
    fieldY - 2 * CELL,
    entries.length > 0 ? `${shown + 1} of ${entries.length}` : 'none',
    WHITE,
  );
  button('previous', left, fieldY, '↑', shown > 0);
  button('next', left + 3 * CELL, fieldY, '↓', shown < entries.length - 1);

  const [fieldX, cells] = [left + 6 * CELL, (right - left) / CELL - 18];
  const box = boxAround(painter, fieldX, fieldY, CELL * cells);
  const characters = Array.from((field?.text ?? entries[shown] ?? '').replace(/\p{C}/gu, '?'));
  const first = Math.max((field?.cursor ?? 0) - cells + 1, 0);
  painter.fill(box, BLACK);
  if (!painter.desktop.isText) painter.outline(box, info.focus === 'field' ? ORANGE : WHITE);
  else if (info.focus === 'field') painter.characters(box.x, fieldY, '►', ORANGE);
  painter.print(fieldX, fieldY, characters.slice(first, first + cells).join(''), WHITE);
  if (field) painter.cursor(fieldX + CELL * (field.cursor - first), fieldY, characters[field.cursor] ?? ' ', true);
  painter.hotspot({ ...box, y: fieldY - 4, height: 16 }, { kind: 'gadget', window: 'info', gadget: 'field' });
  button('add', right - 9 * CELL, fieldY, 'ADD');
  button('delete', right - 3 * CELL, fieldY, 'DEL');
  button('save', left, bottom, 'SAVE');
  button('quit', right - 4 * CELL, bottom, 'QUIT', true);
}

function boxAround({ desktop: { isText } }: Painter, x: number, y: number, width: number): Rect {
  return isText
    ? { x: x - CELL, y, width: width + 2 * CELL - (width === CELL ? CELL : 0), height: CELL }
    : { x: x - 6, y: y - 2, width: width + 12, height: 12 };
}

/** What the shown entry does, or what is wrong with it. */
function commentOn({ problem, saved, entries, shown, field }: InfoState, described: GameIcon | undefined): string {
  if (problem) return problem;
  if (!saved || !described) return saved ? '' : 'No program here takes its options from this icon.';
  const entry = field?.text ?? entries[shown] ?? '';
  const name = nameOf(entry);
  if (!Object.hasOwn(described.tooltypes, name)) {
    const names = Object.keys(described.tooltypes);
    const begun = names.filter((each) => each.startsWith(name));
    return `${entries.length === 0 ? 'ADD one, as NAME=value. ' : ''}The names are ${(begun.length > 0 ? begun : names).join(' ')}`;
  }
  const tooltype = described.tooltypes[name];
  const isBad = !field && tooltype.read(findTooltype([entry], name)!) === undefined;
  return `${described.help[name]}: ${tooltype.range}.${isBad ? ' That value will be ignored.' : ''}`;
}
