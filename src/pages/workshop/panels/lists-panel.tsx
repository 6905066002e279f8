/** The wires and the monster order as lists, and a cell's raw codes. */
import type { JSX } from 'preact';
import { FIELD_LIMITS } from '../../../games/tworld/files/format-limits.ts';
import { isRoaming } from '../../../games/tworld/levels/level-text.ts';
import { column, MAP_SIDE, row } from '../../../games/tworld/rules/geometry.ts';
import { paint } from '../../../games/tworld/workshop/painting.ts';
import { ALL_CELLS, cellAt } from '../../../games/tworld/workshop/shapes.ts';
import { placeName, tileName } from '../../../games/tworld/workshop/tile-names.ts';
import { lynxWires, WIRINGS, type WireList } from '../../../games/tworld/workshop/wiring.ts';
import { Button, NumberField, Section } from '../controls.tsx';
import { editLevel, level } from '../state/draft.ts';
import { highlights, pointer, selection } from '../state/view.ts';

const LAST_ROW = 255;

function Place({ label, cell, change }: { label: string; cell: number; change: (cell: number) => void }): JSX.Element {
  return (
    <>
      <NumberField
        label={`${label} x`}
        hidesLabel
        max={MAP_SIDE - 1}
        value={column(cell)}
        change={(x) => change(cellAt(x, row(cell)))}
      />
      <NumberField
        label={`${label} y`}
        hidesLabel
        max={LAST_ROW}
        value={row(cell)}
        change={(y) => change(cellAt(column(cell), y))}
      />
    </>
  );
}

interface ListProps<Entry> {
  readonly noun: string;
  readonly entries: readonly Entry[];
  readonly change: (entries: Entry[]) => void;
  readonly cellsOf: (entry: Entry) => number[];
  readonly show: (entry: Entry, at: number) => JSX.Element;
}

function List<Entry>({ noun, entries, change, cellsOf, show }: ListProps<Entry>): JSX.Element {
  const move = (from: number, to: number): void => change(entries.toSpliced(from, 1).toSpliced(to, 0, entries[from]));
  return (
    <ol class="entries" onPointerLeave={() => (highlights.value = [])}>
      {entries.map((entry, at) => (
        <li
          onPointerEnter={() => (highlights.value = cellsOf(entry))}
          onFocusIn={() => (highlights.value = cellsOf(entry))}
        >
          <NumberField
            label={`Place of ${noun} ${at + 1}`}
            hidesLabel
            min={1}
            max={entries.length}
            value={at + 1}
            change={(to) => move(at, to - 1)}
          />
          {show(entry, at)}
          <Button label={`Move ${noun} ${at + 1} up`} disabled={at === 0} run={() => move(at, at - 1)}>
            ↑
          </Button>
          <Button label={`Remove ${noun} ${at + 1}`} run={() => change(entries.toSpliced(at, 1))}>
            ×
          </Button>
        </li>
      ))}
    </ol>
  );
}

function Wires({ list, noun }: { list: WireList; noun: string }): JSX.Element {
  const wires = level.value[list];
  const change = (next: typeof wires): void => editLevel({ [list]: next });
  return (
    <Section title={`${noun}s: ${wires.length} of ${FIELD_LIMITS[list]}`}>
      <List
        noun={noun}
        entries={wires}
        change={change}
        cellsOf={({ button, target }) => [button, target]}
        show={(wire, at) => (
          <>
            <Place
              label={`${noun} ${at + 1}, button`}
              cell={wire.button}
              change={(button) => change(wires.with(at, { ...wire, button }))}
            />
            →
            <Place
              label={`${noun} ${at + 1}, target`}
              cell={wire.target}
              change={(target) => change(wires.with(at, { ...wire, target }))}
            />
          </>
        )}
      />
      <div class="row">
        <Button
          label={`Add a ${noun}`}
          run={() => change([...wires, { button: pointer.value, target: pointer.value }])}
        />
        <Button label="Wire all in reading order" run={() => change(lynxWires(level.value, WIRINGS[list]))} />
      </div>
    </Section>
  );
}

function Monsters(): JSX.Element {
  const { monsterCells, upper } = level.value;
  const change = (cells: number[]): void => editLevel({ monsterCells: cells });
  const unlisted = ALL_CELLS.filter((cell) => isRoaming(level.value, cell) && !monsterCells.includes(cell));
  return (
    <Section title={`monster order: ${monsterCells.length} of ${FIELD_LIMITS.monsterCells}`}>
      <List
        noun="monster"
        entries={monsterCells}
        change={change}
        cellsOf={(cell) => [cell]}
        show={(cell) => (
          <span class="gap">
            {placeName(cell)} {cell < upper.length ? tileName(upper[cell]) : 'off the map'}
          </span>
        )}
      />
      <div class="row">
        <Button
          label={`List the ${unlisted.length} unlisted`}
          disabled={unlisted.length === 0}
          run={() => change([...monsterCells, ...unlisted])}
        />
        <Button label="Sort in reading order" run={() => change(monsterCells.toSorted((one, other) => one - other))} />
      </div>
    </Section>
  );
}

/** A selected cell stays put while the mouse comes over to the panel. */
function Codes(): JSX.Element {
  const cell = selection.value.at(0) ?? pointer.value;
  return (
    <Section title={`tile codes at ${placeName(cell)}`}>
      <div class="row">
        {(['upper', 'lower'] as const).map((layer) => (
          <NumberField
            label={`${layer}: ${tileName(level.value[layer][cell])}`}
            max={255}
            value={level.value[layer][cell]}
            change={(tile) => editLevel(paint(level.value, [[cell, tile]], layer))}
          />
        ))}
      </div>
    </Section>
  );
}

export function ListsPanel(): JSX.Element {
  return (
    <>
      <Codes />
      <Wires list="trapWires" noun="trap wire" />
      <Wires list="cloneWires" noun="clone wire" />
      <Monsters />
    </>
  );
}
