import { onAnyKey, wrapped } from '../../../system/index.ts';
import { Tile } from '../rules/tiles.ts';
import type { Scene } from '../scene.ts';
import { withCommas } from '../score.ts';
import { Anchor } from '../screens/canvas.ts';
import type { SetSession } from './set-session.ts';

/** A cup of exits, with Chip in it. */
const CUP = ['EEEEEEEEE', 'E EcCcE E', ' EEEEEEE ', '   EEE   ', '    E    ', '  EEEEE  '];
const TILES: Readonly<Partial<Record<string, Tile>>> = { E: Tile.Exit, c: Tile.ComputerChip, C: Tile.ChipInExit };

/** What follows the last level of a set. */
export function endingScene(set: SetSession): Scene {
  const { name, levels } = set.entry.set;
  const solved = `${set.progress.solvedCount} of ${levels.length} levels solved`;
  const summary = `You have come to the end of ${name}.\n${solved}, for ${withCommas(set.totalScore)} points.`;
  return {
    hints: [
      ['proceed', 'Sets', '{Enter}'],
      ['again', 'Last level'],
      ['next', 'First level'],
    ],
    press: ({ command, isAnyKey, repeat }) =>
      onAnyKey({ isAnyKey: command ? command !== 'exit' : isAnyKey, repeat }, () => {
        if (command === 'again' || command === 'restart') set.current.restart();
        else if (command === 'next' || command === 'previous') set.goTo(0);
        else set.host.showSets();
      }),
    draw(canvas) {
      const { columns, iconColumns, inks } = canvas;
      canvas.clear();
      canvas.text(columns / 2, 2, 'Congratulations!', inks.accent, Anchor.Centre, 2);
      const left = Math.floor((columns - CUP[0].length * iconColumns) / 2);
      const rows = CUP.map((line) => Array.from(line, (mark) => TILES[mark]));
      rows.forEach((tiles, at) => canvas.icons(left, 5, tiles, at));
      const lines = wrapped(summary, columns - 2).slice(0, 5);
      lines.forEach((line, at) => canvas.text(columns / 2, 19 + at, line, inks.bold, Anchor.Centre));
    },
  };
}
