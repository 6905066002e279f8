import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { AudioOutput } from '../../src/browser/audio/audio-output.ts';
import { mount } from '../../src/browser/index.ts';
import { withoutSound } from '../support/without-sound.ts';

withoutSound();
afterEach(() => {
  document.body.replaceChildren();
  vi.restoreAllMocks();
});

const bytes = (text) => new TextEncoder().encode(text);
const urlOf = (text) => URL.createObjectURL(new Blob([text]));
const picture = async (game) =>
  Array.from(new Uint8Array(await crypto.subtle.digest('SHA-1', (await game.screenshot()).data))).join();

function mounted(attributes) {
  const game = mount(document.body, { game: 'columns', storage: 'none', clock: 'manual', seed: 1, ...attributes });
  const events = [];
  for (const type of ['mode', 'score', 'end', 'error']) {
    game.addEventListener(`overscan-${type}`, ({ detail }) => events.push({ type, ...detail }));
  }
  return { game, events };
}

async function playing(attributes) {
  const { game, events } = mounted(attributes);
  await game.ready;
  game.focus();
  await userEvent.keyboard('0');
  return { game, events };
}

describe('attributes', () => {
  test('mode overrides the adapter, can be set at any time, and reads what is shown', async () => {
    const { game, events } = await playing({ adapter: 'cga', mode: 'ega' });
    expect(await game.screenshot()).toMatchObject({ width: 640, height: 350 });
    await userEvent.keyboard('{F2}');
    expect(game.mode).toBe('vga-text');
    game.mode = 'ega';
    await userEvent.keyboard('{Shift>}{F2}{/Shift}');
    game.removeAttribute('mode');
    expect(events.map(({ mode }) => mode)).toEqual(['vga-text', 'ega', 'ega-lores', 'cga-text']);
    expect(game.text()).toContain('Score');
  });

  test('monochrome reads what /M set, and turns it off', async () => {
    const { game } = await playing({ args: '/M' });
    const colours = async () => new Set(new Uint32Array((await game.screenshot()).data.buffer)).size;
    expect([game.monochrome, await colours()]).toEqual([true, 2]);
    game.monochrome = false;
    expect(await colours()).toBeGreaterThan(12);
  });

  test.each([
    ['args', '/S'],
    ['adapter', 'ega'],
    ['seed', 2],
    ['storage', 'other'],
    ['files', `a=${urlOf('a')}`],
  ])('changing %s starts afresh and renews ready', async (name, value) => {
    const { game } = await playing();
    const before = game.ready;
    game[name] = value;
    expect(game.ready).not.toBe(before);
    await game.ready;
    expect(game.text()).toContain('The Top Ten');
  });

  test('the others apply live, and the knobs leave the emulated pixels alone', async () => {
    const { game } = await playing();
    const before = [game.ready, await picture(game)];
    Object.assign(game, { volume: 0.3, controls: true, monitor: 'flat', brightness: 0.9, contrast: 0.2, seed: 1 });
    expect([game.ready, await picture(game)]).toEqual(before);
    expect([game.volume, game.getAttribute('controls')]).toEqual([0.3, '']);
    await game.advance(0);
    expect(await picture(game)).toBe(before[1]);
  });

  test('a seed fixes the game', async () => {
    const pictures = [];
    for (const seed of [7, 7, 8]) pictures.push(await picture((await playing({ seed })).game));
    expect([pictures[0] === pictures[1], pictures[0] === pictures[2]]).toEqual([true, false]);
  });

  test.each([
    [{ args: '/X' }, 'Unknown switch /X'],
    [{ game: 'pong' }, 'game="pong" is not valid: use columns, welltrix, tworld, dos or workbench'],
    [{ seed: 'abc' }, 'seed="abc" is not valid: use a whole number'],
    [{ files: `${urlOf('')}-gone` }, 'Could not load blob:'],
  ])('%j rejects ready, shows why and sends the error', async (attributes, message) => {
    const { game, events } = mounted(attributes);
    await expect(game.ready).rejects.toThrow(message);
    expect(game.text().replaceAll('\n', ' ')).toContain(message);
    expect(events).toEqual([{ type: 'error', message: expect.stringContaining(message) }]);
  });

  test('no notice covers the reason why a game could not start', async () => {
    const { game, events } = mounted({ game: 'pong', mode: 'svga' });
    await expect(game.ready).rejects.toThrow('pong');
    expect([game.shadowRoot.querySelector('[part=notice]').textContent, events.length]).toEqual(['', 2]);
  });

  test('WellTrix does not say Copied when the clipboard refuses', async () => {
    vi.spyOn(navigator.clipboard, 'writeText').mockRejectedValueOnce(new Error('denied'));
    const { game, events } = mounted({ game: 'welltrix' });
    await game.ready;
    game.focus();
    await userEvent.keyboard(' {F1}c');
    await expect.poll(() => events.at(-1)?.message).toBe('Could not copy: denied');
    expect(game.text()).toContain('Copy (C)');
  });

  test('a bad live value is reported, and the game goes on', async () => {
    const { game, events } = await playing({ volume: 11 });
    game.mode = 'svga';
    expect(events.map(({ message }) => message)).toEqual([
      'volume="11" is not valid: use a number from 0 to 1',
      expect.stringContaining('mode="svga" is not valid: use cga-text, cga-mono'),
    ]);
    expect([game.mode, game.volume]).toEqual(['vga', 1]);
  });
});

