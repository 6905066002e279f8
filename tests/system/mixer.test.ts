import { expect, test } from 'vitest';
import { blend, dither, LIT } from '../../src/system/surface/ink.ts';
import { Mixer } from '../../src/system/surface/mixer.ts';

const [first, second] = [0, 1].map((pen) => ({ pen, text: 0, mono: LIT }));

function mixerFor(colours) {
  const registers = new Map();
  const mixer = new Mixer((register, colour) => registers.set(register, colour));
  mixer.colours = colours;
  return { mixer, registers };
}

test("a blend gets one spare register, which follows the program's colours", () => {
  const { mixer, registers } = mixerFor([0x000000, 0x804020]);
  for (const _ of [1, 2]) expect(mixer.brushFor(blend(first, second, 0.25))).toMatchObject({ dot: 255, gap: 255 });
  expect([...registers]).toEqual([[255, 0x201008]]);
  mixer.colours = [0x400000, 0x000080];
  expect([...registers]).toEqual([[255, 0x300020]]);
});

test('with no register to spare, a blend is dithered', () => {
  const { mixer, registers } = mixerFor(Array(255).fill(0));
  mixer.brushFor(blend(first, second, 0.25));
  expect(mixer.brushFor(blend(first, second, 0.5))).toEqual({ pattern: dither(0.5), dot: 1, gap: 0 });
  expect([...registers.keys()]).toEqual([255]);
});
