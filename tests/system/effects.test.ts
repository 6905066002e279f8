import { describe, expect, test } from 'vitest';
import { DISPLAY_MODES, penCount } from '../../display-modes/index.ts';
import { ARTIFACT_COLOURS } from '../../palettes/artifacts.ts';
import { RGBI_COLOURS } from '../../palettes/rgbi.ts';
import { COPPER_LIST } from '../../src/hardware/amiga-registers.ts';
import { scanOut } from '../../src/hardware/scan-out.ts';
import { dither, LazyArt, LIT } from '../../src/system/index.ts';
import { Machine } from '../../src/system/machine.ts';
import { picture } from '../support/video.ts';

const ink = (pen) => ({ pen, text: pen, mono: LIT });
const GRAPHICS = DISPLAY_MODES.filter(({ kind }) => kind === 'graphics').map(({ id }) => id);

/** A machine whose program draws as it is told, in as many of the RGBI colours as the mode has pens. */
async function machineIn(mode, draw, { colours, loadArt } = {}) {
  const status = { inProgress: false, paused: false, wantsText: false, usesPointer: false };
  const program = { state: {}, status, input: () => false, tick() {}, draw };
  program.colours = (each) => colours ?? RGBI_COLOURS.slice(0, penCount(each));
  const errors = [];
  const game = { tickMs: 10, bindings: [], loadArt, launch: async () => ({ program, preferences: { mode } }) };
  const machine = await Machine.start(game, {}, ({ type, message }) => type === 'error' && errors.push(message));
  return Object.assign(machine, { errors });
}

const fillWith = (surface, pen) => surface.clear({ x: 0, y: 0, width: surface.columns, height: 25 }, ink(pen));
const corner = (machine, frameMs) => picture(machine.draw(frameMs))(0, 0);

describe('a fade', () => {
  async function fading(mode, pen) {
    const shown = { name: 'title' };
    const machine = await machineIn(mode, (surface) => {
      surface.effects.screen = shown.name;
      if (surface.kind === 'text') surface.put(0, 0, '█', ink(pen), ink(0));
      else fillWith(surface, pen);
      surface.print(0, 5, shown.name, ink(pen));
    });
    return { machine, shown };
  }

  test.each([
    ['cga-color', 3, ['000000', 'aaaaaa', 'ffffff']],
    ['cga-mono', 1, ['000000', 'aaaaaa', 'ffffff']],
    ['cga-text', 14, ['000000', 'aa5500', 'ffff55']],
    ['hercules-text', 15, ['000000', 'aaaaaa', 'ffffff']],
    ['hercules', 1, ['ffffff']],
    ['tandy', 11, ['000000', '00aaaa', '55ffff']],
    ['ega-lores', 15, ['555555', 'aaaaaa', 'ffffff']],
    ['ega', 15, ['555555', 'aaaaaa', 'ffffff']],
    ['amiga-lores', 15, 13],
    ['vga-text', 15, 14],
    ['vga-lores', 15, 14],
  ])('in %s goes by the steps that the adapter has, and is over within 300 ms', async (mode, pen, steps) => {
    const { machine, shown } = await fading(mode, pen);
    const first = corner(machine, 0);
    shown.name = 'play';
    const seen = Array.from({ length: 18 }, () => corner(machine, 16));
    expect(typeof steps === 'number' ? new Set(seen).size : [...new Set(seen)]).toEqual(steps);
    expect(seen.at(-1)).toBe(first);
  });

  test('changes only registers, and the words do not wait for it or end it', async () => {
    const { machine, shown } = await fading('vga', 15);
    machine.draw(0);
    shown.name = 'play';
    const memory = Buffer.from(machine.draw(16).memory);
    expect(machine.text()).toBe('play');
    expect(corner(machine, 16)).not.toBe('ffffff');
    expect(memory.equals(machine.draw(300).memory)).toBe(true);
  });

  test('is not there in a still, or under reduced motion', async () => {
    const { machine, shown } = await fading('vga', 15);
    machine.draw(0);
    shown.name = 'play';
    expect([corner(machine), corner(machine, 16)]).toEqual(['ffffff', 'ffffff']);
    machine.reducedMotion = true;
    shown.name = 'scores';
    expect(corner(machine, 16)).toBe('ffffff');
  });
});

