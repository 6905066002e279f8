import { describe, expect, test } from 'vitest';
import { DISPLAY_MODES } from '../../display-modes/index.ts';
import { Feedback } from '../../src/games/tworld/feedback.ts';
import { wordsOn } from '../support/screen.ts';
import { oneLevel } from './support/plans.ts';
import { play } from './support/player.ts';

const bytesOf = (view) => Buffer.from(view).toString('latin1');
const memoryOf = (game) => bytesOf(game.machine.draw().memory);
const pictureOf = (game) => bytesOf(game.pixels());

/** How many different results `look` gives in a second. */
function changesIn(game, look) {
  return new Set(Array.from({ length: 8 }, () => (game.wait(125), look(game)))).size;
}

describe('under MS', () => {
  const ALL = ['~', '&', '>'];

  test.each([
    ['vga-lores', ALL],
    ['amiga-lores', ALL],
    ['amiga-lores-pal', ALL],
    ['tandy', ALL],
    ['ega-lores', ALL],
    ['vga-256', ALL],
    ['vga', ['~', '>']],
    ['ega', ['~', '>']],
  ])('in %s, %s move by the palette alone', async (mode, tiles) => {
    for (const tile of tiles) {
      const game = await play(oneLevel(`@.${tile}`), { mode });
      expect([tile, changesIn(game, memoryOf), changesIn(game, pictureOf) > 1]).toEqual([tile, 1, true]);
    }
  });

  test.each([
    ['vga', '&'],
    ['cga-composite', '~'],
    ...['amiga', 'cga-color', 'hercules'].flatMap((mode) => ALL.map((tile) => [mode, tile])),
  ])('in %s, which has no pens for it, %s is drawn again', async (mode, tile) => {
    const game = await play(oneLevel(`@.${tile}`), { mode });
    expect(changesIn(game, memoryOf)).toBeGreaterThan(1);
  });
});

test.each(['vga', 'amiga-lores', 'cga-composite'])('in %s, a pause and reduced motion are still', async (mode) => {
  const game = await play(oneLevel('@.~&>E'), { mode, ruleset: 'lynx' });
  game.press(' ', 'Backspace');
  expect(changesIn(game, pictureOf)).toBe(1);
  game.press('Backspace');
  expect(changesIn(game, pictureOf)).toBeGreaterThan(1);
  game.machine.reducedMotion = true;
  expect(changesIn(game, pictureOf)).toBe(1);
});

test('another screen fades in, but a restart, a pause and the next level do not', async () => {
  const game = await play();
  const fades = (key) => {
    const before = game.surface().effects.screen;
    game.press(key);
    return game.surface().effects.screen !== before;
  };
  expect([' ', 'Backspace', 'Ctrl-R', 'n'].filter(fades)).toEqual([]);
  expect(['?', 'Enter', 'q', 'q', 'q'].map(fades)).toEqual([true, true, true, true, true]);
});

describe.each(['ms', 'lynx'])('under %s', (ruleset) => {
  /** Walks east, and returns the times at which a flash began. */
  async function flashes(map) {
    const game = await play(oneLevel(map), { ruleset, mode: 'cga-text' });
    game.down('ArrowRight');
    const lit = Array.from({ length: 100 }, () => (game.wait(20), game.surface().effects.flash !== undefined));
    expect(lit.at(-1)).toBe(false);
    return lit.flatMap((is, at) => (is && !lit[at - 1] ? [20 * at] : []));
  }

  test('a death or a bomb flashes once, and a win not at all', async () => {
    const counts = [];
    for (const map of ['@~', '@&', '@*', '@O*#', '@E']) counts.push((await flashes(map)).length);
    expect(counts).toEqual([1, 1, 1, 1, 0]);
  });
});

test('bombs in quick succession flash under three times a second', () => {
  const state = { volume: 0 };
  const feedback = new Feedback(
    {},
    true,
    () => state,
    () => undefined,
  );
  const lit = Array.from({ length: 3000 }, () => {
    feedback.see({ view: { sounds: ['Bomb'] } });
    feedback.tick();
    return feedback.flash !== undefined;
  });
  expect(lit.filter((is, at) => is && !lit[at - 1]).length).toBe(8);
});

describe('scrolling', () => {
  async function showing(screen, mode) {
    const game = await play([{}], { mode });
    if (screen === 'ending') game.walk();
    game.press(...(screen === 'credits' ? ['?', 'End'] : []), 'Enter');
    await game.machine.saved();
    return game;
  }
  const MOVING_MS = { credits: 1000, ending: 4000 };
  const WORDS = { credits: /Credits.*Chuck Sommerville.*sounds and levels/, ending: /Congratulations!.*1 of 1 levels/ };

  test.each(['ega-lores', 'ega', 'vga'].flatMap((mode) => ['credits', 'ending'].map((screen) => [mode, screen])))(
    'in %s, the %s moves by the registers, and nothing is written to memory',
    async (mode, screen) => {
      const game = await showing(screen, mode);
      game.wait(MOVING_MS[screen]);
      const memory = memoryOf(game);
      const seen = Array.from({ length: 8 }, () => {
        game.wait(50);
        const { startAddress, pelPanning } = game.machine.draw();
        return { startAddress, pelPanning };
      });
      expect(memoryOf(game) === memory).toBe(true);
      expect(new Set(seen.map(({ startAddress }) => startAddress)).size).toBeGreaterThan(2);
      expect(new Set(seen.map(({ pelPanning }) => pelPanning)).size > 1).toBe(screen === 'ending');
    },
  );

  test.each(['credits', 'ending'])(
    'the %s has all its words at once, and is still under reduced motion',
    async (screen) => {
      const game = await showing(screen, 'amiga-lores');
      const [text, first] = [game.text(), pictureOf(game)];
      expect(game.words()).toMatch(WORDS[screen]);
      game.wait(MOVING_MS[screen]);
      expect([game.text(), pictureOf(game) === first]).toEqual([text, false]);
      game.machine.reducedMotion = true;
      expect([game.text(), changesIn(game, pictureOf)]).toEqual([text, 1]);
      expect(wordsOn(game).filter(({ isOnScreen }) => !isOnScreen)).toEqual([]);
    },
  );

  test('a click brings the ending back, and any key closes the credits', async () => {
    const ending = await showing('ending', 'cga-color');
    const page = pictureOf(ending);
    ending.wait(5000);
    expect(pictureOf(ending) === page).toBe(false);
    ending.point(0.5, 0.5, 'l');
    expect(pictureOf(ending) === page).toBe(true);
    const credits = await showing('credits', 'cga-color');
    credits.press('x');
    expect(credits.scene().state).toBe('help');
  });
});

test('in every mode, there is room between the figures for time and chips', async () => {
  const game = await play([{ seconds: 999 }]);
  for (const { id, kind } of DISPLAY_MODES) {
    game.machine.mode = id;
    const [time, chips] = ['999', '0'].map((figures) => wordsOn(game).find(({ text }) => text === figures).taken);
    // The count is centred, so three figures would begin one figure sooner.
    expect([id, chips.x - chips.width - time.x - time.width >= (kind === 'text' ? 2 : 16)]).toEqual([id, true]);
  }
});
