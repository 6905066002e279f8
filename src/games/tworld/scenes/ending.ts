import { isAnyKey, type Key } from '../../../system/keys.ts';
import { wrapped } from '../../../system/surface/surface.ts';
import type { Command } from '../keys.ts';
import { withCommas } from '../score.ts';
import { Anchor, type Canvas } from '../screens/canvas.ts';
import type { Offer } from '../screens/status.ts';
import { Tile } from '../rules/tiles.ts';
import type { Scene } from './scene.ts';
import type { Tour } from './tour.ts';

/** A cup of exits, with Chip in it. */
const CUP = ['EEEEEEEEE', 'E EcCcE E', ' EEEEEEE ', '   EEE   ', '    E    ', '  EEEEE  '];
const TILES: Readonly<Partial<Record<string, Tile>>> = { E: Tile.Exit, c: Tile.ComputerChip, C: Tile.ChipInExit };

/** What follows the last level of a set. */
export class EndingScene implements Scene {
  readonly offers: readonly Offer[] = [
    ['proceed', 'Sets', '{Enter}'],
    ['again', 'Last level'],
    ['next', 'First level'],
  ];
  readonly #tour: Tour;
  readonly #summary: string;

  constructor(tour: Tour) {
    const { progress } = tour;
    this.#tour = tour;
    const solved = `${progress.solvedCount} of ${progress.set.levels.length} levels solved`;
    this.#summary = `You have come to the end of ${progress.set.name}.\n${solved}, for ${withCommas(progress.totalScore(true))} points.`;
  }

  keyDown(command: Command | undefined, key: Key): boolean {
    if (command === 'exit' || !(command || isAnyKey(key))) return false;
    if (key.repeat) return true;
    if (command === 'again' || command === 'restart') this.#tour.restart();
    else if (command === 'next' || command === 'previous') this.#tour.goTo(0);
    else this.#tour.stage.showSets();
    return true;
  }

  draw(canvas: Canvas): void {
    const { columns, iconColumns, inks } = canvas;
    canvas.clear();
    canvas.text(columns / 2, 2, 'Congratulations!', inks.accent, Anchor.Centre, 2);
    const left = Math.floor((columns - CUP[0].length * iconColumns) / 2);
    CUP.forEach((line, at) =>
      canvas.icons(
        left,
        5,
        Array.from(line, (mark) => TILES[mark]),
        at,
      ),
    );
    wrapped(this.#summary, columns - 2)
      .slice(0, 5)
      .forEach((line, at) => canvas.text(columns / 2, 19 + at, line, inks.bold, Anchor.Centre));
  }

  snapshot(): unknown {
    return { ...this.#tour.snapshot(), state: 'ending' };
  }
}
