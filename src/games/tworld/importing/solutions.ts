/** Solution files from elsewhere: merged into the player's own, kept as a reference, or kept until their set comes. */
import { latin1, messageOf, pathKey, readMergePath, sameBytes } from '../../../system/index.ts';
import type { Batch, Disk, GameDisk, ImportAction, Importer, IncomingFile, StoredFile } from '../../../system/index.ts';
import { baseName } from '../files/level-set.ts';
import { assistedSolutionFile, defaultSolutionFile, isAssistedFile, solutionFileStem } from '../files/set-names.ts';
import { isReferenceFile, isUnplacedFile, referenceFile, unplacedFile } from '../files/set-names.ts';
import { newSolutionFile, storedSetName } from '../files/solution-file.ts';
import { joinRecords, splitRecords, type RecordFile } from '../files/solution-records.ts';
import { namedBy, setsFitting } from '../library/fitting.ts';
import { foldersOf, pathsIn } from '../library/folders.ts';
import { findSets, isSameSet, type InstalledSet } from '../library/installed-sets.ts';
import { verifier, type Verifier } from '../play/verify.ts';
import { bestFit, type Fit } from './best-fit.ts';
import { addToCopies, byLevel, hasSolution, judgeFor, mergeRecords, TRUSTING_JUDGE, undoRecords } from './merging.ts';

const FOLDERS = foldersOf();

/** A file that `keepsName` comes from a save directory, where a player may keep several for one set. */
interface ArrivingFile extends StoredFile {
  readonly keepsName: boolean;
  readonly isReference?: boolean;
}

export const solutionImporter: Importer = {
  add,
  restore,
  undo: undoRecords,
  holdsRecords: (bytes) => readIfPossible(bytes)?.records.some(hasSolution) ?? false,
};

async function add(file: IncomingFile): Promise<ImportAction> {
  const { disk, path, folders, bytes } = file;
  const keepsName = /^save$/i.test(folders.at(-1) ?? '');
  const arriving = { path, bytes, keepsName, isReference: await isForReference(file) };
  const message = await importSolutions(disk, arriving, () => file.yieldWhileChecking('solutions'));
  if (message) return { type: 'merged', message };
  // Under the name that its set will look for, a file is found however the set arrives.
  const isUsual = baseName(path) === defaultSolutionFile(storedSetName(bytes, path) ?? '');
  const staysPut = (isUsual || keepsName) && arriving.isReference === isReferenceFile(path) && !(await disk.read(path));
  if (staysPut) await disk.update(path, (old) => old ?? bytes);
  const keptAs = staysPut ? path : await keepUnplaced(disk, arriving);
  return { type: 'merged', message: `No level set here fits ${file.name}. It is kept as ${keptAs} until you add one.` };
}

/** The player is asked only if the file has a solution that is not already in one of their own files. */
async function isForReference({ name, path, bytes, disk, ask, asReference }: IncomingFile): Promise<boolean> {
  const unknown = new Set(splitRecords(bytes, path).records.filter(hasSolution).map(latin1));
  if (isReferenceFile(path) || !ask) return isReferenceFile(path) || asReference;
  const sets = setsFitting(path, bytes, (await findSets(disk, FOLDERS)).sets);
  for (const installed of sets.slice(0, 1)) {
    const own = readIfPossible(await disk.read(usualPath(installed, { path, bytes, keepsName: false })));
    for (const record of own?.records ?? []) unknown.delete(latin1(record));
  }
  if (unknown.size === 0) return false;
  const answer = await ask({
    heading: 'Whose solutions are these?',
    text: `Your answer goes for ${name}, and for any other solutions that came with it.`,
    answers: [
      { label: 'Keep as a reference', effect: 'You can watch them and compare times. They never count as yours.' },
      { label: 'Merge as mine', effect: 'They count as yours, and the faster ones replace your own.' },
    ],
  });
  return answer === 0;
}

