/** When an element plays music, and which. It listens to what the sound engine is told. */
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { mount } from '../../src/browser/index.ts';
import { droneFile } from '../support/modules.ts';

/** By the worklet's port: each has its latest song's title, and its latest cue. */
const engines = new Map();
const heard = () =>
  [...engines.values()].flatMap(({ title, gain, clockHz }) =>
    gain > 0 ? `${title} on ${clockHz ? 'Paula' : 'the speaker'}` : [],
  );

beforeEach(() => {
  localStorage.clear();
  const post = Reflect.get(MessagePort.prototype, 'postMessage');
  vi.spyOn(MessagePort.prototype, 'postMessage').mockImplementation(function (cue, ...rest) {
    if (cue?.chip === 'music') {
      const old = engines.get(this);
      engines.set(this, {
        ...cue,
        title: cue.song?.module.title ?? old?.title,
        starts: (old?.starts ?? 0) + Number(!!cue.song),
      });
    }
    post.call(this, cue, ...rest);
  });
});

afterEach(() => {
  document.body.replaceChildren();
  vi.restoreAllMocks();
  engines.clear();
});

async function start(options) {
  const game = mount(document.body, { game: 'columns', clock: 'manual', monitor: 'flat', controls: true, ...options });
  game.style.cssText = 'display: inline-block; width: 200px';
  await game.ready;
  game.focus();
  await userEvent.keyboard('{F6}');
  return game;
}

const hears = (...wanted) => expect.poll(heard).toEqual(wanted);
const control = (game, label) => game.shadowRoot.querySelector(`.toolbar [aria-label="${label}"]`);

test('music is off until asked for, follows the mode, the pause and the beep, and is remembered', async () => {
  const game = await start();
  await game.advance(100);
  expect([game.music, engines.size]).toEqual([false, 0]);
  control(game, 'Music').click();
  await hears('Song of Seikilos on the speaker');
  game.mode = 'amiga';
  await hears('Song of Seikilos on Paula');
  for (const keys of ['0p', 'b']) {
    await userEvent.keyboard(keys);
    await hears();
    await userEvent.keyboard(keys.at(-1));
    await hears('Song of Seikilos on Paula');
  }
  game.choose({ musicvolume: 0.5 });
  expect([...engines.values()]).toMatchObject([{ gain: 0.25, starts: 1 }]);
  game.game = 'welltrix';
  await hears('The Mountain King on Paula');

  const next = await start({ game: 'tworld' });
  expect([next.music, next.musicvolume]).toEqual([true, 0.5]);
  await hears('The Entertainer on the speaker');
  control(next, 'Music').click();
  await hears('The Mountain King on Paula');
  expect([next.music, (await start()).music]).toEqual([false, false]);
});

test.each([
  ['columns', '/S'],
  ['welltrix', 'SOUND=OFF'],
  ['tworld', '-q'],
])('%s %s has no music', async (id, args) => {
  const game = await start({ game: id, args, music: true });
  await expect.poll(() => engines.size).toBe(1);
  expect(heard()).toEqual([]);
  game.args = '';
  await expect.poll(() => heard().length).toBe(1);
});

test('a module that is added plays at once and at the next visit, and a bad one is refused by name', async () => {
  const game = await start({ storage: 'added module' });
  expect(await game.addFiles([new File([droneFile(0, { signature: '6CHN' })], 'wide.mod')])).toBe(
    'wide.mod was not added: it has 6 channels, and Paula plays modules of 4.',
  );
  expect(game.music).toBe(false);
  expect(await game.addFiles([new File([droneFile()], 'mod.drone')])).toBe('Added music/mod.drone.');
  await hears('Test tune on Paula');
  game.remove();
  engines.clear();

  const next = await start({ game: 'tworld', storage: 'added module' });
  await hears('Test tune on Paula');
  control(next, 'Next tune').click();
  await hears('The Entertainer on the speaker');
  control(next, 'Next tune').click();
  await hears('Test tune on Paula');
  await next.disk.remove('music/mod.drone');
  await hears('The Entertainer on the speaker');
});

test("a page's module plays, and if it is damaged the game's own piece does", async () => {
  const files = (bytes) => {
    const url = URL.createObjectURL(new Blob([bytes]));
    onTestFinished(() => URL.revokeObjectURL(url));
    return `tune.mod=${url}`;
  };
  const game = await start({ storage: 'none', music: true, files: files(droneFile()) });
  await hears('Test tune on Paula');
  const errors = [];
  game.addEventListener('overscan-error', ({ detail }) => errors.push(detail.message));
  game.files = files(droneFile().subarray(0, 1200));
  await hears('Song of Seikilos on the speaker');
  expect(errors).toEqual([
    'Could not play the music: tune.mod: it is cut short or damaged: some of its patterns are missing',
  ]);
});

test('an iPhone is told about silent mode when the music is turned on', async () => {
  const game = await start();
  const notice = game.shadowRoot.querySelector('.notice');
  for (let click = 0; click < 2; click++) control(game, 'Music').click();
  expect(notice.textContent).toBe('');
  vi.spyOn(navigator, 'userAgent', 'get').mockReturnValue('Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X)');
  control(game, 'Music').click();
  expect(notice.textContent).toContain('An iPhone in silent mode mutes games');
});
