/** The tools and the tiles. */
import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isFigure, isTool, Tile, TILE_COUNT } from '../../../games/tworld/rules/tiles.ts';
import { tileName } from '../../../games/tworld/workshop/tile-names.ts';
import { BRUSHES } from '../commands.ts';
import { Button } from '../controls.tsx';
import { tilePicture } from '../map/tile-pictures.ts';
import { chooseBrush, DRAWING_TOOLS, TOOLS } from '../map/tools.ts';
import { brushes, tab, tool, type ToolName } from '../state/view.ts';

const SIDE = 30;

const run = (first: number, count: number): number[] => Array.from({ length: count }, (_, at) => first + at);

/** In rows of eight. */
const GROUPS: Record<string, number[]> = {
  Basics: [Tile.Floor, Tile.Wall, Tile.Chip + 2, Tile.ComputerChip, Tile.Socket, Tile.Exit, Tile.Hint, Tile.Block],
  'Ground and walls': [
    Tile.Water,
    Tile.Fire,
    Tile.Bomb,
    Tile.Dirt,
    Tile.Gravel,
    Tile.Thief,
    Tile.Teleport,
    Tile.PopUpWall,
    ...run(Tile.ThinWallNorth, 4),
    Tile.InvisibleWall,
    Tile.HiddenWall,
    Tile.FakeBlueWall,
    Tile.RealBlueWall,
    Tile.ForceNorth,
    Tile.ForceWest,
    Tile.ForceSouth,
    Tile.ForceEast,
    ...run(Tile.IceNorthWest, 4),
    Tile.ForceRandom,
    Tile.Ice,
    Tile.ThinWallSouthEast,
  ],
  'Things and machines': [
    ...run(Tile.BlueKey, 8),
    ...run(Tile.BlueDoor, 4),
    Tile.GreenButton,
    Tile.ToggleClosed,
    Tile.ToggleOpen,
    Tile.BlueButton,
    Tile.BrownButton,
    Tile.Trap,
    Tile.RedButton,
    Tile.CloneMachine,
    ...run(Tile.CloneBlock, 4),
  ],
  Monsters: run(Tile.Bug, 36),
};
const ODD_TILES = run(0, TILE_COUNT).filter((tile) => !Object.values(GROUPS).flat().includes(tile));

export function TileImage({ tile }: { tile: number }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const side = Math.round(SIDE * devicePixelRatio);
  useLayoutEffect(() => {
    const codes = isFigure(tile) || isTool(tile) ? [Tile.Floor, tile] : [tile];
    for (const code of codes) canvas.current!.getContext('2d')!.drawImage(tilePicture(code, side), 0, 0);
  }, [tile, side]);
  return <canvas ref={canvas} width={side} height={side} />;
}

function choose(tile: number, button: number): void {
  chooseBrush(tile, button);
  if (!DRAWING_TOOLS.includes(tool.value)) tool.value = 'pencil';
  if (tab.value === 'Routes') tab.value = 'Level';
}

const leftBrush = computed(() => brushes.value[0]);

function Tiles({ tiles }: { tiles: readonly number[] }): JSX.Element {
  function chooseRight(event: Event, tile: number): void {
    event.preventDefault();
    choose(tile, 1);
  }
  return (
    <div class="tiles">
      {tiles.map((tile) => (
        <span onContextMenu={(event) => chooseRight(event, tile)}>
          <Button label={tileName(tile)} pressed={leftBrush.value === tile} run={() => choose(tile, 0)}>
            <TileImage tile={tile} />
          </Button>
        </span>
      ))}
    </div>
  );
}

export function Palette(): JSX.Element {
  return (
    <aside class="palette" aria-label="Tools and tiles">
      <div class="tools">
        {Object.entries(TOOLS).map(([name, { label, key, icon }]) => (
          <Button label={label} keys={key} pressed={tool.value === name} run={() => (tool.value = name as ToolName)}>
            <svg viewBox="0 0 16 16" aria-hidden="true">
              <path d={icon} />
            </svg>
            {label}
          </Button>
        ))}
      </div>
      <div class="brushes">
        <TileImage tile={brushes.value[0]} />
        <span>{tileName(brushes.value[0])}</span>
        <Button {...BRUSHES.swap}>⇄</Button>
        <span class="unseen">The right button draws {tileName(brushes.value[1])}</span>
        <TileImage tile={brushes.value[1]} />
      </div>
      {Object.entries(GROUPS).map(([name, tiles]) => (
        <section>
          <h2>{name}</h2>
          <Tiles tiles={tiles} />
        </section>
      ))}
      <details>
        <summary>Odd tiles</summary>
        <Tiles tiles={ODD_TILES} />
      </details>
    </aside>
  );
}