/** Nothing is left out, since the backup is the player's own. The set, if it is there, judges between two solutions. */
async function restore(file: IncomingFile): Promise<ImportAction | undefined> {
  const { disk, name, path, bytes } = file;
  const old = await disk.read(path);
  const [arriving, own] = [readIfPossible(bytes), readIfPossible(old)];
  if (!arriving || (old && own?.ruleset !== arriving.ruleset)) return undefined;
  if (!old) {
    // A game may have begun this file while the backup was being checked.
    const withNewer = (now: RecordFile): Uint8Array => {
      const newer = [...byLevel(now)].filter(([key, record]) => hasSolution(record) || !byLevel(arriving).has(key));
      return joinRecords({ ...arriving, records: [...arriving.records, ...newer.map(([, record]) => record)] });
    };
    await disk.update(path, (now) => (now ? withNewer(splitRecords(now, path)) : bytes));
    return { type: 'copied', path };
  }
  const installed = setsFitting(path, old, (await findSets(disk, FOLDERS)).sets).at(0);
  const judge = installed ? judgeFor(installed.set, verifierFor(file)) : TRUSTING_JUDGE;
  // The copies of this disk's merges lack the backup's wins, and those of the backup's merges lack this disk's.
  for (const earned of [arriving, splitRecords(old, path)]) await addToCopies(disk, path, earned, judge);
  const count = await mergeRecords(disk, path, arriving, old, judge);
  const damage = arriving.damage ? ` In ${name}, ${arriving.damage}, so nothing from there on was read.` : '';
  return { type: 'merged', message: `Merged ${name} into ${path}: ${count} new or better.${damage}` };
}

/**
 * For each level the better valid solution is kept. Returns what was done, in words, or undefined if no set on the
 * disk fits the file. Throws an error that names the file if it, or the player's own, cannot be used. If `yieldToHost`
 * throws, nothing is merged.
 */
export async function importSolutions(
  disk: GameDisk,
  file: ArrivingFile,
  yieldToHost: () => Promise<void>,
): Promise<string | undefined> {
  const verify = verifier(yieldToHost);
  const fit = await bestFit(file, (await findSets(disk, FOLDERS)).sets, verify);
  if (!fit) return undefined;
  const { path, bytes, keepsName, isReference } = file;
  const staysPut = keepsName && !isReference && belongsTo(fit.installed, file);
  if (staysPut && pathKey(path) !== pathKey(usualPath(fit.installed, file)) && !(await disk.read(path))) {
    await disk.update(path, (old) => old ?? bytes);
    return `Added ${path}.`;
  }
  const message = await merge(disk, file, fit, staysPut ? path : usualPath(fit.installed, file), verify);
  if (isPlaced(file, fit)) return message;
  const keptAs = await keepUnplaced(disk, file);
  return isWhole(file, fit) ? message : `${message} The whole file is kept as ${keptAs}.`;
}

/** Merges the solutions that were waiting on the disk into the new sets that fit them best. `before` lacks those. */
export async function placeWaiting(
  batch: Batch,
  sets: readonly InstalledSet[],
  before: readonly InstalledSet[],
): Promise<string[]> {
  const { disk, diskBefore } = batch;
  const verify = verifierFor(batch);
  const fresh = sets.filter((installed) => !before.some((old) => isSameSet(old, installed)));
  const messages: string[] = [];
  for (const path of pathsIn(FOLDERS.save, await diskBefore.list())) {
    const bytes = /\.tws$/i.test(path) && !readMergePath(path) ? await disk.read(path) : undefined;
    if (!bytes || !readIfPossible(bytes)) continue;
    const file = { path, bytes, keepsName: false, isReference: isReferenceFile(path) };
    const isInUse = !isUnplacedFile(path) && sets.some((installed) => belongsTo(installed, file));
    if (isInUse || setsFitting(path, bytes, fresh).length === 0) continue;
    // The file is judged under the name that it came with.
    const original = { ...file, path: path.replace(/(\.reference)?\.unplaced(-\d+)?(?=\.tws$)/i, '') };
    const fit = await bestFit(original, sets, verify);
    if (!fit || !fresh.includes(fit.installed)) continue;
    // Editing a set must not bring back solutions that the player has since deleted, or whose merge they have undone.
    const earlier = before.filter(({ fileName }) => fileName === fit.installed.fileName);
    if (fit.wins <= ((await bestFit(original, earlier, verify))?.wins ?? 0)) continue;
    messages.push(await merge(disk, original, fit, usualPath(fit.installed, file), verify));
    if (isUnplacedFile(path) && isPlaced(original, fit)) await disk.remove(path);
  }
  return messages;
}

