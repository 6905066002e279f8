import { describe, expect, test } from 'vitest';
import { DISPLAY_MODES } from '../../display-modes/index.ts';
import { tileWorld } from '../../src/games/tworld/game.ts';
import { builtInLevelSet, verifyReplay } from '../../src/games/tworld/index.ts';
import { loadDemos } from '../../src/games/tworld/replays.ts';
import { SOUND_NAMES } from '../../src/games/tworld/rules/sounds.ts';
import { Viewer } from '../../src/system/replay/viewer.ts';
import { rig } from '../support/rig.ts';
import { trueColourBmp } from './support/bitmaps.ts';
import { datFile } from './support/files.ts';
import { play, setOf } from './support/player.ts';

const RINK = [{ map: ['@______..E'] }];

async function watch(replay, settings) {
  const game = await rig(tileWorld, settings);
  const viewer = await Viewer.open(tileWorld, game.machine.system, replay);
  game.machine.front = viewer;
  return { ...game, viewer };
}

async function skate() {
  const game = await play(RINK, { ruleset: 'lynx' });
  game.walk();
  return game.events('end')[0].replay;
}

describe('a replay', () => {
  const files = { 'sets/Other.dat': setOf([{}, ...RINK]) };

  test('finds its level in another set, hides the password and keys, ends on a card and writes nothing', async () => {
    const game = await watch(await skate(), { files });
    const paths = await game.disk.list();
    expect(game.text()).toMatch(/^Level 2\n.*Lynx rules.*Level set: Other$/s);
    expect(game.text()).not.toMatch(/Password|BBBB|Help|Rewind/);
    game.wait(5000);
    expect(game.text()).toMatch(/Level score +01990.*Solved!/s);
    expect(game.machine.summary).toMatchObject({ showing: 'replay', screen: 'result', outcome: 'won', score: 1990 });
    await game.machine.saved();
    expect([await game.disk.list(), game.events('end'), game.events('score')]).toEqual([paths, [], []]);
  });

  test('says what to add when its level is not here', async () => {
    await expect(watch(await skate())).rejects.toThrow('level 1 of Test is not here. Add the level set Test');
  });

  test.each(['Overscan.dat', 'Overscan2.dat'])(
    "of %s plays even if the player's own file has that name",
    async (args) => {
      const played = await rig(tileWorld, { args, files: { 'save/init': 'showstories=0' } });
      played.press('Space');
      played.wait(200);
      played.press('Q');
      const game = await watch(played.events('end')[0].replay, { files: { [`sets/${args}`]: setOf(RINK) } });
      expect(game.machine.summary).toMatchObject({ set: args, level: 1 });
    },
  );

  test("has the map that play has between two ticks, in the player's own tiles", async () => {
    const tiles = trueColourBmp(7 * 4, 16 * 4, (x, y) => 0x090000 * x + 0x400 * y);
    const own = { 'sets/Test.dat': setOf(RINK, 'lynx'), 'res/tiles.bmp': tiles, 'res/rc': 'TileImages=tiles.bmp' };
    const [played, watched] = [await play(RINK, { files: own }), await watch(await skate(), { files: own })];
    const rowOfChip = (game) => Buffer.from(game.pixels()).toString('hex', 4 * 640 * 38, 4 * (640 * 38 + 440));
    played.down('ArrowRight');
    // Play's first tick comes at once.
    played.wait(1 + 110);
    watched.wait(50 + 110);
    const rows = [0, 20].map((ms) => [played, watched].map((game) => (game.wait(ms), rowOfChip(game))));
    expect(rows.map(([one, other]) => one === other)).toEqual([true, true]);
    expect(rows[0][0]).not.toBe(rows[1][0]);
    const plain = await watch(watched.viewer.replay, { files });
    plain.wait(50 + 130);
    expect(rowOfChip(plain)).not.toBe(rows[1][1]);
  });

  test.each(['pause', 'first'])('stops a looping sound on %s', async (command) => {
    const game = await watch(await skate(), { files });
    const skating = () =>
      game
        .events('sound')
        .filter(({ cue }) => cue.track?.rank === SOUND_NAMES.indexOf('SkatingForward'))
        .map(({ cue }) => cue.track.loops);
    game.wait(400);
    expect(skating()).toEqual([true]);
    game.viewer.obey(command);
    expect(skating()).toEqual([true, false]);
  });
});

