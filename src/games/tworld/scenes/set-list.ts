import { fitted, wrapped } from '../../../system/index.ts';
import { twinName } from '../files/set-names.ts';
import type { Library, SetEntry } from '../library/library.ts';
import { rowsOf, type SetRow } from '../library/set-rows.ts';
import { RULESET_NAMES, type Ruleset } from '../rules/level.ts';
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
  { heading: 'Rules', width: 9, isChoice: true },
  { heading: '', width: 14, isExtra: true },
  { heading: 'Solved', width: 7, anchor: Anchor.Right },
  { heading: 'Score', width: 10, anchor: Anchor.Right, isExtra: true },
];

const ABOUT_RULES = {
  ms: 'MS rules: everything moves a whole tile at a time, and the mouse works.',
  lynx: 'Lynx rules: everything glides, and two arrows make a diagonal.',
};

const NOTE_ROW = 21;

type ListScene = SceneState & { name: 'sets' };

/** The list of sets, with the one of that name chosen, and its rules. */
export function setList(library: Library, name: string | undefined): ListScene {
  const entry = library.named(name ?? '');
  const chosen = rowsOf(library).findIndex(({ entries }) => entry && entries.includes(entry));
  return { name: 'sets', chosen: Math.max(chosen, 0), ruleset: entry?.set.ruleset };
}

/** Keeps the same set chosen after the disk has been read, unless one is new: that is most likely the one wanted. */
export function followDisk(scene: SceneState, before: readonly SetRow[], library: Library): void {
  if (scene.name !== 'sets') return;
  const known = new Set(before.flatMap(({ entries }) => entries.map(({ fileName }) => fileName)));
  // A deferred set is not new just because it has been fetched.
  const deferred = before.find(({ levelCount }) => levelCount)?.path;
  const rows = rowsOf(library);
  const added = rows
    .flatMap(({ entries }) => entries)
    .find(({ fileName, data }) => !known.has(fileName) && data.path !== deferred);
  const { title, path } = before.at(scene.chosen) ?? {};
  const same = rows.findIndex((row) => row.title === title && row.path === path);
  Object.assign(scene, !added && same >= 0 ? { chosen: same } : setList(library, added?.fileName));
}

/** The first screen: the level sets, each with a choice of rules and the player's progress under them. */
export function setListScene(host: SetHost, list: ListScene): Scene {
  const [sets, { unusable }] = [rowsOf(host.library), host.library];
  const rulesetAt = (row: number): Ruleset => rulesetOf(sets[row], row === list.chosen ? list.ruleset : undefined);
  function pick(row: number): void {
    if (row >= sets.length) return host.feedback.refuse('That file cannot be played.');
    const [{ path }, ruleset] = [sets[row], rulesetAt(row)];
    const entry = entryOf(sets[row], ruleset);
    if (entry) host.playSet(entry);
    else host.fetchSet(ruleset === 'ms' ? path : twinName(path, ruleset));
  }
  /** The player's own set shows the name that a command line needs. */
  const aside = (entry: SetEntry | undefined): string =>
    entry?.data.path.includes('/')
      ? `File: ${entry.fileName}`
      : host.system.kiosk
        ? ''
        : 'Drop sets and solutions here to add them.';
  const controls = listControls(list, sets.length + unusable.length, pick, () => host.system.kiosk || host.exit());
  /** A choice of rules belongs to the row that it was made in. */
  function moving<Result>(act: () => Result): Result {
    const [before, result] = [list.chosen, act()];
    if (list.chosen !== before) delete list.ruleset;
    return result;
  }
  return {
    hints: [
      ['south', 'Choose', '{↑}{↓}'],
      ['proceed', 'Play', '{Enter}'],
      ['help', 'Help'],
      ...(host.system.kiosk ? [] : [['back', 'Quit'] as const]),
    ],
    press(press) {
      const way = press.standard ?? press.command;
      const ruleset = way === 'left' || way === 'west' ? 'ms' : way === 'right' || way === 'east' ? 'lynx' : undefined;
      if (ruleset) list.ruleset = ruleset;
      return ruleset !== undefined || moving(() => controls.press(press));
    },
    point(pointing) {
      const { target, x } = pointing;
      if (target?.kind === 'choice') Object.assign(list, { chosen: target.row, ruleset: x < 0.42 ? 'ms' : 'lynx' });
      else moving(() => controls.point!(pointing));
    },
    draw(canvas) {
      const [{ inks, columns }, { chosen }] = [canvas, list];
      const rows = [
        ...sets.map((set, row) => rowOf(set, rulesetAt(row))),
        ...unusable.map(({ fileName }): Row => ({ cells: [fileName, 'unusable'], ink: 'dim' })),
      ];
      canvas.clear('title');
      drawTitle(canvas);
      drawTable(canvas, { columns: COLUMNS, rows, chosen, top: TITLE_ROWS + 1, end: NOTE_ROW - 1 });
      const isUsable = chosen < sets.length;
      const note = isUsable ? ABOUT_RULES[rulesetAt(chosen)] : unusable[chosen - sets.length].problem;
      const lines = wrapped(note, columns - 2);
      const rulesHint = host.system.keymap.reword('{←} and {→} change the rules.', 'Tap MS or Lynx for the rules.');
      const hint = [
        isUsable && sets[chosen].entries.length !== 1 ? rulesHint : '',
        aside(isUsable ? entryOf(sets[chosen], rulesetAt(chosen)) : undefined),
      ]
        .join(' ')
        .trim();
      const shown = lines.length > 1 ? [lines[0], lines.slice(1).join(' ')] : [note, hint];
      shown.forEach((line, at) => {
        const ink = !isUsable ? inks.bad : at < lines.length ? inks.text : inks.dim;
        canvas.text(columns / 2, NOTE_ROW + at, fitted(line, columns - 2), ink, Anchor.Centre);
      });
    },
  };
}

function entryOf({ entries }: SetRow, ruleset: Ruleset): SetEntry | undefined {
  return entries.find(({ set }) => set.ruleset === ruleset);
}

/** The rules that are wanted, if the set has them. Otherwise those under which more is solved, or else its own. */
function rulesetOf(row: SetRow, wanted: Ruleset | undefined): Ruleset {
  if (wanted && (row.entries.length === 0 || entryOf(row, wanted))) return wanted;
  const [furthest] = row.entries.toSorted((one, other) => other.progress.solvedCount - one.progress.solvedCount);
  return furthest?.set.ruleset ?? 'ms';
}

function rowOf(row: SetRow, ruleset: Ruleset): Row {
  const entry = entryOf(row, ruleset);
  const [solved, count] = [entry?.progress.solvedCount ?? 0, entry?.set.levels.length ?? row.levelCount!];
  const rules = row.entries.length === 1 ? RULESET_NAMES[ruleset] : ruleset === 'ms' ? '[MS] Lynx' : 'MS [Lynx]';
  return {
    cells: [row.title, rules, solved / count, `${solved}/${count}`, withCommas(entry?.progress.totalScore() ?? 0)],
  };
}
