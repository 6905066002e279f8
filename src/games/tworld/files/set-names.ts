/** How Tile World names the files that go with a level set. */
import type { Ruleset } from '../rules/level.ts';

export function defaultSolutionFile(setFileName: string): string {
  return `${setFileName.replace(/\.dat$/i, '')}.tws`;
}

/** What the names of all of a set's solution files start with, in lower case. */
export function solutionFileStem(setFileName: string): string {
  return setFileName.replace(/\.dat$/i, '').toLowerCase();
}

/** The file for wins that used rewind or slow motion, which are kept apart from the player's unaided records. */
export function assistedSolutionFile(setName: string): string {
  return `${setName}-assisted.tws`;
}

/** Whether a path names a file of assisted wins, even after a browser has numbered it as a download. */
export function isAssistedFile(path: string): boolean {
  return /-assisted[^/\\]*$/i.test(path);
}

/** What Tile World 2 calls a data file that is played under a ruleset of the player's choice. */
export function twinName(dataFileName: string, ruleset: Ruleset): string {
  return `${dataFileName}-${ruleset}.dac`;
}
