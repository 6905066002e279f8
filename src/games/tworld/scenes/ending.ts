import { onAnyKey, wrapped } from '../../../system/index.ts';
import { Tile } from '../rules/tiles.ts';
import type { Scene } from '../scene.ts';
import { withCommas } from '../score.ts';
import { Anchor } from '../screens/canvas.ts';
import { HORIZONS, STATUS_ROW } from '../screens/layout.ts';
import type { SceneState } from '../state.ts';
import { scrolled } from './scrolled.ts';
import type { SetSession } from './set-session.ts';

/** A cup of exits, with Chip in it. */
const CUP = ['EEEEEEEEE', 'E EcCcE E', ' EEEEEEE ', '   EEE   ', '    E    ', '  EEEEE  '];
const TILES: Readonly<Partial<Record<string, Tile>>> = { E: Tile.Exit, c: Tile.ComputerChip, C: Tile.ChipInExit };

/** What follows the last level of a set. */
export function endingScene(set: SetSession, state: SceneState<'ending'>): Scene {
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
    // A click brings the page back.
    point: () => void (state.elapsedMs = 0),
    ...scrolled(set.host, state, 'scrollEnding'),
    draw(canvas) {
      const { columns, iconColumns, inks } = canvas;
      canvas.clear('ending');
      canvas.text(columns / 2, 1, 'Congratulations!', inks.accent, Anchor.Centre, 2);
      const isText = canvas.surface.kind === 'text';
      const spare = columns - CUP[0].length * iconColumns;
      const left = isText ? spare >> 1 : spare / 2;
      const rows = CUP.map((line) => Array.from(line, (mark) => TILES[mark]));
      // The cup stands on the horizon, so it is built from the bottom up.
      const foot = isText ? 17 : HORIZONS.ending;
      rows.forEach((tiles, at) => canvas.icons(left, foot, tiles, at - rows.length));
      const lines = wrapped(summary, columns - 2).slice(0, 5);
      const top = Math.min(20, STATUS_ROW - lines.length);
      lines.forEach((line, at) => canvas.text(columns / 2, top + at, line, inks.bold, Anchor.Centre));
    },
  };
}
