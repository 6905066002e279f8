import type * as v from 'valibot';
import { noKeysHeld } from '../../system/index.ts';
import type { ColumnsGame } from './rules/game.ts';
import type { SCENE, STATE } from './schema.ts';

export type State = v.InferOutput<typeof STATE>;
export type SceneState<Name = string> = v.InferOutput<typeof SCENE> & { name: Name };

export function playing(game: ColumnsGame): SceneState {
  return { name: 'play', game, paused: false, keys: noKeysHeld() };
}
