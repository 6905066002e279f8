import { afterEach, expect, test } from 'vitest';
import { DISPLAY_MODES, displayMode } from '../../display-modes/index.ts';
import { GlDisplay } from '../../src/browser/display/gl/gl-display.ts';
import { columns } from '../../src/games/columns/game.ts';
import { scanOut } from '../../src/hardware/scan-out.ts';
import { Video } from '../../src/hardware/video.ts';
import { randomBelow, seededRandom } from '../../src/system/random.ts';
import { playWell } from '../support/columns-bot.ts';
import { lookOf, photograph } from '../support/photometry.ts';
import { rig } from '../support/rig.ts';
import { videoIn } from '../support/video.ts';

let display;
afterEach(() => display.destroy());

function differences(video) {
  const shader = display.picture(video);
  expect([shader.width, shader.height]).toEqual([video.mode.width, video.mode.height]);
  return scanOut(video).filter((byte, at) => byte !== shader.data[at]).length;
}

const onScreen = (video, width, height) => photograph(display, video, lookOf('flat'), width, { height }).data;

test.each(DISPLAY_MODES)('in $id the shader equals the software scan-out on random memory', (mode) => {
  display = new GlDisplay(() => {});
  const random = seededRandom(mode.height);
  for (const [frame, blinkEnabled] of [
    [0, true],
    [8, true],
    [16, true],
    [16, false],
  ]) {
    // A bare Amiga is one whose copper has not loaded yet.
    const video = Object.assign(frame === 0 ? new Video(mode) : videoIn(mode.id), {
      frame,
      blinkEnabled,
      cursor: randomBelow(random, 2000),
    });
    video.memory.forEach((_, at) => (video.memory[at] = randomBelow(random, 256)));
    video.registers.forEach((_, at) => (video.registers[at] = randomBelow(random, 2 ** 18)));
    expect(differences(video)).toBe(0);
  }
});

test('and on a game in play, through every change of mode', async () => {
  display = new GlDisplay(() => {});
  const player = await rig(columns);
  player.press('0');
  playWell(player, 10);
  for (const { id } of DISPLAY_MODES) expect(differences(Object.assign(player.machine, { mode: id }).draw())).toBe(0);
});

test('at a whole multiple, the screen is the picture exactly, the right way up', async () => {
  display = new GlDisplay(() => {});
  const video = (await rig(columns)).machine.draw();
  const picture = new Uint32Array(scanOut(video).buffer);
  const screen = new Uint32Array(onScreen(video, 1280, 960).buffer);
  const sourceOf = (at) => picture[Math.floor(at / 2560) * 640 + ((at % 1280) >> 1)];
  expect(screen.filter((pixel, at) => pixel !== sourceOf(at))).toHaveLength(0);
});

test.each([704, 803, 928, 1111, 1600])('at %i pixels wide, thin lines are sharp and all equally bright', (width) => {
  display = new GlDisplay(() => {});
  const video = new Video(displayMode('cga-mono'));
  video.memory.fill(0b0001_0000);
  const line = onScreen(video, width, 300)
    .slice(0, 4 * width)
    .filter((_, at) => at % 4 === 0);
  const scale = width / 640;
  for (let stripe = 0; stripe < 80; stripe++) {
    const around = line.slice(Math.round(8 * stripe * scale), Math.round(8 * (stripe + 1) * scale));
    expect(around.reduce((light, level) => light + (level / 255) ** 2.2, 0) / scale).toBeCloseTo(1, 1.7);
    expect(around.filter((level) => level > 8 && level < 255).length).toBeLessThanOrEqual(2);
  }
});
