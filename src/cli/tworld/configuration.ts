import { type Configuration, readConfiguration } from '../../games/tworld/files/configuration.ts';
import { isLevelData } from '../../games/tworld/files/level-set.ts';
import { attempt, readFile, startOf } from '../files.ts';

/** Undefined for any file but a sound `.dac`: a neighbour's faults are no concern of the set that is being sought. */
export function configurationIn(path: string): Configuration | undefined {
  return attempt(() => (isLevelData(startOf(path)) ? undefined : readConfiguration(readFile(path), path)));
}
