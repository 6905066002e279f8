import { type Configuration, readConfiguration } from '../../games/tworld/files/configuration.ts';
import { isLevelData } from '../../games/tworld/files/level-set.ts';
import { unlessThrown } from '../../system/unless-thrown.ts';
import { readFile, startOf } from '../files.ts';

/** The configuration in a valid `.dac`, or else undefined: other files' faults must not stop the search for a set. */
export function configurationIn(path: string): Configuration | undefined {
  return unlessThrown(() => (isLevelData(startOf(path)) ? undefined : readConfiguration(readFile(path), path)));
}
