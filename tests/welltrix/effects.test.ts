import { describe, expect, test } from 'vitest';
import { welltrix } from '../../src/games/welltrix/game.ts';
import { writeTooltypes } from '../../src/games/welltrix/index.ts';
import { rig } from '../support/rig.ts';
import { picture } from '../support/video.ts';

const coloursOf = (player) =>
  new Set(
    Array.from(new Set(new Uint32Array(player.pixels().buffer)), (abgr) =>
      abgr.toString(16).match(/../g).slice(1).reverse().join(''),
    ),
  );
const click = (player, x, y) => ['l', ''].forEach((buttons) => player.point(x / 640, y / 200, buttons));

async function playing(settings, change = () => {}) {
  const player = await rig(welltrix, settings);
  player.press(' ');
  const saved = player.saved();
  change(saved.scenes[0].game);
  player.restore(saved);
  player.machine.input({ type: 'resume' });
  return player;
}

const CHOSEN = ['COLOR0=112233', 'COLOR1=00CC44', 'COLOR2=FF66FF', 'COLOR3=00FFFF'];
const PLACES_TO_CHOOSE = [
  ['the attribute', { tooltypes: CHOSEN.join(' ') }],
  ['the command line', { args: CHOSEN.join(' ') }],
  ['the icon', { files: { 'WellTrix.info': writeTooltypes(undefined, CHOSEN) } }],
];

describe('the copper', () => {
  test("gives the bar Workbench's colours and the screen a sky, and the manual's four colours remain", async () => {
    const player = await playing({}, (game) => (game.locks[3] = 3));
    const colours = coloursOf(player);
    expect([...colours]).toEqual(expect.arrayContaining(['000000', '66aaff', 'ffcc22', 'ff0000', '0055aa', 'ffffff']));
    expect(colours.size).toBeGreaterThan(20);
  });

  test.each(PLACES_TO_CHOOSE)('gives way to colours from %s', async (_, settings) => {
    const player = await rig(welltrix, settings);
    expect(coloursOf(player)).toEqual(new Set(['112233', '00cc44', 'ff66ff', '00ffff']));
  });

  test('cannot make the bar as white as a chosen background', async () => {
    const colourAt = picture((await rig(welltrix, { args: 'COLOR0=FFFFFF' })).machine.draw());
    expect(colourAt(1, 1)).toBe('66aaff');
  });
});

describe.each(['amiga-lores', 'amiga-lores-pal', 'vga-lores', 'vga-256'])('in %s', (mode) => {
  const lockAndFill = (game) => [
    (game.locks[3] = 3),
    game.well.fill('settled', 0, 7),
    game.well.fill('settled', 24, 31),
  ];

  /** The gun that is strongest in the left wall, the right wall and the settled squares. */
  function huesOf(player) {
    const video = player.machine.draw();
    const colourAt = picture(video);
    return [0.08, 0.62, 0.3].map((across) => {
      const guns = [0, 0, 0];
      for (let dot = 0; dot < 8; dot++) {
        const colour = colourAt(Math.round(across * video.mode.width) + dot, Math.round(0.495 * video.mode.height));
        Buffer.from(colour, 'hex').forEach((level, gun) => (guns[gun] += level));
      }
      return 'RGB'[guns.indexOf(Math.max(...guns))];
    });
  }

  test('the locks, the walls and the squares follow COLOR3, COLOR1 and COLOR2, live', async () => {
    const player = await playing({ mode }, lockAndFill);
    expect(huesOf(player)).toEqual(['R', 'B', 'R']);
    player.setTooltypes('COLOR3=00FF00 COLOR1=FF4444 COLOR2=4444FF');
    expect(huesOf(player)).toEqual(['G', 'R', 'B']);
  });

  test('full lines ripple by the palette alone', async () => {
    const player = await playing({ mode }, (game) => {
      game.well.fill('settled', 0, 8);
      game.phase = { name: 'clearing', lines: { rows: [0], columns: [] } };
    });
    const [pens, registers] = [new Set(), new Set()];
    for (let step = 0; step < 3; step++, player.wait(120)) {
      pens.add(Buffer.from(player.surface().pens).toString('base64'));
      registers.add(player.machine.draw().registers.join());
    }
    expect([pens.size, registers.size]).toEqual([1, 3]);
  });
});

test.each(PLACES_TO_CHOOSE)('in five planes, colours from %s are pens 0 to 3', async (_, settings) => {
  const { registers } = (await rig(welltrix, { ...settings, mode: 'amiga-lores' })).machine.draw();
  expect(Array.from(registers.subarray(0, 4))).toEqual([0x123, 0x0c4, 0xf6f, 0x0ff]);
});

describe("Intuition's depth gadgets", () => {
  test('put the game aside and bring it back', async () => {
    const player = await playing();
    click(player, 600, 5);
    expect(player.text()).toContain('Paused');
    click(player, 626, 5);
    expect(player.state().scenes).toHaveLength(1);
  });

  test('send a window behind, and leave one that is in front already', async () => {
    const player = await rig(welltrix, { tooltypes: 'VERBOSE=ON WINDOW=CON:100/100/300/50/Log' });
    click(player, 388, 104);
    expect(player.text()).toContain('Log');
    click(player, 360, 104);
    expect(player.text()).not.toContain('Log');
  });

  test('are not on a PC, where the end of the bar opens the menus', async () => {
    const player = await playing({ mode: 'cga-mono' });
    click(player, 600, 5);
    expect(player.state().scenes.at(-1).name).toBe('menus');
  });
});

describe('DisplayBeep', () => {
  const isFlashing = (player) => player.machine.draw().registers[0] === 0x888;
  /** The piece is against a locked wall, so a move to the right is refused. */
  const cornered = (tooltypes, mode = 'amiga') =>
    playing({ mode, tooltypes: `MOVE=CLOCK ${tooltypes}` }, (game) => {
      game.locks[1] = 3;
      game.phase.piece = { lane: 7, depth: 0, shape: [[0, 0]] };
    });

  test.each([
    ['SOUND=OFF', true],
    ['VOLUME=0', true],
    ['', false],
  ])('stands in for the error sound with "%s": %s', async (tooltypes, flashes) => {
    const player = await cornered(tooltypes);
    player.press('l');
    expect(isFlashing(player)).toBe(flashes);
    player.wait(100);
    expect(isFlashing(player)).toBe(false);
  });

  test('flashes no more than three times a second, however fast the keys come', async () => {
    const player = await cornered('SOUND=OFF');
    let frames = '';
    for (let frame = 0; frame < 50; frame++, player.wait(20)) {
      player.press('l');
      frames += Number(isFlashing(player));
    }
    expect(frames.match(/1+/g)).toHaveLength(3);
  });

  test('does not stay on under a pause, and survives a save', async () => {
    const player = await cornered('SOUND=OFF');
    player.press('l');
    player.restore(player.saved());
    expect(player.state().scenes[0].beepTicks).toBeGreaterThan(0);
    expect([player.machine.status.paused, isFlashing(player)]).toEqual([true, false]);
  });

  test('marks a lost game', async () => {
    const player = await playing({});
    while (player.scenes()[0].game.phase.name !== 'over') {
      player.press(' ');
      player.wait(10);
    }
    expect(isFlashing(player)).toBe(true);
  });
});

test('a game fades in, and a pause does not', async () => {
  const player = await rig(welltrix, { mode: 'amiga-lores' });
  const gold = () => player.machine.draw(100).registers[2];
  const full = gold();
  player.press(' ');
  expect([gold() < full, gold() < full, gold()]).toEqual([true, true, full]);
  player.press('p');
  expect(gold()).toBe(full);
});
