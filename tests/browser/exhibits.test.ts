import { afterEach, describe, expect, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { MODES, MONITORS, mount } from '../../src/browser/index.ts';
import { makeClip } from '../../src/browser/replays/clip.ts';
import { FEATURE_HOST } from '../../src/browser/feature.ts';
import demos from '../../src/games/columns/demos.json';
import { verifyReplay } from '../../src/games/columns/index.ts';
import wellDemos from '../../src/games/welltrix/demos.json';
import { withoutSound } from '../support/without-sound.ts';

withoutSound();
afterEach(() => {
  document.body.replaceChildren();
  vi.restoreAllMocks();
});

const REPLAY = demos[0].replay;
let disks = 0;
const newStorage = () => `exhibit-${Date.now()}-${disks++}`;

async function started(attributes) {
  const game = mount(document.body, { storage: 'none', clock: 'manual', seed: 1, ...attributes });
  const events = [];
  for (const type of ['score', 'end', 'record', 'replay-end', 'exit', 'disk', 'error'])
    game.addEventListener(`overscan-${type}`, ({ detail }) => events.push({ type, ...detail }));
  await game.ready;
  return { game, events, part: (name) => game.shadowRoot.querySelector(`[part~=${name}]`) };
}

async function playUntilScored(game) {
  game.press('drop');
  while (!game.state().score) {
    game.press('drop');
    await game.advance(100);
  }
}

describe('members', () => {
  test('press, hold and release work without the focus, and state is the same in every mode', async () => {
    const { game } = await started();
    game.press('drop');
    game.press('right');
    expect(game.state()).toMatchObject({ game: 'columns', showing: 'game', screen: 'play', tile: { column: 3 } });
    game.hold('left');
    await game.advance(230);
    game.release('left');
    game.press('right');
    await game.advance(300);
    const state = game.state();
    expect(state.tile.column).toBe(1);
    game.mode = 'hercules-text';
    expect(game.state()).toStrictEqual(JSON.parse(JSON.stringify(state)));
    expect(() => game.press('jump')).toThrow('jump is not a command: use left, right');
  });

  test('a command that comes before the game has started waits for it', async () => {
    const game = mount(document.body, { storage: 'none', clock: 'manual' });
    game.press('drop');
    await game.advance(0);
    expect(game.state().screen).toBe('play');
  });

  test('hardware is a copy from which the picture can be worked out', async () => {
    const { game } = await started({ mode: 'ega' });
    const { mode, memory, registers } = game.hardware();
    const { data } = await game.screenshot();
    expect(mode).toEqual(MODES.find(({ id }) => id === 'ega'));
    expect(mode).toMatchObject({ planes: 4, colours: 16, width: 640, monitor: 'ibm-5154' });
    for (let at = 0; at < 640 * 350; at += 997) {
      const bits = [0, 1, 2, 3].map((plane) => (memory[(plane * memory.length) / 4 + (at >> 3)] >> (7 - (at & 7))) & 1);
      const pen = bits.reduce((sum, bit, plane) => sum + (bit << plane), 0);
      expect([...registers.rgba.subarray(4 * pen, 4 * pen + 4)]).toEqual([...data.subarray(4 * at, 4 * at + 4)]);
    }
    memory.fill(0);
    expect(game.hardware().memory.some(Boolean)).toBe(true);
    expect([MODES.length, MONITORS.find(({ id }) => id === 'amber').kind]).toEqual([18, 'monochrome']);
  });
});

test('modes limits the start, F2, the toolbar and choose', async () => {
  const { game, part, events } = await started({ modes: 'ega cga-color', controls: true });
  const modes = [game.mode];
  game.focus();
  for (const keys of ['{F2}', '{F2}', '{Shift>}{F2}{/Shift}']) modes.push((await userEvent.keyboard(keys), game.mode));
  expect(modes).toEqual(['ega', 'cga-color', 'ega', 'cga-color']);
  expect(Array.from(part('mode').options, ({ value }) => value)).toEqual(['cga-color', 'ega']);
  expect(() => game.choose({ mode: 'vga' })).toThrow('vga is not in modes');
  game.modes = 'tandy';
  expect(game.mode).toBe('tandy');
  game.modes = 'xga';
  expect(events.at(-1).message).toContain('modes="xga" is not valid');
});

describe('demo', () => {
  test('plays from the first frame until a key, and again after a minute idle outside a game', async () => {
    const { game, events } = await started({ demo: true, autosave: true, storage: newStorage() });
    const showing = async (ms) => (await game.advance(ms), game.state().showing);
    expect(game.state()).toMatchObject({ showing: 'demo', screen: 'play' });
    game.focus();
    expect(await showing(20_000)).toBe('demo');
    expect([events, Object.keys(localStorage).filter((key) => key.includes(game.storage))]).toEqual([[], []]);
    await userEvent.keyboard('0');
    expect(game.state()).toMatchObject({ showing: 'game', screen: 'top-ten' });
    expect([await showing(59_000), await showing(1000)]).toEqual(['game', 'demo']);
    await userEvent.click(game);
    await userEvent.keyboard('0p');
    expect(await showing(120_000)).toBe('game');

    game.remove();
    await game.advance(0);
    const again = await started({ demo: true, autosave: true, storage: game.storage });
    expect(again.game.state()).toMatchObject({ showing: 'game', screen: 'play', paused: true });
  });

  test('can be turned on and off, and stands still for reduced motion', async () => {
    const media = window.matchMedia.bind(window);
    vi.spyOn(window, 'matchMedia').mockImplementation((query) => media(query.includes('motion') ? 'all' : query));
    const { game } = await started({ game: 'welltrix' });
    game.demo = true;
    await game.advance(0);
    const still = game.state();
    await game.advance(5000);
    expect([still.showing, game.state()]).toEqual(['demo', still]);
    game.demo = false;
    expect(game.state().screen).toBe('title');
  });
});

test('a kiosk keeps an abandoned score, forgets the visitor’s choices and goes back to the demo', async () => {
  const { game, events, part } = await started({ kiosk: 20, controls: true, autosave: true, storage: newStorage() });
  game.focus();
  await userEvent.keyboard('{F2}{F4}xq{F8}');
  await playUntilScored(game);
  game.press('pause');
  const { score } = game.state();
  await game.advance(19_000);
  expect([game.state().showing, game.mode, game.monitor]).toEqual(['game', 'vga-lores', 'ibm-5153']);
  await game.advance(1000);
  expect([game.state().showing, game.mode, game.monitor]).toEqual(['demo', 'vga', 'auto']);
  expect(new TextDecoder().decode(await game.disk.read('COLUMNS.HIS'))).toMatch(String(score));
  expect(events.filter(({ type }) => ['record', 'exit', 'error'].includes(type))).toMatchObject([
    { name: 'Anonymous', score },
  ]);

  const { ready } = game;
  await game.advance(100_000);
  expect(game.ready).toBe(ready);
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File(['9 Eve\n'], 'COLUMNS.HIS'));
  const addFiles = vi.spyOn(game, 'addFiles');
  game.dispatchEvent(new DragEvent('drop', { dataTransfer, cancelable: true }));
  game.showCommands(true);
  await expect.poll(() => part('sheet')?.innerText).toContain('Next monitor');
  expect(part('sheet').innerText).not.toMatch(/Change keys|Replays|Full screen/);
  await import('../../src/browser/files/dropped-files.ts');
  await game.advance(0);
  expect(addFiles).not.toHaveBeenCalled();
});