describe('colour cycling', () => {
  const cycling = (mode) => machineIn(mode, (surface) => [fillWith(surface, 1), surface.effects.cycle(1, 3, 100)]);
  const overTime = (machine) => [0, 100, 100, 100].map((ms) => (machine.advance(ms), corner(machine)));

  test.each(['tandy', 'ega-lores', 'ega', 'vga', 'vga-lores', 'amiga'])('in %s hands colours on', async (mode) => {
    expect(overTime(await cycling(mode))).toEqual(['0000aa', '00aaaa', '00aa00', '0000aa']);
  });

  test.each(['cga-color', 'cga-composite', 'hercules'])('is beyond %s', async (mode) => {
    expect(new Set(overTime(await cycling(mode))).size).toBe(1);
  });

  test('draws nothing between steps, in a pause, or under reduced motion', async () => {
    const [playing, paused, still] = await Promise.all([0, 1, 2].map(() => cycling('vga')));
    paused.status.paused = still.reducedMotion = true;
    const pictures = (machine) =>
      new Set(Array.from({ length: 25 }, () => (machine.advance(10), machine.draw().pictureKey)));
    expect([playing, paused, still].map((machine) => pictures(machine).size)).toEqual([3, 1, 1]);
  });
});

test.each(['cga-color', 'tandy', 'ega', 'vga-lores', 'amiga'])(
  'in %s a flash takes pen 0 and the border',
  async (mode) => {
    const machine = await machineIn(mode, ({ effects }) => [
      effects.gradient(0, 0, [0x0000ff]),
      (effects.flash = 0xff5555),
    ]);
    const video = machine.draw();
    expect([corner(machine), video.mode.palette.toRgb(video.border)]).toEqual(['ff5555', 0xff5555]);
    for (const reason of ['reducedMotion', 'held', 'monochrome']) {
      machine[reason] = true;
      expect([reason, corner(machine)]).not.toEqual([reason, 'ff5555']);
      machine[reason] = false;
      expect([reason, corner(machine)]).toEqual([reason, 'ff5555']);
    }
  },
);

describe('on the Amiga', () => {
  const SKY = [0x110000, 0x220000, 0x330000];
  const sky = ({ effects }) => [effects.gradient(0, 10, SKY), effects.panel(0, 210, 20, [0x00ff00])];
  const column = (machine, ...rows) => rows.map((y) => picture(machine.draw())(0, y));

  test('gradients and panels become a copper list', async () => {
    const machine = await machineIn('amiga-lores-pal', sky);
    expect(column(machine, 9, 10, 12, 13, 209, 210, 229, 230).join(' ')).toBe(
      '000000 110000 330000 000000 000000 00ff00 00ff00 000000',
    );
    const list = Buffer.from(machine.draw().memory).toString('hex', COPPER_LIST, COPPER_LIST + 200);
    expect(list).toContain('fe05fffe018000f0' + 'ffdffffe' + '1205fffe01800000' + 'fffffffe');
    expect(machine.draw().pictureKey).toBe(machine.draw().pictureKey);
  });

  test('the copper leaves alone a pen that the player has set, and a monochrome picture', async () => {
    const [set, plain] = [await machineIn('amiga', sky), await machineIn('amiga', sky)];
    set.input({ type: 'tooltypes', tooltypes: 'COLOR0=445566' });
    plain.monochrome = true;
    expect([column(set, 9, 10), column(plain, 9, 10)]).toEqual([
      ['445566', '445566'],
      ['000000', '000000'],
    ]);
  });

  test('the pointer is a sprite, which leaves the planes alone', async () => {
    const machine = await machineIn('amiga', (surface) => fillWith(surface, 1));
    const planes = () => Buffer.from(machine.draw().memory.subarray(0, COPPER_LIST));
    const before = planes();
    machine.pointer = [0.5, 0.5];
    const at = picture(machine.draw());
    expect([at(319, 100), at(320, 100), at(324, 103), machine.showsPointer]).toEqual([
      '0000aa',
      '000000',
      'dd2222',
      true,
    ]);
    expect(planes().equals(before)).toBe(true);
    machine.pointer = undefined;
    expect([picture(machine.draw())(320, 100), machine.showsPointer]).toEqual(['0000aa', false]);
  });
});