test('the demos win under both rulesets, move at once, and play even if the built-in set is replaced', async () => {
  const demos = await loadDemos();
  const results = demos.map(({ replay }) => verifyReplay(replay, builtInLevelSet()));
  expect(new Set(results.map(({ outcome, ruleset }) => `${outcome} ${ruleset}`))).toEqual(
    new Set(['won ms', 'won lynx']),
  );
  for (const { replay, from } of demos) {
    const game = await watch(replay, { files: { 'sets/Overscan.dat': setOf(RINK) } });
    game.viewer.seek(from);
    const { chip } = game.machine.summary;
    game.wait(275);
    expect(game.machine.summary.chip).not.toEqual(chip);
  }
});

describe('a stuck player', () => {
  const screen = (game) => game.machine.summary.screen;
  const fail = (game, ms, ...keys) => (game.press('Space'), game.wait(ms), game.press(...keys));

  async function stuck(settings = { args: 'Overscan.dat' }) {
    const game = await rig(tileWorld, settings);
    for (let count = 0; count < 5; count++) {
      expect(screen(game)).toBe('start');
      fail(game, 11_100, ...(count % 2 ? ['Ctrl-R'] : ['Q', 'Enter']));
    }
    return game;
  }

  test.each(['Overscan.dat', 'Overscan.dat-lynx.dac'])(
    'in %s may watch a solution, which counts for nothing',
    async (args) => {
      const game = await stuck({ args });
      const saved = await game.file(`save/${args.replace(/\.dat$/, '')}.tws`);
      game.forgetEvents();
      game.press('ArrowDown', 'Enter');
      await game.machine.saved();
      game.wait(20_000);
      expect(game.machine.summary).toMatchObject({ screen: 'result', outcome: 'won', score: 0 });
      game.press('Enter', 'N');
      expect(game.machine.summary).toMatchObject({ screen: 'start', level: 1 });
      expect([await game.file(`save/${args.replace(/\.dat$/, '')}.tws`), game.events('end')]).toEqual([saved, []]);
    },
  );

  test('is asked once, is shown nothing by Enter, and has the key from then on, after a reload too', async () => {
    const fresh = await rig(tileWorld, { args: 'Overscan.dat' });
    fresh.press('Shift-P');
    expect(fresh.text()).toContain('This level has no reference.');
    const game = await stuck();
    game.press('Enter');
    fail(game, 11_100, 'Ctrl-R');
    expect([screen(game), game.machine.status.hasChoices]).toEqual(['start', true]);
    fresh.restore(JSON.parse(JSON.stringify(game.state())));
    expect(fresh.text()).toContain('Shift-P Solution');
    fresh.press('Shift-P');
    await fresh.machine.saved();
    expect(screen(fresh)).toBe('playback');
  });

  test('is asked after five minutes in one game, on a built-in level in any file but on no other', async () => {
    const screenAfter = async (bytes) => {
      const game = await rig(tileWorld, { args: 'Mine.dat', files: { 'sets/Mine.dat': bytes } });
      fail(game, 331_000, 'Ctrl-R');
      return screen(game);
    };
    const copy = datFile([[1, 0, ...builtInLevelSet().levels[28].record.slice(2)]]);
    expect([await screenAfter(copy), await screenAfter(setOf([{ seconds: 0 }]))]).toEqual(['offer', 'start']);
  });

  test('can click Yes in every text mode and in forty columns', async () => {
    const game = await stuck();
    const asked = game.machine.state;
    for (const { id } of DISPLAY_MODES.filter((mode) => mode.kind === 'text' || mode.id === 'cga-color')) {
      [game.machine.state, game.machine.mode] = [asked, id];
      for (const buttons of ['l', '']) game.point(0.35, 0.65, buttons);
      await game.machine.saved();
      expect([id, screen(game)]).toEqual([id, 'playback']);
    }
  });
});