describe('a kiosk clears up after a visitor who', () => {
  const click = (game, label) =>
    userEvent.click(
      [...game.shadowRoot.querySelectorAll('button')].find((each) => (each.ariaLabel ?? each.textContent) === label),
    );

  test.each(['Pause', 'Step a frame', 'Monochrome', 'Picture'])('only clicks %s', async (label) => {
    const { game, part } = await started({ kiosk: 20, controls: true, inspector: label === 'Step a frame' });
    const isUntouched = () => !game.state().paused && !game.monochrome && part('panel').hidden;
    await game.advance(15_000);
    await click(game, label);
    await game.advance(19_000);
    expect(isUntouched()).toBe(false);
    await game.advance(1000);
    expect([isUntouched(), game.state().showing]).toEqual([true, 'demo']);
  });

  test('pauses it from a mirror, but not after a page that pauses it', async () => {
    const { game } = await started({ kiosk: 20 });
    game.id = 'kiosk';
    const { game: mirror } = await started({ mirror: 'kiosk', controls: true });
    await click(mirror, 'Pause');
    await game.advance(20_000);
    expect(game.state().paused).toBe(false);
    game.pause();
    await click(mirror, 'Monochrome');
    await game.advance(20_000);
    expect(game.state().paused).toBe(true);
  });

  test('pauses its replay', async () => {
    const { game } = await started({ kiosk: 20, replay: REPLAY, loop: true });
    game.focus();
    await userEvent.keyboard(' {F2}');
    await game.advance(20_000);
    expect([game.state(), game.mode]).toMatchObject([{ showing: 'replay', paused: false }, 'vga']);
  });
});

