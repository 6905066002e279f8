/**
 * The table of games that the tests of every mode, the gallery and the frame benchmark all work from.
 *
 * `screens` leads a rig through every screen in turn: each step goes on from the one before, and the one called `play`
 * is the gallery's picture. From the scenes, `frame` gives the keys for one frame of endless play.
 * `isFlashing` says whether something that flashes is on the screen, in a game that has any.
 */
import { columns } from '../../src/games/columns/game.ts';
import { tileWorld } from '../../src/games/tworld/game.ts';
import { helpTopics } from '../../src/games/tworld/help.ts';
import { Keymap } from '../../src/system/keymap.ts';
import { welltrix } from '../../src/games/welltrix/game.ts';
import * as columnsBot from './columns-bot.ts';
import { rig } from './rig.ts';
import * as welltrixBot from './welltrix-bot.ts';

const LONGEST_NAME = 'Wolfgang Amadeus Mozart!';
const scores = (best) => `${best} ${LONGEST_NAME}\n18420 Zoë Müller\n9100 jsmith\n7350 Ada\n20 Bo`;

const after = (keys, ms) => (player) => [player.press(...keys), player.wait(ms)];

async function replaceFile({ machine, disk }, path, text) {
  await machine.saved();
  await disk.write(path, new TextEncoder().encode(text));
  machine.input({ type: 'disk' });
  await machine.saved();
}

const columnsTour = {
  game: columns,
  settings: { files: { 'COLUMNS.HIS': scores(24680) } },
  screens: {
    'top ten': () => {},
    play(player) {
      player.press('1');
      for (const keys of 'jj ,lll ,kj ,ll , ,l ,kjj ,klll ,j ,kll ,k ,kl ,jj ,klll ,kkj ,ll '.split(','))
        after(keys, 1800)(player);
      columnsBot.playWell(player, 6);
      player.wait(1500);
    },
    paused: after('p', 0),
    async 'game over'(player) {
      player.press('p');
      while (player.scenes()[0].game.phase.name !== 'over') after(' ', 10)(player);
      player.wait(600);
      await player.machine.saved();
    },
    name: (player) => [player.wait(1500), player.type(LONGEST_NAME)],
    'new entry': after(['Enter'], 0),
    quit: after('q', 0),
    async problem(player) {
      await replaceFile(player, 'COLUMNS.HIS', '\0\0\0not text');
      player.press('x');
    },
    welcome: (player) => replaceFile(player, 'COLUMNS.HIS', ''),
    challenges: after(['c', 'ArrowDown'], 0),
    async 'first puzzle solved'(player) {
      after(['ArrowDown', 'Enter', 'Enter', 'l', 'l', 'k', ' '], 4000)(player);
      await player.machine.saved();
    },
    puzzles: after(['Escape'], 0),
    'last puzzle': after(['End', 'ArrowLeft', 'Enter'], 500),
    async 'daily result'(player) {
      player.press('r', 'Escape', 'Escape', 'Enter');
      columnsBot.playWell(player, 8);
      player.press('r');
      await player.machine.saved();
    },
    history: after(['Escape', 'End', 'ArrowUp', 'Enter'], 0),
  },
  frame([screen], count) {
    if (screen.name !== 'play') return [screen.name === 'name' ? 'Escape' : '5'];
    return count % 20 === 0 && screen.game.phase.name === 'falling' ? columnsBot.bestKeys(screen.game) : [];
  },
  isFlashing: ([screen]) => screen.game?.phase.name === 'flashing',
};

/** In a page, Tab straight after Esc would move the focus on. */
const menu = (right, down) => ['Shift', 'Tab', ...Array(right).fill('ArrowRight'), ...Array(down).fill('ArrowDown')];

