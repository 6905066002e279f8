/** The `overscan/tworld` entry: Tile World's rules and file formats. See docs/tile-world-library.md. */
export { type LevelStory, readStory, type SetStory } from './files/ccx.ts';
export { type Configuration, configureLevelSet, readConfiguration } from './files/configuration.ts';
export { type LevelSet, readLevelSet } from './files/level-set.ts';
export { writeLevelSet } from './files/set-writer.ts';
export { newSolutionFile, readSolutionFile, type SolutionFile } from './files/solution-file.ts';
export { readUnsolvableList, type UnsolvableList } from './files/unsolvable-list.ts';
export { builtInLevelSet } from './levels/index.ts';
export { secondLevelSet } from './levels/second/index.ts';
export { readLevelText, writeLevelText } from './levels/text-files.ts';
export { readRoute, writeRoute } from './routes/route-file.ts';
export { findReplaySet, type LevelResult, verifyReplay } from './recording/verify.ts';
export type { ActorView, Game, GameOptions, GameView, Outcome, Solution } from './rules/game.ts';
export type { Level, Ruleset, Wire } from './rules/level.ts';
export { clickCode, type Move } from './rules/moves.ts';
export { type Replay, startReplay } from './rules/replay.ts';
export type { SoundName } from './rules/sounds.ts';
export { startLevel } from './rules/start-level.ts';
export { UnplayableLevelError } from './rules/unplayable-level-error.ts';
