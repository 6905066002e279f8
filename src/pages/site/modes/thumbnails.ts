/** Shows the running game on each mode's card. It works in rounds, each of which draws one moment in every mode in view. */
import { FEATURE_HOST } from '../../../browser/feature.ts';
import type { OverscanGame } from '../../../browser/index.ts';
import { Follower } from './follower.ts';

/** The time from the end of a round to the next look at the game. */
const LOOK_MS = 400;

/** `modes` gives the mode that each image is to show. */
export function keepThumbnails(modes: ReadonlyMap<HTMLImageElement, string>, game: OverscanGame): void {
  const inView = new Set<Element>();
  const observer = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) inView[isIntersecting ? 'add' : 'delete'](target);
  });
  for (const image of modes.keys()) observer.observe(image);

  let follower: Follower | undefined;
  game.addEventListener('overscan-disk', ({ detail }) => follower?.fileChanged(detail.path));

  async function round(): Promise<void> {
    const { machine, isStarted } = game[FEATURE_HOST].runner;
    if (!machine || !isStarted || document.hidden) return;
    if (follower?.machine !== machine) {
      follower?.end();
      follower = new Follower(game, machine);
      for (const image of modes.keys()) image.classList.remove('lit');
    }
    if (inView.size > 0) await follower.draw([...modes].filter(([image]) => inView.has(image)));
  }

  async function loop(): Promise<void> {
    // A game that cannot start, or a state that the twin cannot take up, leaves the cards as they are.
    await round().catch(() => {});
    setTimeout(loop, LOOK_MS);
  }
  // The observer reports after the next frame.
  requestAnimationFrame(() => setTimeout(loop));
}