describe('the disk', () => {
  test('supplied files lie beneath saved ones, and the game sees a change at once', async () => {
    const { game } = mounted({ files: `columns.his=${urlOf('70 Page')}` });
    await game.ready;
    expect(game.text()).toContain('1. Page 70');
    await game.disk.write('COLUMNS.HIS', bytes('80 <b>Me</b>'));
    expect(game.text()).toContain('1. <b>Me</b> 80');
    await game.disk.remove('Columns.His');
    expect([game.text().includes('1. Page 70'), await game.disk.list()]).toEqual([true, ['columns.his']]);
  });

  test('is shared by name, and `none` is shared with no one', async () => {
    const storage = crypto.randomUUID();
    const disks = [storage, storage, `${storage}2`, 'none', 'none'].map((name) => mounted({ storage: name }).game.disk);
    await disks[0].write('a', bytes('a'));
    await disks[3].write('b', bytes('b'));
    expect(await Promise.all(disks.map((disk) => disk.list()))).toEqual([['a'], ['a'], [], ['b'], []]);
  });

  test('without storage the game plays, and says that scores will not be kept', async () => {
    vi.spyOn(indexedDB, 'open').mockImplementation(() => {
      throw new DOMException('denied', 'SecurityError');
    });
    const { game, events } = await playing({ storage: 'blocked' });
    expect([events[0].message, game.text()]).toEqual([
      expect.stringContaining('will not be kept'),
      expect.stringContaining('Score'),
    ]);
  });
});

describe('time and focus', () => {
  test('pause() holds the game against time and keys until resume()', async () => {
    const { game } = await playing();
    const before = await picture(game);
    game.pause();
    await userEvent.keyboard('j');
    await game.advance(3000);
    expect(await picture(game)).toBe(before);
    game.resume();
    await game.advance(3000);
    expect(await picture(game)).not.toBe(before);
  });

  test('the clock runs by itself unless it is manual', async () => {
    const { game } = await playing();
    const before = await picture(game);
    game.clock = 'auto';
    await expect.poll(() => picture(game)).not.toBe(before);
  });

  test('F2 and F4 do not end a pause', async () => {
    const { game } = await playing();
    await userEvent.keyboard('p{F2}{F4}');
    expect([game.text().includes('Paused'), game.monitor]).toEqual([true, 'ibm-5153']);
  });

  test('losing the focus pauses, and releases a held key', async () => {
    const [{ game: tapped }, { game }] = [await playing(), mounted()];
    await userEvent.keyboard('l');
    await game.ready;
    game.focus();
    await userEvent.keyboard('0{l>}');
    game.blur();
    await userEvent.keyboard('{/l}');
    expect(game.text()).toContain('Paused');
    for (const each of [game, tapped]) each.resume();
    await Promise.all([game.advance(1000), tapped.advance(1000)]);
    expect(await picture(game)).toBe(await picture(tapped));
  });

  test('a hidden tab pauses', async () => {
    const { game } = await playing({ clock: 'auto' });
    vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
    document.dispatchEvent(new Event('visibilitychange'));
    expect(game.text()).toContain('Paused');
  });

  test('bound keys are taken; others, and typing elsewhere, pass through', async () => {
    const { game } = await playing();
    const field = document.body.appendChild(document.createElement('input'));
    const passed = [];
    const listener = (event) => passed.push([event.key, event.defaultPrevented]);
    document.addEventListener('keydown', listener);
    await userEvent.keyboard('j x{ArrowUp}{Tab}jq ');
    document.removeEventListener('keydown', listener);
    expect(passed).toEqual(['x', 'Tab', 'j', 'q', ' '].map((key) => [key, false]));
    expect([field.value, game.text().includes('Paused')]).toEqual(['jq ', true]);
  });

  test('a click on the volume slider sets it, and hands the keys back to the game', async () => {
    const { game } = await playing({ controls: true });
    await userEvent.click(game.shadowRoot.querySelector('[aria-label=Volume]'));
    await userEvent.keyboard('x');
    expect([game.volume, game.text().includes('Paused')]).toEqual([0.5, false]);
    await userEvent.click(game.shadowRoot.querySelector('[aria-label=Volume]'));
    await userEvent.keyboard('{ArrowLeft}{ArrowLeft}');
    expect([game.volume, game.text().includes('Paused')]).toEqual([0.5, false]);
  });

  test('the toolbar works without taking the focus or pausing', async () => {
    const { game } = await playing({ controls: true });
    await userEvent.click(game.shadowRoot.querySelector('[aria-label=Monochrome]'));
    expect([game.monochrome, game.text().includes('Paused')]).toEqual([true, false]);
    await userEvent.click(game.shadowRoot.querySelector('[aria-label=Pause]'));
    expect(game.text()).toContain('Paused');
  });
});

