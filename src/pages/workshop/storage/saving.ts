/** Saving a set on a disk that Tile World plays from. */
import { hashOf } from '../../../games/tworld/files/bytes.ts';
import { baseName, readLevelSet, type LevelSet } from '../../../games/tworld/files/level-set.ts';
import { isReferenceFile, twinName } from '../../../games/tworld/files/set-names.ts';
import { writeLevelSet } from '../../../games/tworld/files/set-writer.ts';
import { BUILT_IN_NAME, SECOND_SET } from '../../../games/tworld/levels/index.ts';
import { levelHash } from '../../../games/tworld/recording/record.ts';
import type { Level, Ruleset } from '../../../games/tworld/rules/level.ts';
import type { EditedSet } from '../../../games/tworld/workshop/edited-set.ts';
import { carrySolutions, keepBeforeEdit, solutionPaths } from '../../../games/tworld/workshop/set-solutions.ts';
import { pathKey, type GameDisk } from '../../../system/disk.ts';
import { messageOf } from '../../../system/errors.ts';
import { keepAside } from '../../../system/keep-aside.ts';
import type { Draft, Source } from './draft-format.ts';

export function fileNameOf(name: string): string {
  // Tile World does not list a file whose name starts with a dot.
  const plain =
    name
      .replace(/[\\/:*?"<>|]/g, '-')
      .replace(/^[\s.]+/, '')
      .trim() || 'My levels';
  return /\.(dat|ccl)$/i.test(plain) ? plain : `${plain}.dat`;
}

/** What Tile World calls the set when it is played under those rules. */
export function nameUnder({ name, ruleset }: EditedSet, rules: Ruleset): string {
  return rules === ruleset ? fileNameOf(name) : twinName(fileNameOf(name), rules);
}

/** A set goes back to its own file unless it has been given another name. */
export function pathFor({ set, source }: Pick<Draft, 'set' | 'source'>): string {
  const name = fileNameOf(set.name);
  return source && pathKey(fileNameOf(baseName(source.path))) === pathKey(name) ? source.path : `sets/${name}`;
}

/** Writes the set over nothing but its own file as it was last seen, and keeps the player's solutions attached. */
export async function saveSet(disk: GameDisk, { set, source }: Draft): Promise<{ source: Source; notes: string[] }> {
  const [path, bytes] = [pathFor({ set, source }), writeLevelSet(set)];
  const name = baseName(path);
  const own = source?.path === path ? source : undefined;
  if (!own && [BUILT_IN_NAME, SECOND_SET.name].map(pathKey).includes(pathKey(name)))
    throw new Error(`${name} is a built-in set, so give yours another name.`);
  const old = await disk.read(path);
  // The new file would take that one's place in Tile World's list, and its solutions.
  if (!own && !old && (await disk.read(`data/${name}`)))
    throw new Error(`data/${name} is another set, so give yours another name.`);
  const isAsLastSeen = (file: Uint8Array | undefined): boolean =>
    !file || [own?.hash, hashOf(bytes)].includes(hashOf(file));
  const refusal = own
    ? `${path} has changed since this draft last saw it, so it was left alone. Download the set, or give it another name.`
    : `${path} is another set, so it was left alone. Give yours another name.`;
  if (!isAsLastSeen(old)) throw new Error(refusal);

  const notes = [`Saved ${name}.`];
  const changesOld = old !== undefined && own !== undefined && hashOf(old) !== hashOf(bytes);
  if (changesOld && own.isOriginal) notes.push(`The original is kept as ${await keepAside(disk, path, old)}.`);
  await disk.update(path, (file) => {
    if (!isAsLastSeen(file)) throw new Error(refusal);
    return bytes;
  });
  if (changesOld) notes.push(...(await protectSolutions(disk, readLevelSet(old, path), own.ids, set)));
  const isOriginal = Boolean(own?.isOriginal) && !changesOld;
  return { source: { path, hash: hashOf(bytes), ids: set.levels.map(({ id }) => id), isOriginal }, notes };
}

/** `ids` are those of the levels as they were. Returns what the designer should be told. */
async function protectSolutions(
  disk: GameDisk,
  before: LevelSet,
  ids: readonly number[],
  set: EditedSet,
): Promise<string[]> {
  const earlier = new Map<Level, Level | undefined>(
    set.levels.map((level) => [level, before.levels[ids.indexOf(level.id)]]),
  );
  const unchanged = new Set(
    [...earlier].flatMap(([level, was]) => (was && levelHash(was) === levelHash(level) ? was : [])),
  );
  // A deleted level counts too, since another may take its password.
  const changed = before.levels.filter((was) => !unchanged.has(was));
  const notes: string[] = [];
  for (const path of await solutionPaths(disk, before.name)) {
    try {
      const copy = isReferenceFile(path) ? undefined : await keepBeforeEdit(disk, path, before, changed);
      if (copy) notes.push(`Your solutions to edited or deleted levels are also kept in ${copy}.`);
      await disk.update(path, (file) => file && carrySolutions(file, path, before, set, (level) => earlier.get(level)));
    } catch (error) {
      notes.push(`A solution file was left as it is: ${messageOf(error)}.`);
    }
  }
  return notes;
}
