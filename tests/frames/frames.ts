/** Draws the reference frames: every screen of each game's tour, on every display. See docs/testing.md. */
import { createHash } from 'node:crypto';
import { DISPLAY_MODES, penCount } from '../../display-modes/index.ts';
import { scanOut } from '../../src/hardware/scan-out.ts';
import { rig } from '../support/rig.ts';

export { TOURS } from '../support/tours.ts';

/** Every mode, and again in monochrome where that differs. */
export const DISPLAYS = DISPLAY_MODES.flatMap((mode) => [
  { name: mode.id, mode, monochrome: false },
  ...(mode.kind === 'graphics' && penCount(mode) > 2
    ? [{ name: `${mode.id}, monochrome`, mode, monochrome: true }]
    : []),
]);

/** The scanned-out picture of each screen of a tour in turn, with its name and hash. */
export async function* drawFrames({ game, settings, screens }, { name, mode, monochrome }) {
  const player = await rig(game, { ...settings, mode: mode.id });
  player.machine.monochrome = monochrome;
  for (const [screen, step] of Object.entries(screens)) {
    await step(player);
    const { surface, video } = player.frame();
    const rgba = scanOut(video);
    const hash = createHash('sha256').update(rgba).digest('hex').slice(0, 16);
    yield { surface, video, display: name, screen, hash, rgba, width: mode.width, height: mode.height };
  }
}
