import type * as v from 'valibot';
import { noKeysHeld, type RecordedGame } from '../../system/index.ts';
import type { ColumnsGame } from './rules/game.ts';
import type { SCENE, STATE } from './schema.ts';

export type State = v.InferOutput<typeof STATE>;
export type SceneState<Name = string> = v.InferOutput<typeof SCENE> & { name: Name };

export function playing(game: ColumnsGame, recorded?: RecordedGame): SceneState<'play'> {
  return { name: 'play', game, recorded, paused: false, keys: noKeysHeld() };
}