const welltrixTour = {
  game: welltrix,
  settings: { tooltypes: 'MOVE=CLOCK', files: { 'WellTrix.Scores': scores(9876543) } },
  screens: {
    title: () => {},
    'level menu': after(menu(1, 1), 0),
    about: after(['Escape', ...menu(0, 3), 'Enter'], 0),
    play(player) {
      const game = () => player.scenes()[0].game;
      player.press('Escape', ' ');
      for (let piece = 0; piece < 14; piece++) after(welltrixBot.bestKeys(game()), 700)(player);
      while (!game().well.includes('fragment') || !game().well.includes('trapped'))
        after(game().locks.some(Boolean) ? welltrixBot.bestKeys(game()) : 'k ', 1500)(player);
      player.wait(900);
    },
    paused: after('p', 0),
    help: after('ph', 0),
    dump: after(['Escape', 'F1'], 0),
    'speed menu': after(['Escape', ...menu(2, 1)], 0),
    'options menu': after(['Escape', ...menu(4, 1)], 0),
    'bonus next'(player) {
      player.press('Escape');
      while (!player.scenes()[0].game.next.bonus)
        welltrixBot.place(player, welltrixBot.bestKeys(player.scenes()[0].game));
    },
    bonus: (player) => welltrixBot.place(player, welltrixBot.bestKeys(player.scenes()[0].game)),
    async 'game over'(player) {
      while (player.scenes()[0].game.phase.name !== 'over') welltrixBot.place(player, ' ');
      player.wait(1000);
      await player.machine.saved();
    },
    name: (player) => [player.wait(1500), player.type(LONGEST_NAME)],
    scores: after(['Enter'], 0),
    async problems(player) {
      player.press('Escape');
      player.setTooltypes('VERBOSE=ON LEVEL=9 FONT=Helvetica/11');
      await player.machine.saved();
    },
    quit: after([...menu(0, 4), 'Enter'], 0),
    async challenges(player) {
      player.setTooltypes('MOVE=CLOCK');
      await player.machine.saved();
      player.press('x', 'c', 'ArrowDown');
    },
    'sprint result'(player) {
      player.press('Enter');
      for (let piece = 0; piece < 6; piece++) after(welltrixBot.bestKeys(player.scenes()[0].game), 700)(player);
      player.press('Escape');
    },
    tutorial(player) {
      player.press('t');
      for (const keys of ['llllll', ' ', ' ']) after(keys, 1500)(player);
    },
  },
  frame([{ game }, dialog], count) {
    if (!game) return [dialog ? 'Escape' : ' '];
    return count % 20 === 0 && game.phase.name === 'falling' ? welltrixBot.bestKeys(game) : [];
  },
  isFlashing: ([{ game }]) => game?.phase.name === 'clearing',
};

const ARROWS = { U: 'ArrowUp', L: 'ArrowLeft', D: 'ArrowDown', R: 'ArrowRight' };
const walk = (route) => (player) => route.match(/\w/g).map((way) => after([ARROWS[way]], 200)(player));
const TILE_WORLD_SET = 'Tour.dac';

/** Under Lynx, which scrolls. */
const tileWorldTour = {
  game: tileWorld,
  settings: {
    args: `-p ${TILE_WORLD_SET} 5`,
    files: {
      [`sets/${TILE_WORLD_SET}`]: 'file=Overscan.dat\nruleset=lynx\nlastlevel=5\nmessages=tour.txt',
      'data/tour.txt': `[5]\n${'And so the day was saved. '.repeat(20)}`,
    },
  },
  screens: {
    start: () => {},
    password: after('gabc', 0),
    stepping: after(['Escape', 'O'], 0),
    play: (player) => [player.wait(2000), walk('DLLUULLLLUUURRRRDDDRR')(player), player.wait(100)],
    paused: after(['Backspace'], 0),
    'whole map': after('xm', 0),
    'given up': after('mq', 0),
    rewound: after('z[', 0),
    won: (player) => [
      player.press(']'),
      walk('RURRRRDRUUULLLLDDDDDLLLLLLDLLDDRRRUUURRRRRRRDRRDDLLLUUULLLUUUUUU')(player),
      player.wait(1000),
    ],
    scores: after('s', 0),
    'solution files': after(['Q', 'Ctrl-S'], 0),
    story: after(['Q', 'Enter'], 0),
    async ending(player) {
      player.press('q');
      await player.machine.saved();
    },
    'ending in motion': after([], 6500),
    playback: after(['R', 'Tab'], 3000),
    deletion: after(['Q', 'Shift-Ctrl-X'], 0),
    drowned: (player) => [player.press('Escape'), walk('ULLL')(player), player.wait(1000)],
    help: after('?', 0),
    ...Object.fromEntries(
      helpTopics(new Keymap(tileWorld.bindings)).map(({ title }, at) => [
        title,
        after([...(at ? ['Q', 'ArrowDown'] : []), 'Enter'], 0),
      ]),
    ),
    'credits in motion': after(['Q', 'ArrowDown', 'Enter'], 2000),
    credits: after([], 8000),
    sets: after('qqq', 0),
    quit: after('q', 0),
  },
  frame: ([{ name }], count) => [name === 'result' ? 'Enter' : count % 200 < 100 ? 'ArrowRight' : 'ArrowLeft'],
};

export const TOURS = [columnsTour, welltrixTour, tileWorldTour].map((tour) => ({ id: tour.game.id, ...tour }));

/** A rig that has followed a tour as far as its `play`. */
export async function inPlay({ game, settings, screens }, mode) {
  const player = await rig(game, { ...settings, mode });
  for (const [name, step] of Object.entries(screens)) {
    await step(player);
    if (name === 'play') break;
  }
  return player;
}
