/** The two lists that a level leads to: the set's scores, and its solution files. */
import { pathKey } from '../../../system/disk.ts';
import { baseName } from '../files/level-set.ts';
import { scoreOf, withCommas } from '../score.ts';
import { Anchor } from '../screens/canvas.ts';
import { ASSISTED_MARK, bestTime } from '../screens/panel.ts';
import type { Column, Row } from '../screens/table.ts';
import type { MenuContents } from './menu.ts';
import type { Tour } from './tour.ts';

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

export function scoreList(tour: Tour): MenuContents {
  const { route, progress, stage } = tour;
  const count = route.levels.findLastIndex((_, place) => route.isReachable(place)) + 1;
  const rows = route.levels.slice(0, count).map((level, place): Row => {
    const best = progress.best(level);
    const named = [String(level.number), route.isReachable(place) ? level.title : ''];
    if (!best) return { cells: named, ink: 'dim' };
    if (best.deprecated) return { cells: [...named, '', '', '', '*BAD*'], ink: 'bad' };
    const { base, bonus, total } = scoreOf(level, best.ticks);
    const score = (best.assisted ? ASSISTED_MARK : '') + withCommas(total);
    return {
      cells: [...named, bestTime(level, best), withCommas(base), level.timeLimit ? withCommas(bonus) : '---', score],
    };
  });
  const isAnyAssisted = route.levels.some((level) => progress.best(level)?.assisted);
  return {
    heading: `Scores: ${progress.set.name}`,
    aside: `${progress.solvedCount}/${route.levels.length}`,
    columns: SCORE_COLUMNS,
    rows,
    footer: `Total score ${withCommas(progress.totalScore())}${isAnyAssisted ? `   ${ASSISTED_MARK} assisted` : ''}`,
    chosen: tour.place,
    verb: 'Go there',
    choose: (place) => (route.isReachable(place) ? tour.goTo(place) : stage.refuse('That level is not open yet.')),
  };
}

export function solutionFileList({ stage, entry, progress }: Tour): MenuContents {
  const paths = stage.library.solutionFiles(entry);
  const inUse = paths.findIndex((path) => pathKey(path) === pathKey(progress.own.path ?? '?'));
  const use = async (path: string): Promise<void> => {
    const chosen = stage.library.progressIn(entry, path);
    await chosen.load();
    if (chosen.own.problem) {
      stage.refuse('That file cannot be used.');
      return stage.system.report(chosen.own.problem);
    }
    entry.progress = chosen;
    stage.playSet(entry);
  };
  return {
    heading: `Solution files: ${progress.set.name}`,
    columns: [{ heading: 'File' }, figure('', 6)],
    rows: paths.map((path, at) => ({ cells: [baseName(path), at === inUse ? 'in use' : ''] })),
    footer: paths.length === 0 ? 'There are none.' : '',
    chosen: Math.max(inUse, 0),
    verb: 'Use',
    choose: (index) => (index === inUse ? stage.close() : stage.system.inBackground(use(paths[index]))),
  };
}