test('a kiosk offers no replay at a game’s end, even if it has shown one before', async () => {
  const { game, part } = await started({ replay: REPLAY });
  Object.assign(game, { replay: '', kiosk: 20 });
  await game.ready;
  game.press('drop');
  await playUntilScored(game);
  game.press('restart');
  await game.advance(0);
  expect([game.state().screen, part('offer').hidden]).toEqual(['name', true]);
});

describe('replays', () => {
  test('a game’s end offers its replay, over a name prompt that is still there afterwards', async () => {
    const { game, events, part } = await started();
    await playUntilScored(game);
    game.press('restart');
    await game.advance(0);
    const { score, replay } = events.findLast(({ type }) => type === 'end');
    expect(verifyReplay(replay)).toMatchObject({ score, outcome: 'quit' });
    await userEvent.click(part('offer').querySelector('button'));
    await game.advance(0);
    await userEvent.keyboard('{F2}');
    await game.advance(60_000);
    expect(game.state()).toMatchObject({ showing: 'replay', score, paused: true });
    expect(events.at(-1)).toEqual({ type: 'replay-end', game: 'columns', score, outcome: 'quit' });

    await userEvent.keyboard('{Escape}Ann{Enter}');
    expect(events.findLast(({ type }) => type === 'record')).toMatchObject({ name: 'Ann', score, place: 1, replay });
    await userEvent.keyboard('0');
    expect(part('offer').hidden).toBe(true);

    game.restart();
    await game.ready;
    await userEvent.keyboard('{F8}');
    await expect.poll(() => game.shadowRoot.activeElement.textContent).toBe(`1. Ann ${score}`);
    await userEvent.keyboard('{Enter}');
    await expect.poll(() => game.state().showing).toBe('replay');
  });

  test('the attribute names its own game, loops, and leaves a saved game and the disk alone', async () => {
    const { game, events, part } = await started({ autosave: true, controls: true, storage: newStorage() });
    await playUntilScored(game);
    const { score } = game.state();
    events.length = 0;
    Object.assign(game, { replay: REPLAY, loop: true });
    const { ticks, ...result } = verifyReplay(REPLAY);
    await game.advance(2 * (10 * ticks + 1000));
    expect(events).toEqual(
      [0, 1].map(() => ({ type: 'replay-end', game: 'columns', score: result.score, outcome: 'quit' })),
    );
    const slider = Object.assign(part('viewer').querySelector('input'), { valueAsNumber: 1234 });
    slider.dispatchEvent(new Event('input'));
    expect(game.state().replay).toEqual({ tick: 1234, ticks, speed: 1 });

    game.replay = wellDemos[0].replay;
    await game.ready;
    expect([game.game, game.state().game]).toEqual(['welltrix', 'welltrix']);
    game.replay = REPLAY;
    await game.ready;
    await userEvent.click(part('viewer').lastChild);
    await game.advance(0);
    expect(game.state()).toMatchObject({ showing: 'game', score, paused: true });
  });

  test('a cut replay rejects ready, and the screen says why', async () => {
    const game = mount(document.body, { storage: 'none', replay: REPLAY.slice(0, 60) });
    await expect(game.ready).rejects.toThrow('it is cut short');
    expect(game.text()).toContain('cut short');
  });

  test.each([
    ['vga-lores', 1],
    ['cga-mono', 2],
  ])('a clip in %s ends on the very pixels of the screen', async (mode, lineRepeats) => {
    const { game } = await started({ mode });
    await playUntilScored(game);
    const ended = new Promise((heard) => game.addEventListener('overscan-end', ({ detail }) => heard(detail)));
    game.press('restart');
    const { replay } = await ended;
    game.replay = replay;
    await game.ready;
    const { game: played, machine } = game[FEATURE_HOST].runner;
    const look = { mode, monochrome: false, tooltypes: '' };
    const { bytes } = await makeClip(played, machine.system, replay, Infinity, look);
    await game.advance(10 * verifyReplay(replay).ticks);

    const decoder = new ImageDecoder({ data: bytes, type: 'image/gif' });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    const { frameCount } = decoder.tracks.selectedTrack;
    const { image } = await decoder.decode({ frameIndex: frameCount - 1 });
    const { width, height, data } = await game.screenshot();
    expect([frameCount > 2, image.displayWidth, image.displayHeight]).toEqual([true, width, height * lineRepeats]);
    const context = Object.assign(new OffscreenCanvas(width, height).getContext('2d'), {
      imageSmoothingEnabled: false,
    });
    context.drawImage(image, 0, 0, width, height);
    image.close();
    expect(context.getImageData(0, 0, width, height).data.findIndex((byte, at) => byte !== data[at])).toBe(-1);
  });
});