describe('scrolling', () => {
  /** A machine that scrolls a patterned picture, and the pixels that it should be showing. */
  async function scrolling(mode, { wider, split }) {
    const view = { x: 0, y: 0, isCovered: false };
    let surface;
    const machine = await machineIn(mode, (given) => {
      surface = given;
      const pens = Math.min(surface.depth, 16);
      const large = surface.picture('large', surface.width + wider, surface.height + 40, (bitmap) =>
        bitmap.pens.forEach((_, at) => (bitmap.pens[at] = ((at * at) >>> 5) % pens)),
      );
      fillWith(surface, 1);
      surface.print(1, 24, 'Fixed', ink(0));
      view.used = surface.scroll(large, view.x, view.y, surface.height - split);
      if (view.isCovered) surface.plot(7, 7, ink(1 - (surface.pens[7 * surface.width + 7] & 1)));
    });
    const isRight = () => {
      const video = machine.draw();
      const colours = new Uint32Array(video.colours().buffer);
      return new Uint32Array(scanOut(video).buffer).every((pixel, at) => pixel === colours[surface.pens[at]]);
    };
    return { machine, view, isRight };
  }

  const [DOWN, ACROSS, BOTH] = [
    { wider: 0, split: 16 },
    { wider: 64, split: 0 },
    { wider: 64, split: 16 },
  ];

  test.each([
    ...['ega-lores', 'ega', 'vga', 'amiga', 'amiga-lores-pal'].map((mode) => [mode, DOWN]),
    ...['ega-lores', 'ega', 'vga', 'amiga-lores'].map((mode) => [mode, ACROSS]),
    ['amiga-lores', BOTH],
  ])('in %s with %j changes registers and no pixel of memory', async (mode, shape) => {
    const { machine, view, isRight } = await scrolling(mode, shape);
    const planes = () =>
      Buffer.from(machine.draw().memory).fill(
        0,
        ...(mode.startsWith('amiga') ? [COPPER_LIST, COPPER_LIST + 0x400] : [0, 0]),
      );
    const before = planes();
    for (const [x, y] of [
      [0, 1],
      [21, 10],
      [64, 40],
    ]) {
      Object.assign(view, { x, y });
      expect([isRight(), view.used, planes().equals(before)]).toEqual([true, [Math.min(x, shape.wider), y], true]);
    }
    for (view.isCovered of [true, false]) expect(isRight()).toBe(true);
  });

  test.each(GRAPHICS.filter((mode) => mode !== 'cga-composite'))('%s can always scroll somehow', async (mode) => {
    const { view, isRight } = await scrolling(mode, BOTH);
    Object.assign(view, { x: 21, y: 10 });
    expect([isRight(), view.used]).toEqual([true, /^(cga|tandy|hercules)/.test(mode) ? [16, 8] : [21, 10]]);
  });
});

test('in cga-composite a pen is the four dots of its nearest artifact colour, and a weave keeps them whole', async () => {
  const woven = { ...ink(1), weave: { pen: 2, pattern: dither(0.5) } };
  const colours = [0, ARTIFACT_COLOURS[0b1100], ARTIFACT_COLOURS[0b0011] + 1];
  const machine = await machineIn('cga-composite', (surface) => surface.fill(surface.whole, woven), { colours });
  const { memory, modeControl } = machine.draw();
  expect([memory[0], memory[0x2000], modeControl]).toEqual([0x3c, 0xc3, 0x1a]);
  machine.monochrome = true;
  expect([machine.draw().memory[0], machine.draw().modeControl]).toEqual([0xff, 0x1e]);
});

test('more colours than the mode has is an error', async () => {
  const machine = await machineIn('cga-color', () => {}, { colours: RGBI_COLOURS });
  expect(() => machine.draw()).toThrow('The program asks for 16 colours, but cga-color has 4');
});

describe("a mode's art", () => {
  async function withArt(fetch) {
    const art = new LazyArt(fetch);
    const loadArt = ({ id }) => (id === 'vga-lores' ? art.load() : undefined);
    const paint = (bitmap) => bitmap.fill(bitmap.whole, ink(art.loaded ?? 1));
    return machineIn('vga', (surface) => surface.copy(surface.picture('all', 8, 8, paint), 0, 0), { loadArt });
  }

  test('is fetched once, by the mode that wants it, which draws plainly meanwhile', async () => {
    let fetches = 0;
    const machine = await withArt(async () => (fetches++, 2));
    expect([corner(machine), fetches]).toEqual(['0000aa', 0]);
    machine.mode = 'vga-lores';
    expect(corner(machine)).toBe('0000aa');
    await machine.saved();
    expect([corner(machine), machine.pendingArt, fetches]).toEqual(['00aa00', undefined, 1]);
  });

  test('is reported if it cannot be had, and asked for again on the next visit', async () => {
    const answers = [() => Promise.reject(new Error('offline')), async () => 2];
    const machine = await withArt(() => answers.shift()());
    const seen = [];
    for (machine.mode of ['vga-lores', 'vga', 'vga-lores']) seen.push((await machine.saved(), corner(machine)));
    expect(seen).toEqual(['0000aa', '0000aa', '00aa00']);
    expect(machine.errors).toEqual(['Could not load the art for vga-lores, so it is drawn plainly: offline']);
  });
});
