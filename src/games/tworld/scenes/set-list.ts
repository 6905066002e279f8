import { fitted, wrapped, type ListState } from '../../../system/index.ts';
import type { SetEntry, Library } from '../library/library.ts';
import { RULESET_NAMES } from '../rules/level.ts';
import type { Scene } from '../scene.ts';
import { withCommas } from '../score.ts';
import { Anchor } from '../screens/canvas.ts';
import { drawTable, type Column, type Row } from '../screens/table.ts';
import { drawTitle, TITLE_ROWS } from '../screens/title.ts';
import type { SceneState } from '../state.ts';
import { listControls } from './menu.ts';
import type { SetHost } from './set-session.ts';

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

/** The list of sets, with the one of that name chosen. */
export function setList(library: Library, name: string | undefined): SceneState<'sets'> {
  const entry = library.named(name ?? '');
  return { name: 'sets', chosen: entry ? library.entries.indexOf(entry) : 0 };
}

/** Keeps the same set chosen after the disk has been read, unless one is new: that is most likely the one wanted. */
export function followDisk(scene: SceneState, before: readonly SetEntry[], library: Library): void {
  if (scene.name !== 'sets') return;
  const known = new Set(before.map(({ fileName }) => fileName));
  const wanted = library.entries.find(({ fileName }) => !known.has(fileName)) ?? before.at(scene.chosen);
  scene.chosen = setList(library, wanted?.fileName).chosen;
}

/** The first screen: the level sets, each with the player's progress. */
export function setListScene(host: SetHost, list: ListState): Scene {
  const { entries, unusable } = host.library;
  const rows = [
    ...entries.map(rowOf),
    ...unusable.map(({ fileName }): Row => ({ cells: [fileName, '', '', 'unusable'], ink: 'dim' })),
  ];
  const pick = (row: number): void =>
    row < entries.length ? host.playSet(entries[row]) : host.feedback.refuse('That file cannot be played.');
  return {
    hints: [
      ['south', 'Choose', '{↑}{↓}'],
      ['proceed', 'Play', '{Enter}'],
      ['help', 'Help'],
      ...(host.system.kiosk ? [] : [['back', 'Quit'] as const]),
    ],
    ...listControls(list, rows.length, pick, () => host.system.kiosk || host.exit()),
    draw(canvas) {
      const [{ inks, columns }, { chosen }] = [canvas, list];
      canvas.clear('title');
      drawTitle(canvas);
      drawTable(canvas, { columns: COLUMNS, rows, chosen, top: TITLE_ROWS + 1, end: NOTE_ROW - 1 });
      const ruleset = entries.at(chosen)?.set.ruleset;
      const note = ruleset ? ABOUT_RULES[ruleset] : unusable[chosen - entries.length].problem;
      const lines = wrapped(note, columns - 2);
      const shown =
        lines.length > 1
          ? [lines[0], lines.slice(1).join(' ')]
          : [note, host.system.kiosk ? '' : 'Drop level sets and solutions here to add them.'];
      shown.forEach((line, at) => {
        const ink = !ruleset ? inks.bad : at < lines.length ? inks.text : inks.dim;
        canvas.text(columns / 2, NOTE_ROW + at, fitted(line, columns - 2), ink, Anchor.Centre);
      });
    },
  };
}

function rowOf({ set, progress }: SetEntry): Row {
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
