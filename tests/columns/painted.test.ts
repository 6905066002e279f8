import { describe, expect, test } from 'vitest';
import { DISPLAY_MODES } from '../../display-modes/index.ts';
import { columns } from '../../src/games/columns/game.ts';
import { isPainted, PAINTED } from '../../src/games/columns/screens/art.ts';
import { rig } from '../support/rig.ts';
import { wordsOn } from '../support/screen.ts';
import { inPlay, TOURS } from '../support/tours.ts';

const [TOUR] = TOURS;
const MODES = DISPLAY_MODES.filter(isPainted).map(({ id }) => id);

const shareChanged = (one, other) => one.reduce((sum, pen, at) => sum + Number(pen !== other[at]), 0) / one.length;
const picture = (player) => new Uint32Array(player.pixels().slice().buffer);

test('the painted modes are those of 320 pixels and of 256 colours', () => {
  expect(MODES.toSorted().join(' ')).toBe(
    'amiga-lores amiga-lores-pal cga-color cga-composite ega-lores tandy vga-256 vga-lores',
  );
});

test.each(['cga-composite', 'vga-lores', 'vga-256'])('%s says the same before its art has come', async (mode) => {
  const player = await rig(columns, { ...TOUR.settings, mode });
  const art = PAINTED.loaded;
  for (const step of Object.values(TOUR.screens)) {
    await step(player);
    const painted = player.text();
    PAINTED.loaded = undefined;
    const plain = player.text();
    PAINTED.loaded = art;
    expect(painted).toBe(plain);
  }
});

describe.each(MODES)('in %s', (mode) => {
  test('each level has a landscape of its own, in pens that the mode has', async () => {
    const player = await rig(columns, { mode });
    player.press('0');
    const seen = [];
    for (let level = 0; level <= 9; level++, player.press('+')) {
      const { pens, width, height, depth } = player.surface();
      expect(pens.findIndex((pen) => pen >= Math.min(depth, 255))).toBe(-1);
      const view = pens.subarray(width * Math.floor(0.15 * height), width * Math.floor(0.6 * height));
      const right = Uint8Array.from({ length: 2000 }, (_, at) => {
        const line = Math.floor((at / 2000) * (view.length / width));
        return view[line * width + width - 1 - ((7 * at) % (0.4 * width))];
      });
      for (const other of seen) expect(shareChanged(right, other)).toBeGreaterThan(0.2);
      seen.push(right);
    }
  });

  test('a click on a digit starts at that level', async () => {
    const player = await rig(columns, { mode });
    const { x, y } = wordsOn(player).find(({ text }) => text === '7').middle;
    player.point(x, y, 'l');
    expect(player.state().scenes[0].game.level).toBe(7);
  });

  test('the widest names stay clear of their scores, and within the prompt', async () => {
    const name = 'W'.repeat(24);
    const player = await rig(columns, { mode, files: { 'COLUMNS.HIS': `999999999 ${name}` } });
    const [shown, score] = [/^W/, /^9{9}/].map((start) => wordsOn(player).find(({ text }) => start.test(text)).taken);
    expect(shown.x + shown.width).toBeLessThanOrEqual(score.x);
    player.press('0');
    const saved = player.saved();
    saved.scenes[0].game.score = 50;
    player.restore(saved);
    player.press('x', 'r');
    player.type(name);
    const { taken } = wordsOn(player).find(({ text }) => text === name);
    expect((taken.x + taken.width) / player.surface().width).toBeLessThan(0.98);
  });
});

test.each(['vga-lores', 'vga-256', 'amiga-lores'])('in %s, gems gleam with no pixel redrawn', async (mode) => {
  const player = await inPlay(TOUR, mode);
  const inWell = (rgba, width) => rgba.filter((_, at) => at % width > 0.23 * width && at % width < 0.53 * width);
  const frames = new Map();
  for (let step = 0; step < 12; step++, player.wait(50)) {
    const { pens, width } = player.surface();
    // Only the stack, which lies below the landscape's own cycles.
    const from = width * Math.floor((0.8 * pens.length) / width);
    const drawn = inWell(pens.subarray(from), width).join();
    frames.set(drawn, (frames.get(drawn) ?? new Set()).add(inWell(picture(player).subarray(from), width).join()));
  }
  expect(Math.max(...Array.from(frames.values(), ({ size }) => size))).toBeGreaterThan(1);
});

test.each(['vga-lores', 'amiga-lores', 'tandy'])('in %s, a paused game is still', async (mode) => {
  const player = await inPlay(TOUR, mode);
  player.press('p');
  const keys = new Set();
  for (let step = 0; step < 20; step++, player.wait(60)) keys.add(player.machine.draw().pictureKey);
  expect(keys.size).toBe(1);
});

test.each([
  ['amiga', 4],
  ['amiga-pal', 4],
  ['amiga-lores', 32],
  ['amiga-lores-pal', 32],
])('in %s, the copper shows more colours than the %i pens', async (mode, pens) => {
  expect(new Set(picture(await inPlay(TOUR, mode))).size).toBeGreaterThan(pens + 10);
});

test('in amiga-lores, COLOR0 to COLOR3 are the night, the plaques, the sky and the marble', async () => {
  const player = await inPlay(TOUR, 'amiga-lores');
  player.setTooltypes('COLOR0=110000 COLOR1=002200 COLOR2=000033 COLOR3=444444');
  const shown = picture(player);
  const at = (x, y) => shown[320 * y + x] & 0xffffff;
  expect([at(150, 30), at(100, 100), at(186, 28), at(61, 100)]).toEqual([0x000011, 0x002200, 0x330000, 0x444444]);
});
