/** How Tile World names the files that go with a level set. */
import type { Ruleset } from '../rules/level.ts';

export function defaultSolutionFile(setFileName: string): string {
  return `${setFileName.replace(/\.dat$/i, '')}.tws`;
}

/** What the names of all of a set's solution files start with, in lower case. */
export function solutionFileStem(setFileName: string): string {
  return setFileName.replace(/\.dat$/i, '').toLowerCase();
}

/** Tests whether a file is called after a set among `files` whose name is longer than this one's, as Pack2 is beside Pack. */
export function isOfLongerName(setFileName: string, files: readonly string[]): (fileName: string) => boolean {
  const stems = files
    .filter((file) => /\.(dat|ccl)$/i.test(file))
    .map(solutionFileStem)
    .filter((stem) => stem.length > solutionFileStem(setFileName).length);
  return (fileName) => stems.some((stem) => fileName.toLowerCase().startsWith(stem));
}

/** The file for wins that used rewind or slow motion, which are kept apart from the player's unaided records. */
export function assistedSolutionFile(setName: string): string {
  return `${setName}-assisted.tws`;
}

/** Whether a path names a file of assisted wins, even after a browser has numbered it as a download. */
export function isAssistedFile(path: string): boolean {
  return /-assisted[^/\\]*$/i.test(path);
}

/** The file for someone else's solutions, which can be watched and never count. */
export function referenceFile(setName: string): string {
  return `${setName}.reference.tws`;
}

/** Whether a path names a reference, even after a browser has numbered it as a download. */
export function isReferenceFile(path: string): boolean {
  return /\.reference\b[^/\\]*\.tws$/i.test(path);
}

/** The file that keeps added solutions whole, for a set that may fit them better than any on the disk. */
export function unplacedFile(stem: string, number: number): string {
  return `${stem}.unplaced${number > 1 ? `-${number}` : ''}.tws`;
}

export function isUnplacedFile(path: string): boolean {
  return /\.unplaced(-\d+)?\.tws$/i.test(path);
}

/** What Tile World 2 calls a data file that is played under a ruleset of the player's choice. */
export function twinName(dataFileName: string, ruleset: Ruleset): string {
  return `${dataFileName}-${ruleset}.dac`;
}
