/** The sets as a player thinks of them: each once, whichever files give it its rules. */
import { BUILT_IN_NAME, SECOND_SET } from '../levels/index.ts';
import type { Library, SetEntry } from './library.ts';

export interface SetRow {
  readonly title: string;
  /** The path of its level data. */
  readonly path: string;
  /** At most one for each ruleset. A deferred set has none, and gives its `levelCount` instead. */
  readonly entries: readonly SetEntry[];
  readonly levelCount?: number;
}

/** What a set's name says only of its file and its rules. */
const ENDING = /(?<=.)([-_ .](ms|lynx)|\.(dat|ccl|dac))+$/i;

const titleOf = ({ set }: SetEntry): string => set.name.replace(ENDING, '');

/** Level data that lies beside its `.dac` files is a set by itself too. Until it is played as such, it needs no row. */
function isSpare(entry: SetEntry, all: readonly SetEntry[]): boolean {
  const playsTheSame = (other: SetEntry): boolean =>
    other.data.path === entry.data.path && other.set.ruleset === entry.set.ruleset && titleOf(other) === titleOf(entry);
  const isPlayed = entry.progress.solvedCount > 0 || entry.progress.lastVisited;
  return !isPlayed && all.some((other) => playsTheSame(other) && other.sources.length > entry.sources.length);
}

export function rowsOf({ entries, deferred }: Library): SetRow[] {
  const groups: SetEntry[][] = [];
  for (const entry of entries.filter((each) => !isSpare(each, entries))) {
    const isTwin = ([other, ...rest]: SetEntry[]): boolean =>
      other.data.path === entry.data.path && other.set.ruleset !== entry.set.ruleset && rest.length === 0;
    const group = groups.findLast(isTwin);
    if (group) group.push(entry);
    else groups.push([entry]);
  }
  const rows = groups.map((group): SetRow => {
    const [{ set, data, fileName }] = group;
    const isShared = groups.some((other) => other !== group && titleOf(other[0]) === titleOf(group[0]));
    const title =
      data.path === SECOND_SET.name && fileName === data.path
        ? SECOND_SET.title
        : isShared
          ? set.name
          : titleOf(group[0]);
    return { title, path: data.path, entries: group };
  });
  if (deferred)
    rows.splice(Number(rows[0]?.path === BUILT_IN_NAME), 0, { ...deferred, path: deferred.name, entries: [] });
  return rows;
}
