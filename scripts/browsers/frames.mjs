// Runs in the browser: draws the tours' screens with its own JavaScript engine, and scans them out with its own WebGL.
import { GlDisplay } from '../../src/browser/display/gl/gl-display.ts';
import { scanOut } from '../../src/hardware/scan-out.ts';
import { rig } from '../../tests/support/rig.ts';
import { TOURS } from '../../tests/support/tours.ts';

async function hashOf(rgba) {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', rgba), 0, 8);
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** The hash of each screen of a game's tour. The one called `play` comes from the shaders. */
export async function hashesOf(id, mode) {
  const { game, settings, screens } = TOURS.find((tour) => tour.id === id);
  const [player, shaders, hashes] = [await rig(game, { ...settings, mode }), new GlDisplay(() => {}), {}];
  for (const [screen, step] of Object.entries(screens)) {
    await step(player);
    const video = player.machine.draw();
    hashes[screen] = await hashOf(screen === 'play' ? shaders.picture(video).data : scanOut(video));
  }
  shaders.destroy();
  return hashes;
}
