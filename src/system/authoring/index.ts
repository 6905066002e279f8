/** The `overscan/machine` entry: all that someone else's game needs, free of the DOM. Each name here is a promise. */
export { randomBelow, seededRandom, type Random } from '../random.ts';
export type { ReplayResult } from '../replay/playback.ts';
export { notes, type Tune } from '../sound/sound.ts';
export type { Canvas, Shape } from './canvas.ts';
export { defineGame, type DefinedGame } from './define-game.ts';
export type { GameDefinition, InkDefinition, MoveBinding, Rules } from './definition.ts';
export type { HeadlessMachine, HeadlessOptions } from './headless.ts';
export { startMachine } from './start-machine.ts';
