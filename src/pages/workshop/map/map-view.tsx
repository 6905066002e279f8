/** The map, and the mouse, pen or finger on it. */
import { computed, effect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { clickLetter } from '../../../games/tworld/routes/move-string.ts';
import { CELL_COUNT, column, Direction, MAP_SIDE, row } from '../../../games/tworld/rules/geometry.ts';
import { cellAt } from '../../../games/tworld/workshop/shapes.ts';
import type { Layers } from '../../../games/tworld/workshop/wiring.ts';
import { insert, moment, route } from '../state/routes.ts';
import {
  cellSide,
  fittingZoom,
  isShiftHeld,
  layer,
  overlays,
  pointer,
  say,
  shownLevel,
  tab,
  tool,
  zoomBy,
} from '../state/view.ts';
import { layersOf, MapPicture } from './map-picture.ts';
import { Overlay } from './overlay.tsx';
import { beginStroke, DRAWING_TOOLS, dropStroke, endStroke, extendStroke } from './tools.ts';

const NO_TILES = new Uint8Array(CELL_COUNT);
/** Browsers on tablets refuse a canvas of more than 4,096 pixels each way. */
const LARGEST_TILE = 128;

const shownLayers = computed((): Layers => {
  if (moment.value) return layersOf(moment.value.view, route.value.ruleset === 'lynx');
  const showsLower = layer.value === 'lower' || (isShiftHeld.value && DRAWING_TOOLS.includes(tool.value));
  return showsLower ? { upper: shownLevel.value.lower, lower: NO_TILES } : shownLevel.value;
});

/** Where a pointer is, in cells. */
function placeOf({ clientX, clientY, currentTarget }: PointerEvent): number[] {
  const { left, top, width } = (currentTarget as Element).getBoundingClientRect();
  return [clientX - left, clientY - top].map((offset) =>
    Math.min(Math.max((offset * MAP_SIDE) / width, 0), MAP_SIDE - 0.001),
  );
}

function nearestSide([x, y]: number[]): Direction {
  const [across, down] = [(x % 1) - 0.5, (y % 1) - 0.5];
  if (Math.abs(across) > Math.abs(down)) return across < 0 ? Direction.West : Direction.East;
  return down < 0 ? Direction.North : Direction.South;
}

function follow(event: PointerEvent): number {
  const [x, y] = placeOf(event).map(Math.floor);
  return (pointer.value = cellAt(x, y));
}

function clickInRoute(cell: number): void {
  const letter = moment.value && clickLetter(moment.value.view.player.cell, cell);
  if (route.value.ruleset !== 'ms') say('Only the MS rules take clicks.');
  else if (letter) insert(letter, false);
  else say("A click must be within Chip's view of nine cells by nine.");
}

export function MapView(): JSX.Element {
  const [frame, canvas] = [useRef<HTMLDivElement>(null), useRef<HTMLCanvasElement>(null)];
  const dragged = useRef<PointerEvent | undefined>(undefined);

  useLayoutEffect(() => {
    const [box, picture] = [frame.current!, new MapPicture(canvas.current!)];
    const fit = (): void =>
      void (fittingZoom.value = Math.max(Math.floor(Math.min(box.offsetWidth, box.offsetHeight) / MAP_SIDE), 8));
    new ResizeObserver(fit).observe(box);
    fit();
    const tileSide = (): number => Math.min(Math.round(cellSide.value * devicePixelRatio), LARGEST_TILE);
    effect(() => picture.draw(shownLayers.value, tileSide(), overlays.value.secrets));
  }, []);

  // Zooming keeps the pointer's cell where it is on the screen.
  const [side, sideBefore] = [cellSide.value, useRef(cellSide.value)];
  useLayoutEffect(() => {
    const [x, y] = [column, row].map((axis) => (axis(pointer.peek()) + 0.5) * (side - sideBefore.current));
    frame.current!.scrollBy(x, y);
    sideBefore.current = side;
  }, [side]);

  function press(event: PointerEvent): void {
    const [map, cell] = [event.currentTarget as HTMLElement, follow(event)];
    const { button, shiftKey, altKey, ctrlKey, metaKey } = event;
    event.preventDefault();
    map.focus({ preventScroll: true });
    map.setPointerCapture(event.pointerId);
    // A second finger turns the stroke into a scroll.
    if (!event.isPrimary) dropStroke();
    if (button === 1 || tool.value === 'scroll' || !event.isPrimary) dragged.current = event;
    else if (tab.value === 'Routes') clickInRoute(cell);
    else
      beginStroke(cell, {
        button: button === 2 ? 1 : 0,
        shiftKey,
        altKey,
        ctrlKey: ctrlKey || metaKey,
        side: nearestSide(placeOf(event)),
      });
  }

  function move(event: PointerEvent): void {
    const from = dragged.current;
    if (!from) return extendStroke(follow(event));
    if (from.pointerId !== event.pointerId) return;
    frame.current!.scrollBy(from.clientX - event.clientX, from.clientY - event.clientY);
    dragged.current = event;
  }

  function release({ type }: PointerEvent): void {
    dragged.current = undefined;
    (type === 'pointerup' ? endStroke : dropStroke)();
  }

  function wheel(event: WheelEvent): void {
    if (!event.ctrlKey) return;
    event.preventDefault();
    zoomBy(event.deltaY < 0 ? 1 : -1);
  }

  return (
    <div class="frame" ref={frame} onWheel={wheel}>
      <div
        id="map"
        role="application"
        aria-label="Map. Arrow keys move, Enter draws, and Space starts and ends a drag."
        aria-describedby="under-pointer"
        tabIndex={0}
        data-tool={tool.value}
        style={{ width: `${side * MAP_SIDE}px` }}
        onPointerDown={press}
        onPointerMove={move}
        onPointerUp={release}
        onPointerCancel={release}
        onContextMenu={(event) => event.preventDefault()}
      >
        <canvas ref={canvas} />
        <Overlay />
      </div>
    </div>
  );
}
