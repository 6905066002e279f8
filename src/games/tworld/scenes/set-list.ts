import type { Key } from '../../../system/keys.ts';
import { fitted, wrapped } from '../../../system/surface/surface.ts';
import type { Command } from '../keys.ts';
import type { Entry } from '../library/library.ts';
import { RULESET_NAMES } from '../rules/level.ts';
import { withCommas } from '../score.ts';
import { Anchor, type Canvas } from '../screens/canvas.ts';
import type { Offer } from '../screens/status.ts';
import { drawTable, type Column, type Row } from '../screens/table.ts';
import { drawTitle, TITLE_ROWS } from '../screens/title.ts';
import { Chooser } from './menu.ts';
import type { Scene, Stage } from './scene.ts';

const COLUMNS: readonly Column[] = [
  { heading: 'Level set' },
  { heading: 'Rules', width: 5 },
  { heading: '', width: 14, isExtra: true },
  { heading: 'Solved', width: 9, anchor: Anchor.Right },
  { heading: 'Score', width: 10, anchor: Anchor.Right, isExtra: true },
];

const ABOUT_RULES = {
  ms: 'MS rules: everything moves a whole tile at a time, and the mouse works.',
  lynx: 'Lynx rules: everything glides, and two arrows make a diagonal.',
};

const NOTE_ROW = 21;

/** The first screen: the level sets, each with the player's progress. */
export class SetListScene implements Scene {
  readonly offers: readonly Offer[] = [
    ['south', 'Choose', '{↑}{↓}'],
    ['proceed', 'Play', '{Enter}'],
    ['help', 'Help'],
    ['back', 'Quit'],
  ];
  readonly #stage: Stage;
  readonly #chooser = new Chooser(0, (index) => this.#choose(index));
  #entries: readonly Entry[] = [];
  #rows: readonly Row[] = [];

  constructor(stage: Stage, chosenName: string | undefined) {
    this.#stage = stage;
    this.#list(chosenName);
  }

  keyDown(command: Command | undefined, key: Key): boolean {
    this.#follow();
    if (command !== 'back') return this.#chooser.keyDown(command, key, this.#rows.length);
    this.#stage.exit();
    return true;
  }

  draw(canvas: Canvas): void {
    this.#follow();
    const { inks, columns } = canvas;
    const { index: chosen, click: onClick } = this.#chooser;
    canvas.clear();
    drawTitle(canvas);
    drawTable(canvas, { columns: COLUMNS, rows: this.#rows, chosen, top: TITLE_ROWS + 1, end: NOTE_ROW - 1, onClick });
    const ruleset = this.#entries.at(chosen)?.set.ruleset;
    const note = ruleset ? ABOUT_RULES[ruleset] : this.#stage.library.unusable[chosen - this.#entries.length].problem;
    const lines = wrapped(note, columns - 2);
    const shown =
      lines.length > 1
        ? [lines[0], lines.slice(1).join(' ')]
        : [note, 'Drop level sets and solutions here to add them.'];
    shown.forEach((line, at) => {
      const ink = !ruleset ? inks.bad : at < lines.length ? inks.text : inks.dim;
      canvas.text(columns / 2, NOTE_ROW + at, fitted(line, columns - 2), ink, Anchor.Centre);
    });
  }

  snapshot(): unknown {
    return { sets: this.#entries.map(({ fileName }) => fileName), chosen: this.#chooser.index };
  }

  /** Follows the disk. A set that has just been added is most likely the one that is wanted. */
  #follow(): void {
    const { entries } = this.#stage.library;
    if (entries === this.#entries) return;
    const known = new Set(this.#entries.map(({ fileName }) => fileName));
    this.#list(
      (entries.find(({ fileName }) => !known.has(fileName)) ?? this.#entries.at(this.#chooser.index))?.fileName,
    );
  }

  #list(chosenName: string | undefined): void {
    const { library } = this.#stage;
    const chosen = chosenName === undefined ? undefined : library.named(chosenName);
    this.#entries = library.entries;
    this.#chooser.index = chosen ? library.entries.indexOf(chosen) : 0;
    this.#rows = [
      ...library.entries.map(rowOf),
      ...library.unusable.map(({ fileName }): Row => ({ cells: [fileName, '', '', 'unusable'], ink: 'dim' })),
    ];
  }

  #choose(index: number): void {
    const entry = this.#entries.at(index);
    if (entry) this.#stage.playSet(entry);
    else this.#stage.refuse('That file cannot be played.');
  }
}

function rowOf({ set, progress }: Entry): Row {
  const [solved, count] = [progress.solvedCount, set.levels.length];
  return {
    cells: [
      set.name,
      RULESET_NAMES[set.ruleset],
      solved / count,
      `${solved}/${count}`,
      withCommas(progress.totalScore()),
    ],
  };
}
