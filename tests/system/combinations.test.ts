import { describe, expect, test } from 'vitest';
import { DISPLAY_MODES } from '../../display-modes/index.ts';
import { rig } from '../support/rig.ts';
import { inPlay, TOURS } from '../support/tours.ts';

const coloursOf = (player) => new Set(new Uint32Array(player.pixels().buffer));
const hex = (abgr) => abgr.toString(16).match(/../g).slice(1).reverse().join('');

describe.each(TOURS)('$id', (tour) => {
  const { game, settings, screens } = tour;

  test('going through every mode on every screen leaves the game as it would have been', async () => {
    const [steady, switched] = [await rig(game, settings), await rig(game, settings)];
    for (const [name, step] of Object.entries(screens)) {
      for (const player of [steady, switched]) await step(player);
      for (const { machine } of [steady, switched]) await machine.saved();
      for (const _ of DISPLAY_MODES) {
        switched.machine.stepMode(1);
        await switched.machine.pendingArt;
        switched.machine.draw(16);
      }
      expect([name, switched.state()]).toEqual([name, steady.state()]);
    }
    for (const type of ['score', 'end', 'error']) expect(switched.events(type)).toEqual(steady.events(type));
  });

  test.each(['vga-text', 'cga-color', 'vga-256', 'amiga-lores'])(
    'in %s, a picture does not depend on those before it',
    async (mode) => {
      const [watched, fresh] = [await inPlay(tour, mode), await inPlay(tour, mode)];
      for (let count = 0; count < 300; count++) {
        const keys = tour.frame(watched.scenes(), count);
        for (const player of [watched, fresh]) {
          player.press(...keys);
          player.wait(17);
        }
        watched.machine.draw();
      }
      expect(Buffer.from(watched.pixels()).equals(Buffer.from(fresh.pixels()))).toBe(true);
    },
  );

  test.each(tour.isFlashing ? ['cga-text', 'amiga', 'vga-lores'] : [])(
    'in %s, what flashes is still for a player who asks for reduced motion',
    async (mode) => {
      const picturesWhileFlashing = async (reducedMotion) => {
        const player = await inPlay(tour, mode);
        player.machine.reducedMotion = reducedMotion;
        for (let count = 0; !tour.isFlashing(player.scenes()); count++) {
          player.press(...tour.frame(player.scenes(), count));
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

  test('in every mode, a paused screen draws nothing, and nor does one that waits under reduced motion', async () => {
    const [paused, waiting] = [await inPlay(tour), await rig(game, settings)];
    paused.machine.input({ type: 'pause' });
    waiting.machine.reducedMotion = true;
    for (const { id } of DISPLAY_MODES) {
      for (const { machine } of [paused, waiting]) {
        machine.mode = id;
        await machine.pendingArt;
        const keys = [0, 70, 130, 290].map((ms) => (machine.advance(ms), machine.draw(ms).pictureKey));
        expect([id, new Set(keys).size]).toEqual([id, 1]);
      }
    }
  });

  test.each(['amiga-lores', 'amiga-lores-pal'])('in %s, COLOR0 to COLOR3 are the first four pens', async (mode) => {
    const player = await inPlay(tour, mode);
    player.setTooltypes('COLOR0=123456 COLOR1=FF8A00 COLOR2=0F9FEF COLOR3=ABCDEF');
    expect(Array.from(coloursOf(player), hex)).toEqual(
      expect.arrayContaining(['113355', 'ff8800', '0099ee', 'aaccee']),
    );
    expect(Array.from(player.machine.draw().registers).slice(0, 4)).toEqual([0x135, 0xf80, 0x09e, 0xace]);
  });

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
