import type * as v from 'valibot';
import type { LEVEL, MARKS, SET, STATE } from './schema.ts';

export type State = v.InferOutput<typeof STATE>;
export type SceneState<Name = string> = State['scenes'][number] & { name: Name };
export type LevelState = v.InferOutput<typeof LEVEL>;
export type SetState = v.InferOutput<typeof SET>;
export type Marks = v.InferOutput<typeof MARKS>;
