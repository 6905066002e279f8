import { describe, expect, test } from 'vitest';
import { DISPLAY_MODES } from '../../display-modes/index.ts';
import { overlap } from '../../src/system/surface/bitmap.ts';
import { rig } from '../support/rig.ts';
import { wordsOn } from '../support/screen.ts';
import { inPlay, TOURS } from '../support/tours.ts';

const coloursOf = (player) => new Set(new Uint32Array(player.pixels().buffer));
const hex = (abgr) => abgr.toString(16).match(/../g).slice(1).reverse().join('');

/** The levels that each gun can have, by the hardware's own arithmetic. */
const GUN_LEVELS = {
  amiga: Array.from({ length: 16 }, (_, level) => 17 * level),
  vga: Array.from({ length: 64 }, (_, level) => Math.round((255 * level) / 63)),
  other: [0x00, 0x55, 0xaa, 0xff],
};

const DISPLAYS = DISPLAY_MODES.flatMap((mode) => [
  { name: mode.id, mode, monochrome: false },
  ...(mode.kind === 'graphics' && mode.registers.length > 2
    ? [{ name: `${mode.id}, monochrome`, mode, monochrome: true }]
    : []),
]);

function faultsOf(words) {
  return words.flatMap(({ text, taken, isOnScreen, isWhole }, at) => [
    ...(isOnScreen && isWhole ? [] : [`"${text}" is cut off`]),
    ...words
      .slice(0, at)
      .filter((other) => overlap(taken, other.taken))
      .map((other) => `"${text}" overlaps "${other.text}"`),
  ]);
}

describe.each(TOURS)('$id', (tour) => {
  const { game, settings, screens } = tour;

  test.each(DISPLAYS)('in $name, every screen has whole words apart, in colours of the mode', async (display) => {
    const { mode, monochrome } = display;
    const player = await rig(game, { ...settings, mode: mode.id });
    player.machine.monochrome = monochrome;
    const count = monochrome ? 2 : mode.registers.length;
    const levels = GUN_LEVELS[mode.adapter] ?? GUN_LEVELS.other;
    for (const [name, step] of Object.entries(screens)) {
      await step(player);
      const words = wordsOn(player);
      expect([name, words.length > 0, faultsOf(words)]).toEqual([name, true, []]);
      // A pen with no register would show as some other colour of the mode, so look before scan-out too.
      const pens = player.surface().pens ?? [];
      expect([name, pens.find((pen) => pen >= mode.registers.length)]).toEqual([name, undefined]);
      if (name !== 'play') continue;
      const colours = [...coloursOf(player)];
      expect(colours.length).toBeGreaterThanOrEqual(Math.min(count, 4));
      expect(colours.length).toBeLessThanOrEqual(count);
      expect(colours.filter((abgr) => [0, 8, 16].some((gun) => !levels.includes((abgr >> gun) & 0xff)))).toEqual([]);
    }
  });

  test('going through every mode on every screen leaves the game as it would have been', async () => {
    const [steady, switched] = [await rig(game, settings), await rig(game, settings)];
    for (const [name, step] of Object.entries(screens)) {
      for (const player of [steady, switched]) await step(player);
      for (const { machine } of [steady, switched]) await machine.saved();
      for (const _ of DISPLAY_MODES) {
        switched.machine.stepMode(1);
        switched.machine.draw();
      }
      expect([name, switched.state()]).toEqual([name, steady.state()]);
    }
    for (const type of ['score', 'end', 'error']) expect(switched.events(type)).toEqual(steady.events(type));
  });

  test.each(['vga-text', 'cga-color', 'vga-256'])(
    'in %s, a picture does not depend on those before it',
    async (mode) => {
      const [watched, fresh] = [await inPlay(tour, mode), await inPlay(tour, mode)];
      for (let count = 0; count < 300; count++) {
        const keys = tour.frame(watched.state(), count);
        for (const player of [watched, fresh]) {
          player.press(...keys);
          player.wait(17);
        }
        watched.machine.draw();
      }
      expect(Buffer.from(watched.pixels()).equals(Buffer.from(fresh.pixels()))).toBe(true);
    },
  );

  test.each(tour.isFlashing ? ['cga-text', 'amiga'] : [])(
    'in %s, what flashes is still for a player who asks for reduced motion',
    async (mode) => {
      const picturesWhileFlashing = async (reducedMotion) => {
        const player = await inPlay(tour, mode);
        player.machine.reducedMotion = reducedMotion;
        for (let count = 0; !tour.isFlashing(player.state()); count++) {
          player.press(...tour.frame(player.state(), count));
          player.wait(10);
        }
        const pictures = new Set();
        for (let tick = 0; tick < 30; tick++, player.wait(10)) pictures.add(player.machine.draw().pictureKey);
        return pictures.size;
      };
      expect(await picturesWhileFlashing(false)).toBeGreaterThan(3);
      expect(await picturesWhileFlashing(true)).toBe(1);
    },
  );

  test.each(['amiga', 'amiga-pal'])('in %s, COLOR0 to COLOR3 set the pens, live', async (mode) => {
    const player = await inPlay(tour, mode);
    const own = coloursOf(player);
    player.setTooltypes('COLOR0=123456 color1=FF8A00 COLOR2=#0f9fef\nCOLOR3="ABCDEF"');
    expect(new Set(Array.from(coloursOf(player), hex))).toEqual(new Set(['113355', 'ff8800', '0099ee', 'aaccee']));
    player.setTooltypes('COLOR2=red');
    await player.machine.saved();
    expect(coloursOf(player)).toEqual(own);
    expect(player.events('error').filter(({ message }) => message.includes('COLOR2=red'))).toHaveLength(1);
  });
});
