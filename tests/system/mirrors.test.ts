import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { DISPLAY_MODES } from '../../display-modes/index.ts';
import { tileWorld } from '../../src/games/tworld/game.ts';
import { welltrix } from '../../src/games/welltrix/game.ts';
import { scanOut } from '../../src/hardware/scan-out.ts';
import { namedKey } from '../../src/system/keys.ts';
import { MirrorMachine } from '../../src/system/mirror-machine.ts';
import HASHES from '../frames/hashes.json';
import { rig } from '../support/rig.ts';
import { TOURS } from '../support/tours.ts';

async function mirrorOf({ machine }, mode) {
  const mirror = Object.assign(new MirrorMachine(machine), { mode });
  await mirror.pendingArt;
  return mirror;
}

const press = (machine, name) => ['key-down', 'key-up'].map((type) => machine.input({ type, key: namedKey(name) }))[0];

/** The reference frames are those of a lone machine in each mode. Every mirror draws each screen, and a third are hashed. */
test.each(TOURS)('through the tour of $id, eighteen mirrors show what lone machines do', async (tour) => {
  const [player, lone] = [await rig(tour.game, tour.settings), await rig(tour.game, tour.settings)];
  const mirrors = await Promise.all(DISPLAY_MODES.map(({ id }) => mirrorOf(player, id)));
  const wrong = [];
  for (const [count, [screen, step]] of Object.entries(tour.screens).entries()) {
    await Promise.all([step(player), step(lone)]);
    for (const [at, video] of mirrors.map((mirror) => mirror.draw()).entries()) {
      if (screen !== 'play' && (at + count) % 3 !== 0) continue;
      const hash = createHash('sha256').update(scanOut(video)).digest('hex').slice(0, 16);
      if (hash !== HASHES[tour.id][video.mode.id][screen]) wrong.push(`${screen} in ${video.mode.id}`);
    }
    expect(player.machine.state).toEqual(lone.machine.state);
  }
  expect(wrong).toEqual([]);
  for (const type of ['sound', 'score', 'end', 'mode']) expect(player.events(type)).toEqual(lone.events(type));
});

test("a mirror has the game's own pens, and can change neither its options nor its time", async () => {
  const player = await rig(welltrix, { mode: 'amiga' });
  const mirror = await mirrorOf(player, 'amiga');
  const usual = scanOut(mirror.draw());
  player.setTooltypes('COLOR0=550000');
  expect(scanOut(mirror.draw())).not.toEqual(usual);
  const { state } = player.machine;
  mirror.input({ type: 'tooltypes', tooltypes: 'COLOR0=005500 LEVEL=3' });
  mirror.advance(1000);
  expect(scanOut(mirror.draw())).toEqual(player.pixels());
  expect(player.machine.state).toEqual(state);
});

test('every page of a text can be read on a mirror that needs more of them than its source', async () => {
  const player = await rig(tileWorld, { mode: 'vga', args: 'Overscan.dat' });
  const mirror = await mirrorOf(player, 'cga-color');
  player.press('?', 'Enter');
  const [wide, narrow] = [player.machine, mirror].map((machine) => Number(/1 of (\d+)/.exec(machine.text())?.[1] ?? 1));
  expect(narrow).toBeGreaterThan(wide);
  for (let page = 1; page < narrow; page++) press(mirror, 'Enter');
  expect(mirror.text()).toContain(`${narrow} of ${narrow}`);
});

test('an unplugged mirror keeps its last frame, and gives the game nothing more', async () => {
  const player = await rig(welltrix);
  const mirror = await mirrorOf(player, 'vga');
  const title = scanOut(mirror.draw());
  mirror.unplug();
  player.press(' ');
  expect([press(mirror, 'p'), mirror.input({ type: 'pause' }), player.machine.status.paused]).toEqual([
    false,
    false,
    false,
  ]);
  expect(scanOut(mirror.draw())).toEqual(title);
});
