import type * as v from 'valibot';
import { noKeysHeld, type MenuTarget, type RecordedGame } from '../../system/index.ts';
import type { WelltrixGame } from './rules/game.ts';
import type { DIALOG, STATE } from './schema.ts';

export type State = v.InferOutput<typeof STATE>;
export type SceneState<Name = string> = State['scenes'][number] & { name: Name };
export type Dialog = v.InferOutput<typeof DIALOG>;

/** A number is one of the choices on a page of the challenges. */
export type Button =
  | 'close'
  | 'copy'
  | 'save'
  | 'close-debug'
  | 'forget'
  | 'screen-back'
  | 'screen-front'
  | 'tutorial'
  | number;
/** What the pointer can be over. */
export type Target = MenuTarget | { readonly kind: 'button'; readonly button: Button };

export function playing(game: WelltrixGame, recorded?: RecordedGame): SceneState<'play'> {
  return { name: 'play', game, recorded, keys: noKeysHeld() };
}

export function gameIn({ scenes: [backdrop] }: State): WelltrixGame | undefined {
  return backdrop.name === 'play' ? backdrop.game : undefined;
}

export function dialogIn({ scenes: [, above] }: State): Dialog | undefined {
  return above?.name === 'menus' ? undefined : above;
}
