/** Draws the whole map's notes. It loads when they are first wanted. */
import type { PixelSurface } from '../../../system/index.ts';
import type { Place } from '../play/motion.ts';
import type { GameView } from '../rules/game.ts';
import { column, MAP_SIDE, row } from '../rules/geometry.ts';
import type { Level, Wire } from '../rules/level.ts';
import { Tile } from '../rules/tiles.ts';
import type { Canvas } from './canvas.ts';
import { colourWidth, type Viewport } from './layout.ts';
import type { MapNotes } from './overview.ts';

/** Figures of three dots by five, with an octal digit for each line. */
const FIGURES = '75557 26227 71747 71717 55711 74717 74757 71111 75757 75717'.split(' ');
const [FIGURE_PITCH, FIGURE_LINES] = [4, 5];

type Label = readonly [cell: number, number: number];

function labelsOf(notes: MapNotes, wires: readonly Wire[], { actors }: GameView, corner: Place, side: number): Label[] {
  if (notes === 'wires')
    return wires.flatMap(({ button, target }, at) => [button, target].map((cell): Label => [cell, at + 1]));
  const monsters = actors.filter(({ kind }) => kind >= Tile.Bug && kind < Tile.Chip);
  if (notes === 'monster order') return monsters.map(({ cell }, at) => [cell, at + 1]);
  if (notes !== 'coordinates') return [];
  const [x, y, gap] = [Math.ceil(corner.x), Math.ceil(corner.y), side > 16 ? 4 : 2];
  const steps = Array.from({ length: Math.ceil(side / gap) - 1 }, (_, step) => (step + 1) * gap);
  return steps.flatMap((step): Label[] => [
    [y * MAP_SIDE + x + step, x + step],
    [(y + step) * MAP_SIDE + x, y + step],
  ]);
}

/** `corner` is the place at the viewport's top left. */
export function drawMapNotes(
  { surface, inks }: Canvas,
  notes: MapNotes,
  level: Level,
  view: GameView,
  viewport: Viewport,
  corner: Place,
): void {
  const { side } = viewport;
  const [width, height] = [viewport.width / side, viewport.height / side];
  const offset = (cell: number): number[] => [column(cell) - corner.x, row(cell) - corner.y];
  const isInSight = (cell: number): boolean => offset(cell).every((cells) => cells >= 0 && cells <= side - 1);
  const placeOf = (cell: number, share = 0): number[] => [
    viewport.x + Math.floor((offset(cell)[0] + share) * width),
    viewport.y + Math.floor((offset(cell)[1] + share) * height),
  ];
  const wires = notes === 'wires' ? [...level.trapWires, ...level.cloneWires] : [];
  const buried =
    notes === 'buried tiles' ? [...view.lower.keys()].filter((cell) => view.lower[cell] && isInSight(cell)) : [];
  const labels = labelsOf(notes, wires, view, corner, side).filter(([cell]) => isInSight(cell));

  if (surface.kind === 'text') {
    for (const [cell, number] of labels) {
      // A wire's mark only has to pair its ends, and one character leaves room for its neighbour's.
      const [[x, y], text] = [
        placeOf(cell),
        notes === 'wires' ? (number % 36).toString(36).toUpperCase() : `${number}`,
      ];
      surface.put(Math.min(x, viewport.x + viewport.width - text.length), y, text, inks.paper, inks.bold);
    }
    return;
  }
  const [across, down] = [Math.max(surface.across(1), colourWidth(surface)), surface.down(1)];
  for (const cell of buried) {
    const [x, y] = placeOf(cell);
    surface.outline({ x, y, width, height }, inks.bold, across, down);
  }
  for (const { button, target } of wires.filter((wire) => isInSight(wire.button) && isInSight(wire.target))) {
    const [[x, y], [endX, endY]] = [placeOf(button, 0.5), placeOf(target, 0.5)];
    const steps = Math.max(Math.abs(endX - x), Math.abs(endY - y));
    for (const [ink, edge] of [
      [inks.paper, 1],
      [inks.bold, 0],
    ] as const) {
      for (let step = 0; step < steps; step++) {
        const [left, top] = [x + Math.round(((endX - x) * step) / steps), y + Math.round(((endY - y) * step) / steps)];
        surface.fill(
          {
            x: left - edge * across,
            y: top - edge * down,
            width: (1 + 2 * edge) * across,
            height: (1 + 2 * edge) * down,
          },
          ink,
        );
      }
    }
  }
  // Where a wire has its line, numbers would only hide its ends.
  for (const [cell, number] of notes === 'wires' ? [] : labels)
    drawNumber(surface, inks, `${number}`, placeOf(cell), viewport, across, down);
}

function drawNumber(
  surface: PixelSurface,
  inks: Canvas['inks'],
  text: string,
  [left, top]: number[],
  viewport: Viewport,
  across: number,
  down: number,
): void {
  const [width, height] = [(text.length * FIGURE_PITCH + 1) * across, (FIGURE_LINES + 2) * down];
  const [x, y] = [
    Math.min(left, viewport.x + viewport.width - width),
    Math.min(top, viewport.y + viewport.height - height),
  ];
  surface.shade({ x, y, width, height }, (atX, atY) => {
    const [dot, line] = [Math.floor(atX / across) - 1, Math.floor(atY / down) - 1];
    const bits = Number(FIGURES[Number(text[dot >> 2])]?.[line] ?? 0);
    return bits & (4 >> (dot & 3)) ? inks.bold : inks.paper;
  });
}
