import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { DISPLAY_MODES, displayMode } from '../../display-modes/index.ts';
import { rasterOf } from '../../src/browser/display/geometry.ts';
import { CompositeDecoder } from '../../src/browser/display/gl/composite-decoder.ts';
import { Gpu } from '../../src/browser/display/gl/gpu.ts';
import { Scanner } from '../../src/browser/display/gl/scanner.ts';
import { Store } from '../../src/browser/display/gl/store.ts';
import { MONITORS } from '../../src/browser/display/monitors.ts';
import { timeOfLine, traceBeam } from '../../src/hardware/beam.ts';
import { compositePicture } from '../../src/hardware/composite.ts';
import { scanOut, truePixels } from '../../src/hardware/scan-out.ts';
import { Video } from '../../src/hardware/video.ts';
import { randomVideo } from '../support/random-video.ts';

const onContextChange = () => {};
const gpu = Gpu.acquire(onContextChange);
const store = new Store(gpu.regl);
const scanner = new Scanner(gpu, store);
afterAll(() => gpu.release(onContextChange));

const read = (framebuffer) => gpu.regl.read({ framebuffer });
const shaded = (video) => read(scanner.scan(video, rasterOf(video.mode), truePixels(video)));

function worstError(bytes, others) {
  let worst = bytes.length === others.length ? 0 : Infinity;
  for (let at = 0; at < bytes.length; at++) worst = Math.max(worst, Math.abs(bytes[at] - others[at]));
  return worst;
}

const PC_GRAPHICS = DISPLAY_MODES.filter(({ kind, adapter }) => kind === 'graphics' && adapter !== 'amiga');

test.each(PC_GRAPHICS)('in $id the shader follows the registers that scroll', (mode) => {
  const video = randomVideo(mode, mode.width + mode.height);
  const picture = scanOut(video);
  expect(worstError(shaded(video), picture)).toBe(0);

  const hasAll = ['ega', 'vga'].includes(mode.adapter);
  for (const register of hasAll ? ['startAddress', 'offset', 'pelPanning', 'lineCompare'] : ['startAddress']) {
    const { [register]: value } = video;
    video[register] = new Video(mode)[register];
    expect(worstError(scanOut(video), picture), `${register} shows`).toBeGreaterThan(0);
    video[register] = value;
  }
  // The last address makes the first line wrap round its bank.
  video.startAddress = 2 ** 17 - 1;
  expect(worstError(shaded(video), scanOut(video))).toBe(0);
});

describe.each(DISPLAY_MODES.filter(({ adapter }) => adapter === 'amiga'))('in $id the shader follows', (mode) => {
  test.each([
    ['copper lists and sprites', false],
    ['garbage', true],
  ])('random %s', (_, garbage) => {
    const met = { midLineWrites: 0, jumps: 0, delays: 0, spritePixels: 0 };
    for (const seed of [1, 2, 3]) {
      const video = randomVideo(mode, seed * mode.height + mode.width, { garbage });
      expect(worstError(shaded(video), scanOut(video))).toBe(0);

      const { starts, colourWrites, sprites } = traceBeam(video, mode);
      const clocks = colourWrites.map(({ time }) => time - timeOfLine(0));
      met.midLineWrites += clocks.filter((at) => at > 0 && at < 227 * mode.height && at % 227 < 160).length;
      const steps = starts.slice(mode.planes).map((start, at) => start - starts[at]);
      met.jumps += steps.filter((step) => Math.abs(step) > 8000).length;
      met.delays += starts.filter((start) => start & 7).length;
      met.spritePixels += [...sprites.values()].flatMap((pens) => Array.from(pens)).filter(Boolean).length;
    }
    expect(Object.entries(met).filter(([, count]) => count < 20)).toEqual([]);
  });
});

test('only the rows of memory that changed are sent again', () => {
  const video = randomVideo(displayMode('vga-256'), 1);
  Object.assign(video, { startAddress: 0, offset: 80 });
  shaded(video);
  const [whole, part] = ['texImage2D', 'texSubImage2D'].map((call) => vi.spyOn(WebGLRenderingContext.prototype, call));
  onTestFinished(() => vi.restoreAllMocks());
  const bytesSent = () => {
    for (const spy of [whole, part]) spy.mockClear();
    expect(worstError(shaded(video), scanOut(video))).toBe(0);
    return [...whole.mock.calls, ...part.mock.calls].reduce((sum, call) => sum + (call.at(-1)?.length ?? 0), 0);
  };
  video.registers.reverse();
  const tables = bytesSent();
  expect(tables).toBeLessThan(6000);
  for (const address of [0, 511, 512, 30_000, video.memory.length - 1]) video.memory[address] ^= 0xff;
  expect([bytesSent(), bytesSent()]).toEqual([tables + 4 * 512, tables]);
});

test.each(DISPLAY_MODES.filter(({ adapter }) => ['cga', 'tandy'].includes(adapter)))(
  'in $id the shader decodes composite as software does, border and all',
  (mode) => {
    const decoder = new CompositeDecoder(gpu, store, scanner);
    const raster = rasterOf(mode, MONITORS.composite.crt);
    for (const modeControl of [0x2a, 0x2e]) {
      const video = randomVideo(mode, modeControl);
      // Flat stretches among the noise take the software's short cut.
      for (let at = 0; at < video.memory.length; at += 23) video.memory.fill(at, at, at + (at % 9));
      if (mode.adapter === 'cga') video.writePorts(modeControl, 0x39);
      const wanted = compositePicture(video, (raster.border[0] * 640) / mode.width, raster.border[1]);
      expect(worstError(read(decoder.decode(video, raster).picture), wanted)).toBeLessThanOrEqual(1);
    }
  },
);
