import { afterEach, describe, expect, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { mount } from '../../src/browser/index.ts';
import { Runner } from '../../src/browser/runner/runner.ts';
import { columns } from '../../src/games/columns/game.ts';
import { withoutSound } from '../support/without-sound.ts';

const KEY = 'overscan:runner:game:columns';

withoutSound();
afterEach(() => {
  document.body.replaceChildren();
  vi.restoreAllMocks();
  localStorage.clear();
});

async function playing(attributes = {}) {
  const game = mount(document.body, { game: 'columns', storage: 'runner', clock: 'manual', seed: 1, ...attributes });
  const errors = [];
  game.style.width = '200px';
  game.addEventListener('overscan-error', ({ detail }) => errors.push(detail.message));
  await game.ready;
  game.focus();
  await userEvent.keyboard('0');
  return { game, errors };
}

describe('restart()', () => {
  test('starts afresh and renews ready, with the same attributes and disk', async () => {
    const { game } = await playing({ storage: 'none', args: '/S', mode: 'ega' });
    await game.disk.write('COLUMNS.HIS', new TextEncoder().encode('80 Me'));
    const [before, html] = [game.ready, game.outerHTML];
    game.restart();
    expect(game.ready).not.toBe(before);
    await game.ready;
    expect([game.text(), game.mode, game.outerHTML]).toEqual([expect.stringContaining('1. Me 80'), 'ega', html]);
  });

  test('does not take up the game that it ends', async () => {
    const { game } = await playing({ autosave: true });
    await game.advance(3000);
    game.restart();
    await game.ready;
    expect(game.text()).toContain('The Top Ten');
  });

  test('makes one start with attributes that change at the same time', async () => {
    const { game } = await playing();
    const launch = vi.spyOn(columns, 'launch');
    game.args = '/M';
    game.restart();
    await game.ready;
    expect([launch.mock.calls.length, game.monochrome]).toEqual([1, true]);
  });

  test('tries a failed start again', async () => {
    vi.spyOn(columns, 'launch').mockRejectedValueOnce(new Error('not now'));
    const game = mount(document.body, { storage: 'none', clock: 'manual' });
    await expect(game.ready).rejects.toThrow('not now');
    game.restart();
    await game.ready;
    expect(game.text()).toContain('The Top Ten');
  });
});

test('a saved game whose reader cannot be fetched is left as it is, for the next visit', async () => {
  const first = await playing({ autosave: true });
  await first.game.advance(3000);
  first.game.remove();
  await first.game.advance(0);
  const record = localStorage.getItem(KEY);
  vi.spyOn(columns, 'loadSaveReader').mockRejectedValueOnce(new Error('offline'));
  const { game, errors } = await playing({ autosave: true, seed: 2 });
  await game.advance(3000);
  expect(errors).toEqual(['For now, the game in progress cannot be taken up: offline']);
  expect([localStorage.getItem(KEY), localStorage.getItem(`${KEY}#2`)]).toEqual([record, expect.any(String)]);
});

test('a start that is aborted never shows, and its ready waits for the next', async () => {
  const client = {
    hear: vi.fn<(...args) => void>(),
    preload: async () => {},
    prepare: vi.fn<(...args) => void>(),
    started: vi.fn<(...args) => void>(),
  };
  const runner = new Runner(client);
  const config = { args: '', files: '', storage: 'none', guarded: false };
  const first = new AbortController();
  runner.start({ ...config, game: 'columns' }, first.signal);
  const { ready } = runner;
  first.abort();
  runner.start({ ...config, game: 'welltrix' }, new AbortController().signal);
  await ready;
  expect(client.started.mock.calls.map(([{ game }]) => game.id)).toEqual(['welltrix']);
});

describe.each(['tick', 'input', 'draw'])("after a fault in a program's %s", (member) => {
  /** Plays and saves a game, and then makes its program throw. `uses` lists what is asked of the program after that. */
  async function faulted() {
    const launch = columns.launch.bind(columns);
    const uses = [];
    let phase = 'sound';
    vi.spyOn(columns, 'launch').mockImplementationOnce(async (system) => {
      const launched = await launch(system);
      const get = (target, name) => {
        if (phase === 'dead') uses.push(name);
        if (phase === 'doomed' && name === member) {
          phase = 'dead';
          throw new Error('a bug');
        }
        return typeof target[name] === 'function' ? target[name].bind(target) : target[name];
      };
      return { ...launched, program: new Proxy(launched.program, { get }) };
    });
    const { game, errors } = await playing({ autosave: true, controls: true });
    await game.advance(2000);
    const record = localStorage.getItem(KEY);
    phase = 'doomed';
    await userEvent.keyboard('j');
    await game.advance(100);
    return { game, errors, uses, record };
  }

  test('nothing calls it again, and the element still works', async () => {
    const { game, errors, uses, record } = await faulted();
    await game.disk.write('a', new Uint8Array(1));
    await game.disk.remove('a');
    expect(await game.addFiles([new File(['b'], 'b')])).toBe(
      'Added b. No game will use b unless its settings name it.',
    );
    Object.assign(game, { mode: 'ega', tooltypes: 'COLOR0=112233', monochrome: true, autosave: false });
    game.autosave = true;
    game.pause();
    game.resume();
    await userEvent.keyboard('j{F2}');
    await game.advance(3000);
    await game.screenshot();
    game.blur();
    expect(game.text()).toContain('The game has stopped: a bug');
    expect([errors, uses]).toEqual([['The game has stopped: a bug'], []]);
    expect([JSON.parse(record).version, localStorage.getItem(KEY)]).toEqual([2, record]);
    await game.disk.remove('b');
  });

  test('restart() gives a working game', async () => {
    const { game, uses } = await faulted();
    game.restart();
    await game.ready;
    expect([game.text(), uses]).toEqual([expect.stringContaining('The Top Ten'), []]);
  });
});
