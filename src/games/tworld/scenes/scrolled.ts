import { LazyArt } from '../../../system/index.ts';
import type { Scene, SceneHost } from '../scene.ts';

const SCROLLING = new LazyArt(() => import('../screens/scrolling.ts'));

/** Sets a scene's page in motion, once the code for that has come. In text, and under reduced motion, it stays still. */
export function scrolled(
  { system }: SceneHost,
  state: { elapsedMs?: number },
  motion: 'scrollCredits' | 'scrollEnding',
): Pick<Scene, 'tick' | 'finish'> {
  const arrival = SCROLLING.load();
  if (arrival) system.inBackground(arrival);
  return {
    tick: () => void (state.elapsedMs = (state.elapsedMs ?? 0) + 1),
    finish(canvas) {
      const { surface } = canvas;
      if (surface.kind === 'pixels' && !surface.reducedMotion)
        SCROLLING.loaded?.[motion](canvas, surface, state.elapsedMs ?? 0);
    },
  };
}
