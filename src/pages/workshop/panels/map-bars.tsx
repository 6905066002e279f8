/** The bars above and below the map. */
import type { JSX } from 'preact';
import { isRoaming } from '../../../games/tworld/levels/level-text.ts';
import { Tile } from '../../../games/tworld/rules/tiles.ts';
import { placeName, tileName } from '../../../games/tworld/workshop/tile-names.ts';
import { cellsWith, holds, WIRE_LISTS } from '../../../games/tworld/workshop/wiring.ts';
import { GENERAL } from '../commands.ts';
import { Button, Choice, Tick } from '../controls.tsx';
import { TOOLS } from '../map/tools.ts';
import { moment } from '../state/routes.ts';
import { layer, message, overlays, pointer, shownLevel, spread, tab, tool } from '../state/view.ts';

const OVERLAYS = {
  wires: 'Wires',
  order: 'Monster order',
  paths: 'Paths and slides',
  trail: "The solution's trail",
  view: "Chip's view",
  secrets: 'What players cannot see',
};

export function MapBar(): JSX.Element {
  const names = Object.keys(OVERLAYS) as (keyof typeof OVERLAYS)[];
  return (
    <div class="bar">
      <Choice
        label="Layer"
        hidesLabel
        value={layer.value}
        change={(value) => (layer.value = value)}
        options={[
          ['both', 'Both layers'],
          ['upper', 'Upper layer'],
          ['lower', 'Lower layer'],
        ]}
      />
      {['fill', 'wand'].includes(tool.value) && (
        <Choice
          label="Spread"
          hidesLabel
          value={spread.value}
          change={(value) => (spread.value = value)}
          options={[
            ['like', 'Like tiles that touch'],
            ['walled', 'All within the walls'],
            ['everywhere', 'Like tiles everywhere'],
          ]}
        />
      )}
      <details class="menu">
        <summary>Show</summary>
        <div>
          {names.map((name) => (
            <Tick
              label={OVERLAYS[name]}
              value={overlays.value[name]}
              change={(isOn) => (overlays.value = { ...overlays.value, [name]: isOn })}
            />
          ))}
        </div>
      </details>
      <span class="gap" />
      <Button {...GENERAL.zoomOut}>−</Button>
      <Button {...GENERAL.fit} />
      <Button {...GENERAL.zoomIn}>+</Button>
    </div>
  );
}

function factsAt(cell: number): string[] {
  const level = shownLevel.value;
  const { upper, lower } = moment.value?.view ?? level;
  const facts = [tileName(upper[cell]) + (lower[cell] === Tile.Floor ? '' : ` on ${tileName(lower[cell])}`)];
  for (const { button, target } of WIRE_LISTS.flatMap((list) => level[list])) {
    if (button === cell) facts.push(`works ${placeName(target)}`);
    if (target === cell) facts.push(`worked from ${placeName(button)}`);
  }
  if (holds(level, cell, Tile.Teleport)) {
    const teleports = cellsWith(level, Tile.Teleport);
    facts.push(`leads first to ${placeName(teleports.at(teleports.indexOf(cell) - 1)!)}`);
  }
  const rank = level.monsterCells.indexOf(cell) + 1;
  if (!moment.value && (rank > 0 || isRoaming(level, cell)))
    facts.push(rank > 0 ? `number ${rank} to move` : 'never moves under MS');
  if (holds(level, cell, Tile.Hint) && level.hint) facts.push(`“${level.hint}”`);
  return facts;
}

export function StatusBar(): JSX.Element {
  const help =
    tab.value === 'Routes' ? 'Time passes only as you press the arrow keys. Space waits.' : TOOLS[tool.value].help;
  return (
    <div class="status">
      <p id="under-pointer" aria-live="polite">
        <b>{placeName(pointer.value)}</b> {factsAt(pointer.value).join(', ')}
      </p>
      <p role="status" class={message.value?.isError ? 'bad' : message.value && 'news'}>
        {message.value?.text ?? help}
      </p>
    </div>
  );
}
