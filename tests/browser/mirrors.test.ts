import { afterEach, expect, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { AudioOutput } from '../../src/browser/audio/audio-output.ts';
import { GpuSpeed } from '../../src/browser/display/gpu-speed.ts';
import { FEATURE_HOST } from '../../src/browser/feature.ts';
import { mount } from '../../src/browser/index.ts';
import { namedKey } from '../../src/system/keys.ts';
import { fakeFrames, nameGpu } from '../support/fake-frames.ts';
import { withoutSound } from '../support/without-sound.ts';

withoutSound();
afterEach(() => {
  document.body.replaceChildren();
  vi.restoreAllMocks();
  localStorage.clear();
  GpuSpeed.isHardware = undefined;
});

function add(attributes, width = 160) {
  const game = mount(document.body, attributes);
  game.style.cssText = `width: ${width}px; float: left`;
  return game;
}

const addSource = (attributes) => add({ id: 'source', storage: 'none', clock: 'manual', seed: 1, ...attributes });

/** A source and its mirrors, all ready. */
async function exhibit(attributes, ...mirrors) {
  const games = [addSource(attributes), ...mirrors.map((each) => add({ mirror: 'source', ...each }))];
  await Promise.all(games.map(({ ready }) => ready));
  return games;
}

/** Lists the ids of the elements that send an event from now on. */
function sendersOf(type) {
  const senders = [];
  for (const game of document.body.children) game.addEventListener(`overscan-${type}`, () => senders.push(game.id));
  return senders;
}

const inside = (game, selector) => game.shadowRoot.querySelector(selector);
const showing = (games, selector) => games.filter((game) => inside(game, selector).checkVisibility());
const elapsed = (game) => game[FEATURE_HOST].runner.machine.elapsedMs;

test('any screen plays the one game, and the keys go from one to another without a pause', async () => {
  const games = await exhibit({}, { mode: 'cga-text' }, { adapter: 'hercules', controls: true });
  const [source, one, other] = games;
  const [ends, scores] = [sendersOf('end'), sendersOf('score')];
  const replays = new Set();
  source.addEventListener('overscan-end', ({ detail }) => replays.add(detail.replay));
  await expect.poll(() => showing(games, '.invitation')).toHaveLength(1);

  await userEvent.click(inside(one, '.stage'));
  await userEvent.keyboard('0');
  expect(new Set(AudioOutput.prototype.gesture.mock.contexts).size).toBe(1);
  for (const game of [source, other]) {
    game.focus();
    expect(source.state().paused).toBe(false);
  }
  expect([showing(games, '.invitation'), showing(games, '.unseen')]).toEqual([[], [other]]);
  await userEvent.keyboard('{F2}{F4}');
  expect(games.map(({ mode, monitor }) => `${mode} ${monitor}`)).toEqual([
    'vga auto',
    'cga-text auto',
    'hercules ibm-5153',
  ]);
  expect(localStorage).toHaveLength(0);
  other.choose({ volume: 0.25, monitor: 'auto' });
  expect(source.volume).toBe(0.25);

  one.pause();
  await source.advance(500);
  expect([elapsed(source), inside(other, '.invitation').textContent]).toEqual([0, 'Paused']);
  other.resume();
  await one.advance(500);
  expect([elapsed(source), one.state(), one.game]).toEqual([500, source.state(), 'columns']);
  expect([one.hardware().mode.id, (await one.screenshot()).height]).toEqual(['cga-text', 200]);

  // No key reaches the game from another screen's toolbar.
  one.focus();
  inside(other, 'select').focus();
  expect(source.state().paused).toBe(true);
  source.resume();
  one.focus();
  while (!one.text().includes('Your name')) {
    one.press('drop');
    await other.advance(1000);
  }
  await userEvent.keyboard('Ada{Enter}');
  await one.advance(0);
  expect(new TextDecoder().decode(await other.disk.read('COLUMNS.HIS'))).toContain('Ada');
  expect(new Set([...ends, ...scores])).toEqual(new Set(['source']));
  expect(ends).toHaveLength(replays.size);
});

test("a hidden source's time runs once while any mirror is in view, and its sheet and problems show there", async () => {
  const frames = fakeFrames();
  const [source, one, other] = await exhibit({ clock: 'auto', hidden: true }, {}, { mode: 'cga-text' });
  const timeIn = (count) => -elapsed(source) + (frames(count, 20), elapsed(source));
  await expect.poll(() => timeIn(5)).toBe(100);
  one.remove();
  document.body.append(source);
  await expect.poll(() => timeIn(5)).toBe(100);

  source.volume = 7;
  expect(inside(other, '.notice').textContent).toContain('volume="7" is not valid');
  other.showCommands();
  await expect.poll(() => inside(other, 'dialog')?.checkVisibility()).toBe(true);
  other.hidden = true;
  await expect.poll(() => timeIn(5)).toBe(0);
});

test('a mirror follows its source as it comes, changes, fails, faults and goes', async () => {
  const mirror = add({ mirror: 'source', adapter: 'ega' });
  await expect(mirror.ready).rejects.toThrow('mirror="source" is not valid: use the id of another overscan-game');
  const source = addSource();
  await source.ready;
  await mirror.ready;
  mirror.choose({ mode: 'cga-text' });

  source.game = 'welltrix';
  await mirror.advance(0);
  expect([mirror.game, mirror.mode]).toEqual(['welltrix', 'cga-text']);
  source.game = 'chess';
  await mirror.advance(0);
  await expect(mirror.ready).rejects.toThrow('game="chess" is not valid');
  source.game = 'columns';
  await mirror.advance(0);

  const errors = sendersOf('error');
  const fault = () => JSON.parse('a fault');
  source[FEATURE_HOST].runner.machine.front = { input: fault, draw: fault, colours: () => [], status: {} };
  mirror.press('drop');
  await mirror.advance(0);
  expect([source.text(), mirror.text()]).toEqual(Array(2).fill(expect.stringContaining('The game has stopped')));
  expect(errors).toEqual(['source']);
  mirror.restart();
  await mirror.ready;
  expect([mirror.text().includes('stopped'), mirror.mode]).toEqual([false, 'cga-text']);

  source.remove();
  await expect.poll(() => mirror.text()).toContain('is not valid');
});

test('a mirror can be moved, removed or turned to another game, and the first game plays on', async () => {
  const [source, mirror, last] = await exhibit({}, { id: 'middle' }, { mirror: 'middle' });
  source.focus();
  await userEvent.keyboard('0');
  mirror.choose({ mode: 'cga-text' });
  document.body.append(mirror);
  await mirror.advance(100);
  expect([mirror.mode, elapsed(last), source.state().paused]).toEqual(['cga-text', 100, false]);

  Object.assign(mirror, { mirror: undefined, game: 'welltrix', storage: 'none', clock: 'manual' });
  await expect.poll(() => last.game).toBe('welltrix');
  await last.advance(300);
  expect([elapsed(source), elapsed(mirror), source.state().paused]).toEqual([100, 300, false]);

  last.id = 'last';
  mirror.mirror = 'last';
  await expect(mirror.ready).rejects.toThrow('mirror="last" is not valid: it leads round in a circle');
  await expect.poll(() => last.text()).toContain('circle');

  // The keys go with a mirror that has them.
  mirror.mirror = 'source';
  await mirror.ready;
  mirror.focus();
  mirror.remove();
  expect(source.state().paused).toBe(true);
});

test('eighteen mirrors share one context, show what a lone element does, and give the context back', async () => {
  nameGpu('A graphics card');
  const frames = fakeFrames();
  const look = { mode: 'hercules-text', monitor: 'green' };
  const [source] = await exhibit(look);
  await source.advance(0);
  const asked = vi.spyOn(HTMLCanvasElement.prototype, 'getContext');
  const mirrors = Array.from({ length: 18 }, (_, at) =>
    add({ mirror: 'source', ...look, monitor: at < 2 ? 'green' : 'flat' }, at ? 160 : 200),
  );
  const simplified = [];
  for (const mirror of mirrors)
    mirror.addEventListener('overscan-picture', ({ detail }) => detail.simplified && simplified.push(mirror));
  await Promise.all(mirrors.map(({ ready }) => ready));
  await source.advance(0);
  const contexts = asked.mock.results.map(({ value }) => value).filter((gl) => gl instanceof WebGLRenderingContext);
  expect([contexts.length, simplified]).toEqual([1, []]);

  // The old screen's afterglow is still there, on each tube for itself. WebGL keeps its picture only for the moment.
  for (const mirror of mirrors.slice(2)) mirror.remove();
  await source.advance(20);
  const pictures = () => [source, mirrors[1]].map((game) => inside(game, 'canvas').toDataURL());
  source[FEATURE_HOST].runner.input({ type: 'key-down', key: namedKey('0') });
  await source.advance(20);
  const [direct, copied] = pictures();
  expect(copied === direct).toBe(true);

  // Slow frames step down only the screen whose monitor is `auto`.
  [mirrors[0].monitor, source.clock] = ['auto', 'auto'];
  await expect.poll(() => frames.waiting.size).toBeGreaterThan(0);
  frames(12, 100, (frame) => (mirrors[0].brightness = frame % 2));
  expect(mirrors.map((mirror) => simplified.includes(mirror)).slice(0, 2)).toEqual([true, false]);

  for (const mirror of mirrors) mirror.remove();
  expect(contexts[0].isContextLost()).toBe(true);
});

test("files that are added to a mirror go by the game's tooltypes, and take turns with its other screens'", async () => {
  const games = await exhibit({ game: 'welltrix', tooltypes: 'SOUND_DROP=boom' }, {});
  const reports = await Promise.all(games.map((game, at) => game.addFiles([new File([`take ${at}`], 'boom')])));
  expect(reports.toSorted()).toEqual(['Added boom.', 'Added boom. The one before is kept as boom.1.bak.']);
});

test("an iPhone's first tap gives the hint about silent mode on only one of a game's screens", async () => {
  vi.spyOn(navigator, 'userAgent', 'get').mockReturnValue('Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X)');
  const [, ...mirrors] = await exhibit({ storage: 'mirrored' }, {}, {});
  for (const mirror of mirrors) {
    inside(mirror, '.stage').dispatchEvent(new PointerEvent('pointerup', { pointerType: 'touch' }));
    await expect.poll(() => inside(mirror, '.pad.started')).not.toBeNull();
  }
  expect(mirrors.map((mirror) => inside(mirror, '.notice').textContent.includes('silent mode'))).toEqual([true, false]);
});
