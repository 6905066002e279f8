/** What each tool makes of a stroke. A stroke is always worked out afresh from the level that it started on. */
import { batch } from '@preact/signals';
import { column, row, type Direction } from '../../../games/tworld/rules/geometry.ts';
import { paint, type Dab, type Layer } from '../../../games/tworld/workshop/painting.ts';
import { copyRegion, moveRegion } from '../../../games/tworld/workshop/regions.ts';
import { area, box, line, outline, walk } from '../../../games/tworld/workshop/shapes.ts';
import { pathDabs, TURNS, turnTile } from '../../../games/tworld/workshop/turning.ts';
import { toggleWire } from '../../../games/tworld/workshop/wiring.ts';
import { sameBytes } from '../../../system/bytes.ts';
import { editLevel, level } from '../state/draft.ts';
import {
  brushes,
  layer,
  say,
  selection,
  sketch,
  spread,
  tab,
  tool,
  type Sketch,
  type ToolName,
} from '../state/view.ts';

export interface Grip {
  /** 0 for the left button and 1 for the right. */
  readonly button: 0 | 1;
  readonly shiftKey: boolean;
  readonly ctrlKey: boolean;
  readonly altKey: boolean;
  /** The side of the first cell that the pointer was nearest to. */
  readonly side: Direction;
}

interface Stroke extends Grip {
  /** The cells that the pointer has been seen in. */
  readonly cells: number[];
  readonly first: number;
  last: number;
}

interface Tool {
  readonly label: string;
  readonly key: string;
  readonly help: string;
  /** A path in a box of 16, to be stroked. */
  readonly icon: string;
  readonly use: (stroke: Stroke) => Sketch;
}

const layerOf = ({ shiftKey, ctrlKey }: Grip): Layer => (shiftKey ? 'lower' : ctrlKey ? 'upper' : layer.value);
const tileAt = (stroke: Stroke): number => level.value[layerOf(stroke) === 'lower' ? 'lower' : 'upper'][stroke.last];
const dab = (stroke: Stroke, dabs: Dab[]): Sketch => ({ level: paint(level.value, dabs, layerOf(stroke)) });

const drawing =
  (cellsOf: (stroke: Stroke) => number[]) =>
  (stroke: Stroke): Sketch =>
    dab(
      stroke,
      cellsOf(stroke).map((cell) => [cell, brushes.value[stroke.button]]),
    );

/** Shift adds to the selection and Alt takes from it. Dragging what is selected moves it, or with Ctrl a copy. */
const selecting =
  (cellsOf: (stroke: Stroke) => number[]) =>
  (stroke: Stroke): Sketch => {
    const [{ first, last, shiftKey, altKey, ctrlKey }, old] = [stroke, selection.value];
    if (old.includes(first) && !shiftKey && !altKey) {
      const [region, dx, dy] = [
        { level: level.value, cells: old },
        column(last) - column(first),
        row(last) - row(first),
      ];
      if (first === last) return {};
      const moved = ctrlKey ? copyRegion(region, level.value, dx, dy) : moveRegion(region, dx, dy);
      return { level: moved.level, selection: moved.cells };
    }
    const cells = new Set(cellsOf(stroke));
    return {
      selection: altKey ? old.filter((cell) => !cells.has(cell)) : [...new Set([...(shiftKey ? old : []), ...cells])],
    };
  };

