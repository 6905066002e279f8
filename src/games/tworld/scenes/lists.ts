/** The lists that open over another scene: help, a set's scores, and its solution files. */
import { baseName } from '../files/level-set.ts';
import { helpTopics } from '../help.ts';
import type { Level } from '../rules/level.ts';
import type { SceneHost } from '../scene.ts';
import { scoreOf, withCommas } from '../score.ts';
import { Anchor } from '../screens/canvas.ts';
import { ASSISTED_MARK, bestTime } from '../screens/panel.ts';
import type { Column, Row } from '../screens/table.ts';
import type { MenuContents } from './menu.ts';
import type { SetSession } from './set-session.ts';

const figure = (heading: string, width: number, isExtra = false): Column => ({
  heading,
  width,
  anchor: Anchor.Right,
  isExtra,
});

const SCORE_COLUMNS = [
  figure('Level', 5),
  { heading: 'Name' },
  figure('Best', 6, true),
  figure('Base', 7, true),
  figure('Bonus', 6, true),
  figure('Score', 8),
];

export function helpList(host: SceneHost): MenuContents {
  const titles = helpTopics(host.system.keymap, host.system.kiosk).map(({ title }) => title);
  return {
    heading: 'Help',
    columns: [{ heading: 'Topic' }],
    rows: [...titles, 'Credits'].map((title) => ({ cells: [title] })),
    footer: 'Alt does the same as Ctrl.',
    verb: 'Read',
    pick: (topic) => host.open(topic < titles.length ? { name: 'topic', topic, page: 0 } : { name: 'credits' }),
  };
}

export function scoreList(set: SetSession): MenuContents {
  const { access, progress, host } = set;
  const count = access.levels.findLastIndex((_, place) => access.isReachable(place)) + 1;
  const ownRow = (level: Level, place: number): Row => {
    const best = progress.best(level);
    const named = [String(level.number), access.isReachable(place) ? level.title : ''];
    if (!best) return { cells: [...named, '', '', '', ''], ink: 'dim' };
    if (best.deprecated) return { cells: [...named, '', '', '', '*BAD*'], ink: 'bad' };
    const { base, bonus, total } = scoreOf(level, best.ticks);
    const score = (best.assisted ? ASSISTED_MARK : '') + withCommas(total);
    return {
      cells: [...named, bestTime(level, best), withCommas(base), level.timeLimit ? withCommas(bonus) : '---', score],
    };
  };
  const rows = access.levels.slice(0, count).map((level, place): Row => {
    const [row, reference] = [ownRow(level, place), progress.referenceFor(level)];
    return { ...row, cells: [...row.cells, reference ? bestTime(level, reference) : ''] };
  });
  const hasReference = access.levels.some((level) => progress.referenceFor(level));
  const isAnyAssisted = access.levels.some((level) => progress.best(level)?.assisted);
  return {
    heading: `Scores: ${progress.set.name}`,
    aside: `${progress.solvedCount}/${access.levels.length}`,
    columns: hasReference ? [...SCORE_COLUMNS, figure('Ref', 5)] : SCORE_COLUMNS,
    rows,
    footer: `Total score ${withCommas(progress.totalScore())}${isAnyAssisted ? `   ${ASSISTED_MARK} assisted` : ''}`,
    verb: 'Go there',
    pick: (place) =>
      access.isReachable(place) ? set.goTo(place) : host.feedback.refuse('That level is not open yet.'),
  };
}

export function solutionFileList({ host, entry, progress }: SetSession): MenuContents {
  const { paths, inUse } = host.library.solutionFiles(entry);
  const use = async (path: string): Promise<void> => {
    const chosen = host.library.progressIn(entry, path);
    await chosen.load();
    if (chosen.own.problem) {
      host.feedback.refuse('That file cannot be used.');
      return host.system.report(chosen.own.problem);
    }
    entry.progress = chosen;
    host.playSet(entry);
  };
  return {
    heading: `Solution files: ${progress.set.name}`,
    columns: [{ heading: 'File' }, figure('', 6)],
    rows: paths.map((path, at) => ({ cells: [baseName(path), at === inUse ? 'in use' : ''] })),
    footer: paths.length === 0 ? 'There are none.' : '',
    verb: 'Use',
    pick: (index) => (index === inUse ? host.scenes.close() : host.system.inBackground(use(paths[index]))),
  };
}
