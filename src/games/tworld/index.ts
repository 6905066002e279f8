export { type LevelSet, readLevelSet } from './files/level-set.ts';
export { startLevel } from './rules/start-level.ts';