export const TOOLS: Readonly<Record<ToolName, Tool>> = {
  pencil: {
    label: 'Pencil',
    key: 'P',
    icon: 'M2 14l1-4 8-8 3 3-8 8zM9 4l3 3',
    help: 'Draw with either button. Floor lifts off the top tile.',
    use: drawing(({ cells }) => cells.flatMap((cell, at) => line(cells[Math.max(at - 1, 0)], cell))),
  },
  line: {
    label: 'Line',
    key: 'L',
    icon: 'M2 14L14 2',
    help: 'Drag from end to end.',
    use: drawing(({ first, last }) => line(first, last)),
  },
  outline: {
    label: 'Outline',
    key: 'O',
    icon: 'M2 3h12v10H2z',
    help: 'Drag from corner to corner.',
    use: drawing(({ first, last }) => outline(first, last)),
  },
  box: {
    label: 'Box',
    key: 'B',
    icon: 'M2 3h12v10H2zM2 5h12M2 7h12M2 9h12M2 11h12',
    help: 'Drag from corner to corner.',
    use: drawing(({ first, last }) => box(first, last)),
  },
  fill: {
    label: 'Fill',
    key: 'F',
    icon: 'M7 2l5 6-5 5-5-5zM2 8h10M14 11v3',
    help: 'Click to fill. The list above the map says how far it spreads.',
    use: drawing(({ last }) => area(level.value, last, spread.value)),
  },
  path: {
    label: 'Path',
    key: 'A',
    icon: 'M2 13h5V5h7M11 2l3 3-3 3',
    help: 'Force floors and monsters face along the drag, ice gets corners, and thin walls take the nearest edge.',
    use(stroke) {
      const { cells, first, button, side } = stroke;
      const path = [first, ...cells.slice(1).flatMap((cell, at) => walk(cells[at], cell))];
      return dab(stroke, pathDabs(level.value, path, brushes.value[button], side));
    },
  },
  select: {
    label: 'Select',
    key: 'S',
    icon: 'M2 5V2h3M11 2h3v3M14 11v3h-3M5 14H2v-3M7 2h2M7 14h2M2 7v2M14 7v2',
    help: 'Shift adds and Alt takes away. Drag the selection to move it, or with Ctrl to copy it.',
    use: selecting(({ first, last }) => box(first, last)),
  },
  wand: {
    label: 'Wand',
    key: 'D',
    icon: 'M2 14l8-8M12 1v2M12 6v2M15 4h-1M8 3h1',
    help: 'Click to select an area. Shift adds and Alt takes away.',
    use: selecting(({ last }) => area(level.value, last, spread.value)),
  },
  wire: {
    label: 'Wire',
    key: 'W',
    icon: 'M1 11h4v4H1zM11 1h4v4h-4zM5 11l6-6',
    help: 'Drag between a button and its trap or clone machine. Do it again to cut the wire.',
    use: ({ first, last }) => ({ wire: [first, last], level: toggleWire(level.value, first, last) }),
  },
  turn: {
    label: 'Turn',
    key: 'U',
    icon: 'M13 9a5 5 0 1 1-2-5l2 1M13 1v4H9',
    help: 'Click a tile to turn it: right with the left button, left with the right.',
    use(stroke) {
      const turned = turnTile(tileAt(stroke), stroke.button ? TURNS.left : TURNS.right);
      return { level: paint(level.value, [[stroke.last, turned]], layerOf(stroke) === 'lower' ? 'lower' : 'upper') };
    },
  },
  pick: {
    label: 'Pick',
    key: 'I',
    icon: 'M2 14l1-3 6-6 2 2-6 6zM8 3l5 5M11 5l3-3',
    help: 'Click a tile to draw with it. Alt does this with any drawing tool.',
    use(stroke) {
      chooseBrush(tileAt(stroke), stroke.button);
      return {};
    },
  },
  scroll: {
    label: 'Scroll',
    key: 'H',
    icon: 'M8 1v14M1 8h14M6 3l2-2 2 2M6 13l2 2 2-2M3 6L1 8l2 2M13 6l2 2-2 2',
    help: 'Drag the map. The middle button does this with any tool.',
    use: () => ({}),
  },
};

export const DRAWING_TOOLS: readonly ToolName[] = ['pencil', 'line', 'outline', 'box', 'fill', 'path'];

export function chooseBrush(tile: number, button: number): void {
  brushes.value = button ? [brushes.value[0], tile] : [tile, brushes.value[1]];
}

let stroke: Stroke | undefined;

export const isStroking = (): boolean => stroke !== undefined;

export function beginStroke(cell: number, grip: Grip): void {
  stroke = { ...grip, cells: [], first: cell, last: -1 };
  extendStroke(cell);
}

export function extendStroke(cell: number): void {
  if (!stroke || cell === stroke.last) return;
  stroke.cells.push((stroke.last = cell));
  sketch.value = TOOLS[stroke.altKey && DRAWING_TOOLS.includes(tool.value) ? 'pick' : tool.value].use(stroke);
}

export function dropStroke(): void {
  stroke = sketch.value = undefined;
}

export function endStroke(): void {
  const { level: made, selection: selected, wire } = sketch.value ?? {};
  const { upper, lower } = level.value;
  batch(() => {
    if (made && (wire || !sameBytes(made.upper, upper) || !sameBytes(made.lower, lower))) editLevel(made);
    if (wire && !made) say('A wire joins a brown button to a trap, or a red button to a clone machine.');
    if (selected) selection.value = selected;
    dropStroke();
  });
}

// A drag that Space began leaves the mouse free. Its sketch is a whole level, which must not replace a different one.
for (const ground of [level, tab]) ground.subscribe(dropStroke);
