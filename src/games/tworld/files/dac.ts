/** What a set with a `.dac` file needs. A game that has none never fetches it. */
export { configureLevelSet, readConfiguration } from './configuration.ts';
export { readMessages } from './story.ts';
