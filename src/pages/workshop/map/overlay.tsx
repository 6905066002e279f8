/** What is drawn over the tiles, in a space where a cell is one unit. */
import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { viewStart } from '../../../games/tworld/routes/move-string.ts';
import { CELL_COUNT, column, MAP_SIDE, row } from '../../../games/tworld/rules/geometry.ts';
import { RULESET_NAMES } from '../../../games/tworld/rules/level.ts';
import { isChipTile, Tile } from '../../../games/tworld/rules/tiles.ts';
import { slidesThrough } from '../../../games/tworld/workshop/previews.ts';
import { ALL_CELLS } from '../../../games/tworld/workshop/shapes.ts';
import { linkedCells, WIRE_LISTS } from '../../../games/tworld/workshop/wiring.ts';
import { findings, monsterPaths, verdicts } from '../state/analysis.ts';
import { level } from '../state/draft.ts';
import { moment, rival } from '../state/routes.ts';
import { ifPlayable, RULESETS } from '../state/trials.ts';
import { highlights, overlays, pointer, ruleset, selection, shownLevel, sketch } from '../state/view.ts';

const centre = (cell: number): string => `${column(cell) + 0.5} ${Math.min(row(cell), MAP_SIDE) + 0.5}`;
const through = (cells: readonly number[]): string => (cells.length > 0 ? `M${cells.map(centre).join('L')}` : '');
const squares = (cells: readonly number[]): string =>
  cells.map((cell) => `M${column(cell)} ${row(cell)}h1v1h-1z`).join('');

/** The edges that part the cells from all others. */
function border(cells: readonly number[]): string {
  const inside = new Set(cells);
  const edges = cells.flatMap((cell) => {
    const [x, y] = [column(cell), row(cell)];
    return [
      inside.has(cell - MAP_SIDE) ? '' : `M${x} ${y}h1`,
      inside.has(cell + MAP_SIDE) ? '' : `M${x} ${y + 1}h1`,
      x > 0 && inside.has(cell - 1) ? '' : `M${x} ${y}v1`,
      x < MAP_SIDE - 1 && inside.has(cell + 1) ? '' : `M${x + 1} ${y}v1`,
    ];
  });
  return edges.join('');
}

/** A line with a dark edge, which shows on any tile. */
function Line({ kind, d }: { kind: string; d: string }): JSX.Element {
  return (
    <g class={`line ${kind}`}>
      <path d={d} />
      <path d={d} />
    </g>
  );
}

const label = (cell: number, text: string | number, kind: string): JSX.Element => (
  <text
    class={kind}
    x={column(cell) + (kind === 'order' ? 0.04 : 0.96)}
    y={row(cell) + (kind === 'order' ? 0.42 : 0.94)}
  >
    {text}
  </text>
);

const wires = computed(() => {
  if (!overlays.value.wires) return undefined;
  return WIRE_LISTS.map((list) => (
    <g>
      <Line kind={list} d={shownLevel.value[list].map(({ button, target }) => through([button, target])).join('')} />
      {shownLevel.value[list].flatMap(({ button, target }, at) =>
        [button, target].map((cell) => label(cell, at + 1, list)),
      )}
    </g>
  ));
});

const order = computed(() => {
  const monsters = moment.value?.view.actors.slice(1).filter(({ kind }) => kind !== Tile.Block);
  const cells = monsters?.map(({ cell }) => cell) ?? shownLevel.value.monsterCells;
  return overlays.value.order && cells.map((cell, at) => cell < CELL_COUNT && label(cell, at + 1, 'order'));
});

const slides = computed(() =>
  overlays.value.paths && !sketch.value
    ? (ifPlayable(() => slidesThrough(level.value, pointer.value, ruleset.value)) ?? [])
    : [],
);

function Previews(): JSX.Element {
  const trial = verdicts.value[ruleset.value]?.trial;
  const faults = findings.value.filter(({ concern }) => ['all', ruleset.value].includes(concern));
  return (
    <>
      {overlays.value.paths && <Line kind="monsters" d={monsterPaths.value.map(through).join('')} />}
      <Line
        kind="trail"
        d={overlays.value.secrets ? squares(ALL_CELLS.filter((cell) => isChipTile(shownLevel.value.upper[cell]))) : ''}
      />
      <path class="fault" d={squares(faults.flatMap(({ cells }) => cells))} />
      {overlays.value.trail && trial && (
        <Line kind={trial.outcome === 'won' ? 'trail' : 'failed'} d={through(trial.trail)} />
      )}
    </>
  );
}

function Failures(): JSX.Element {
  const marks = RULESETS.map((rules, at) => {
    const cell = verdicts.value[rules]?.failsAt;
    if (cell === undefined) return undefined;
    // The two labels lie on either side of their rings, unless that is off the map.
    const [x, y] = [column(cell) + 0.5, row(cell) + 0.5];
    const drop = y < 2 ? 1.4 + at : y > MAP_SIDE - 2 ? -0.9 - at : [-0.9, 1.4][at];
    return (
      <g class="failure">
        <circle cx={x} cy={y} r="0.7" />
        <text x={Math.min(Math.max(x, 2.6), MAP_SIDE - 2.6)} y={y + drop}>
          {RULESET_NAMES[rules]} fails here
        </text>
      </g>
    );
  });
  return <>{marks}</>;
}

function Trails(): JSX.Element {
  const [own, other] = [moment.value, rival.value];
  return (
    <>
      <Line kind="rival" d={other ? through(other.trail.slice(0, -1)) + squares([other.view.player.cell]) : ''} />
      <Line kind="trail" d={own ? through(own.trail.slice(0, -1)) + squares([own.view.player.cell]) : ''} />
      {own?.view.sliding.map(({ cell }, at) => label(cell, at + 1, 'sliding'))}
    </>
  );
}

function Pointer(): JSX.Element {
  const [x, y] = [column, row].map((axis) => viewStart(axis(pointer.value)));
  return (
    <>
      {!moment.value && <Line kind="slide" d={slides.value.map(through).join('')} />}
      {overlays.value.view && <path class="unseen-cells" d={`M0 0h32v32h-32zM${x} ${y}v9h9v-9z`} />}
      <Line kind="highlight" d={moment.value ? '' : border(linkedCells(shownLevel.value, pointer.value))} />
      <Line kind="pointer" d={squares([pointer.value]) + through(sketch.value?.wire ?? [])} />
    </>
  );
}

function Marks(): JSX.Element {
  const selected = sketch.value?.selection ?? selection.value;
  return (
    <>
      <path class="selected" d={squares(selected)} />
      <Line kind="selection" d={border(selected)} />
      <Line kind="highlight" d={border(highlights.value)} />
    </>
  );
}

const isStudying = computed(() => moment.value !== undefined);

export function Overlay(): JSX.Element {
  return (
    <svg viewBox="0 0 32 32" aria-hidden="true">
      {isStudying.value ? <Trails /> : <Previews />}
      <g>{wires}</g>
      <g>{order}</g>
      <Marks />
      {!isStudying.value && <Failures />}
      <Pointer />
    </svg>
  );
}
