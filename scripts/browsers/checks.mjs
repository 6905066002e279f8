// What each browser must do. `browser` is one of drivers.mjs, and `site` the address of the built site.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { until } from './desktop.mjs';

const HASHES = JSON.parse(readFileSync(new URL('../../tests/frames/hashes.json', import.meta.url), 'utf8'));

/** Between them the games cover text, planes, packed pixels, composite dots and the copper. */
export const GAMES = {
  columns: { modes: ['vga', 'cga-composite', 'amiga-lores'], start: ['3'], move: ' ', end: ['r'], file: 'COLUMNS.HIS' },
  welltrix: {
    modes: ['amiga', 'vga-lores', 'cga-text'],
    start: [' '],
    move: ' ',
    end: ['Escape'],
    file: 'WellTrix.Scores',
  },
  tworld: {
    modes: ['vga', 'hercules-text', 'amiga-lores'],
    start: ['Enter', 'Enter'],
    move: 'ArrowUp',
    end: ['q'],
    file: 'save/Overscan.tws',
  },
};

/** Calls or reads a member of the page's game, once that is ready. */
export function member(browser, name, ...args) {
  return browser.evaluate(
    async (key, given) => {
      while (!document.querySelector('overscan-game')?.ready) await new Promise((later) => setTimeout(later, 20));
      const game = document.querySelector('overscan-game');
      await game.ready;
      return (typeof game[key] === 'function' ? await game[key](...given) : game[key]) ?? null;
    },
    name,
    args,
  );
}

export async function pressAll(browser, keys) {
  for (const key of keys) {
    await browser.press(key);
    await member(browser, 'advance', 0);
  }
}

/** Plays until the game has scored, or in Tile World has run for a while. */
export async function playAWhile(browser, id) {
  const { start, move } = GAMES[id];
  await pressAll(browser, start);
  for (
    let moves = 0;
    moves < (id === 'tworld' ? 8 : 1) || (id !== 'tworld' && !(await member(browser, 'state')).score);
    moves++
  ) {
    assert(moves < 60, 'the keys scored nothing');
    if (id === 'columns') await pressAll(browser, Array(moves % 3).fill(moves % 2 ? 'ArrowLeft' : 'ArrowRight'));
    await browser.press(move);
    await member(browser, 'advance', 700);
  }
}

export const CHECKS = {
  async 'starts, takes keys, sounds, survives a reload and saves'({ browser, site, desktop }, id) {
    await browser.goto(`${site}?game=${id}&seed=1990&clock=manual&monitor=green&storage=${id}`);
    await member(browser, 'advance', 0);
    await member(browser, 'focus');
    const simplified = await browser.evaluate(async () => {
      const game = document.querySelector('overscan-game');
      const shown = new Promise((heard) => game.addEventListener('overscan-picture', ({ detail }) => heard(detail)));
      game.brightness = 0.55;
      return (await shown).simplified;
    });
    assert.equal(simplified, false, 'the monitor has no shaders');
    await browser.evaluate(() => void (document.querySelector('overscan-game').monitor = 'flat'));
    await playAWhile(browser, id);
    await until(
      'silence',
      async () => desktop.listen() && (await sleep(300), desktop.listen().every((level) => level === 0)),
    );
    await until('a sound', async () => {
      await browser.press(id === 'columns' ? 'b' : id === 'welltrix' ? 'F10' : 'V');
      if (id === 'columns') await browser.press('b');
      await sleep(500);
      return desktop.listen().some((level) => Math.abs(level) > 0.01);
    });

    const { paused: _, ...before } = await member(browser, 'state');
    await browser.reload();
    assert.deepEqual(await member(browser, 'state'), { ...before, paused: true });
    await member(browser, 'focus');
    await member(browser, 'resume');
    await pressAll(browser, [...GAMES[id].end, ...(id === 'tworld' ? [] : ['A', 'Enter'])]);
    await browser.reload();
    await member(browser, 'advance', 0);
    const saved = await browser.evaluate(
      async (path) => new TextDecoder().decode(await document.querySelector('overscan-game').disk.read(path)),
      GAMES[id].file,
    );
    assert.match(saved, id === 'tworld' ? /Overscan\.dat/ : new RegExp(`^${before.score} +A`));
  },

  async 'draws the reference frames'({ browser, site }, id) {
    await browser.goto(`${site}frames/`);
    for (const mode of GAMES[id].modes) {
      const hashes = await browser.evaluate(
        async (...given) => (await import('/frames/frames.js')).hashesOf(...given),
        id,
        mode,
      );
      assert.deepEqual(hashes, HASHES[id][mode]);
    }
  },

  async 'verifies a replay made in Chromium'({ browser, site, replays }, id) {
    const { replay, state } = replays[id];
    await browser.goto(`${site}embed/iframe.html?clock=manual&monitor=flat&replay=${replay}`);
    await member(browser, 'advance', 60_000);
    const { replay: place, ...end } = await member(browser, 'state');
    assert.equal(place.tick, place.ticks);
    for (const field of ['score', 'board', 'well', 'chipsLeft', 'chip']) assert.deepEqual(end[field], state[field]);
  },
};

export async function checkWorkshop({ browser, site }) {
  await browser.goto(`${site}workshop/`);
  await until("the Workshop's map", () =>
    browser.evaluate(() => {
      const canvas = document.querySelector('[role=application] canvas');
      return (
        new Set(new Uint32Array(canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer))
          .size > 8
      );
    }),
  );
}

/** Reloads the site that many times, each after a key has started its sound. */
export async function reloadWithSound({ browser, site, desktop }, count) {
  await browser.goto(`${site}?game=columns&demo=off&monitor=flat&storage=none`);
  for (let reloads = 0; reloads < count; reloads++) {
    await member(browser, 'focus');
    desktop.listen();
    await until('a sound', async () => {
      for (const key of 'bb') await browser.press(key);
      await sleep(150);
      return desktop.listen().some((level) => Math.abs(level) > 0.01);
    });
    await browser
      .reload()
      .then(() => member(browser, 'mode'))
      .catch((error) => assert.fail(`reload ${reloads + 1}: ${error.message}`));
  }
}
