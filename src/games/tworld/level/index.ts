import type { Scene } from '../scene.ts';
import type { SceneState } from '../state.ts';
import { catchingUpScene } from './catching-up.ts';
import type { LevelSession } from './level-session.ts';
import { PlayScene } from './play.ts';
import { PlaybackScene } from './playback.ts';
import { ResultScene } from './result.ts';
import { StartScene } from './start.ts';

/** Builds a scene from its state, if it is one of a level's. */
export function levelScene(session: LevelSession, scene: SceneState): Scene | undefined {
  if (scene.name === 'start') return new StartScene(session, scene);
  if (scene.name === 'play') return new PlayScene(session, scene);
  if (scene.name === 'playback') return new PlaybackScene(session, scene);
  if (scene.name === 'result') return new ResultScene(session, scene);
  return scene.name === 'catching-up' ? catchingUpScene(session) : undefined;
}