async function merge(disk: GameDisk, file: ArrivingFile, fit: Fit, target: string, verify: Verifier): Promise<string> {
  const { set } = fit.installed;
  const [name, arriving] = [baseName(file.path), splitRecords(file.bytes, file.path)];
  const records = file.isReference ? fit.records.filter(hasSolution) : fit.records;
  const own = await disk.read(target);
  try {
    if (own) splitRecords(own, target);
  } catch (error) {
    throw new Error(`your own file cannot be merged into (${messageOf(error)})`, { cause: error });
  }
  const blank = newSolutionFile(set).toBytes();
  const count = await mergeRecords(disk, target, { ...arriving, records }, blank, judgeFor(set, verify));
  const was = (number: number): string => (number === 1 ? 'was' : 'were');
  return [
    file.isReference
      ? `Kept ${name} as a reference for ${set.name}: ${count} new or better.`
      : `Merged ${name} into ${target}: ${count} new or better.`,
    fit.losses > 0 && `${fit.losses} did not win and ${was(fit.losses)} left out.`,
    fit.strays > 0 && `${fit.strays} ${was(fit.strays)} for no level of ${set.name}.`,
    arriving.damage && `${file.path}: ${arriving.damage}, so nothing from there on was read.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Keeps a file for a set that may yet come, unless it is kept already. Returns its path. */
async function keepUnplaced(disk: Disk, { path, bytes, isReference }: ArrivingFile): Promise<string> {
  const name = baseName(path).replace(/(\.unplaced(-\d+)?)?\.tws$/i, '');
  const marked = isReference && !isReferenceFile(path) ? `${name}.reference` : name;
  for (let number = 1; ; number++) {
    const place = `${FOLDERS.save}/${unplacedFile(marked, number)}`;
    const old = await disk.read(place);
    if (!old) await disk.write(place, bytes);
    if (!old || sameBytes(old, bytes)) return place;
  }
}

function usualPath({ set, fileName }: InstalledSet, { path, isReference }: ArrivingFile): string {
  const own = isAssistedFile(path) ? assistedSolutionFile(set.name) : defaultSolutionFile(fileName);
  return `${FOLDERS.save}/${isReference ? referenceFile(set.name) : own}`;
}

/** Whether a set uses the file where it is: as its usual one, or as another that the player can choose. */
function belongsTo(installed: InstalledSet, file: ArrivingFile): boolean {
  const { path, bytes } = file;
  if (pathKey(path) === pathKey(usualPath(installed, file))) return true;
  const isCalledAfter = pathKey(baseName(path)).startsWith(solutionFileStem(installed.fileName));
  const isFor = (storedSetName(bytes, path) ?? installed.set.name) === installed.set.name;
  return isCalledAfter && isFor && !isUnplacedFile(path);
}

function isWhole({ path, bytes }: StoredFile, { losses, strays }: Fit): boolean {
  return losses + strays === 0 && !splitRecords(bytes, path).damage;
}

/** Whether no set that is added later could be a better home for the file. */
function isPlaced(file: StoredFile, fit: Fit): boolean {
  return isWhole(file, fit) && namedBy(file.path, file.bytes)(fit.installed);
}

function verifierFor(batch: Batch): Verifier {
  return verifier(() => batch.yieldWhileChecking('solutions'));
}

function readIfPossible(bytes: Uint8Array | undefined): RecordFile | undefined {
  try {
    return bytes && splitRecords(bytes, 'solution file');
  } catch {
    return undefined;
  }
}