test('a lost WebGL context is covered by software, and comes back with the same picture', async () => {
  const { game } = await playing({ monitor: 'flat' });
  await game.advance(0);
  const canvas = () => game.shadowRoot.querySelector('canvas');
  const [original, before] = [canvas(), await picture(game)];
  const loser = original.getContext('webgl').getExtension('WEBGL_lose_context');
  loser.loseContext();
  await expect.poll(canvas).not.toBe(original);
  expect(await picture(game)).toBe(before);
  loser.restoreContext();
  await expect.poll(canvas).toBe(original);
  expect(await picture(game)).toBe(before);
});

test('removing it frees its context, and it can be put back with its game paused', async () => {
  const { game } = await playing({ monitor: 'flat' });
  await game.advance(0);
  const gl = game.shadowRoot.querySelector('canvas').getContext('webgl');
  const before = await picture(game);
  game.remove();
  expect(gl.isContextLost()).toBe(true);
  document.body.append(game);
  expect(game.text()).toContain('Paused');
  game.resume();
  expect(await picture(game)).toBe(before);
});

test.each([
  ['float: left', 640, 480],
  ['width: 400px; height: 150px', 200, 150],
  ['width: 320px', 320, 240],
])('in a parent with %s, the picture is %i x %i', async (style, width, height) => {
  await page.viewport(900, 700);
  const parent = document.body.appendChild(Object.assign(document.createElement('div'), { style }));
  const game = mount(parent, { storage: 'none' });
  await game.ready;
  expect(game.shadowRoot.querySelector('canvas').getBoundingClientRect()).toMatchObject({ width, height });
  expect(game.offsetHeight).toBe(height);
});

test('a click resumes a game that lost the focus', async () => {
  const { game } = await playing();
  game.blur();
  await userEvent.click(game);
  expect(game.text()).not.toContain('Paused');
});

test('starting afresh, and pause(), stop queued sound', async () => {
  const { game } = await playing();
  const hush = vi.spyOn(AudioOutput.prototype, 'hush');
  game.pause();
  game.game = 'welltrix';
  await game.ready;
  expect(hush).toHaveBeenCalledTimes(2);
});

test('a paused game soon asks for no frames, and wakes for a key, a change of mode and `resume`', async () => {
  const { game } = await playing({ clock: 'auto' });
  // The test hands out the frames itself, so that it need not wait in real time.
  const waiting = new Map();
  let [nowMs, id] = [performance.now(), 0];
  vi.spyOn(window, 'requestAnimationFrame').mockImplementation((callback) => (waiting.set(++id, callback), id));
  vi.spyOn(window, 'cancelAnimationFrame').mockImplementation((request) => void waiting.delete(request));
  await expect.poll(() => waiting.size).toBeGreaterThan(0);
  function framesAskedFor() {
    let count = 0;
    for (; count < 50 && waiting.size > 0; count++) {
      const callbacks = [...waiting.values()];
      waiting.clear();
      nowMs += 100;
      for (const callback of callbacks) callback(nowMs);
    }
    return count;
  }
  for (const wake of [
    () => userEvent.keyboard('p'),
    async () => (game.mode = 'ega'),
    () => userEvent.keyboard('{F2}'),
  ]) {
    await wake();
    await game.advance(0);
    expect(framesAskedFor()).toSatisfy((count) => count > 10 && count < 50);
  }
  game.resume();
  expect(framesAskedFor()).toBe(50);
});

test('the arrow keys have nowhere to go in an empty list of replays', async () => {
  const { game } = await playing();
  const faults = [];
  const hear = ({ message }) => faults.push(message);
  addEventListener('error', hear);
  onTestFinished(() => removeEventListener('error', hear));
  await userEvent.keyboard('{F8}');
  await expect.poll(() => game.shadowRoot.querySelector('dialog')?.textContent).toContain('no replays yet');
  await userEvent.keyboard('{ArrowDown}{ArrowUp}{ArrowLeft}{ArrowRight}');
  expect([faults, game.shadowRoot.activeElement.ariaLabel]).toEqual([[], 'Close']);
});

test('files come from URLs whose escapes are not UTF-8', async () => {
  vi.spyOn(window, 'fetch').mockImplementation(async () => new Response('words'));
  const { game } = mounted({ files: 'a.txt=data:,%AC%AA /caf%E9/b%20c.txt /100%.txt' });
  await game.ready;
  expect(await game.disk.list()).toEqual(['100%.txt', 'a.txt', 'b c.txt']);
});
