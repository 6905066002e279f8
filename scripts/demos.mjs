// Records the demos of COLUMNS and WellTrix: the tests' bots play at a person's pace, and the liveliest games are kept.
import { writeFileSync } from 'node:fs';
import { runnerImport } from 'vite';

const load = async (path) => (await runnerImport(`${import.meta.dirname}/../${path}`)).module;
const { playOn, randomBelow, seededRandom, startRecording, writeReplay } = await load('src/system/index.ts');

const SEEDS_TRIED = 12;
const SHOWN_TICKS = 6000;

/** `careless` pieces are put anywhere before the demo begins, so that the bot has something to clear. */
const GAMES = {
  columns: {
    options: [[1], [4], [2], [6]],
    moves: { j: 'left', l: 'right', k: 'cycle', ' ': 'drop' },
    careless: ['jj ', 'lll ', 'kj ', 'll ', 'l ', 'k ', 'jj ', 'lll ', 'j ', 'kll ', 'l '],
    liveliness: (happening, game) => (happening === 'scored' ? game.turn.waves ** 2 : 0),
  },
  welltrix: {
    options: [
      [1, 2],
      [2, 1],
      [1, 3],
    ],
    moves: { j: 'anticlockwise', l: 'clockwise', k: 'spin', ' ': 'drop' },
    careless: ['ll ', 'jj ', ' ', 'lll '],
    liveliness: (happening) => ({ filled: 2, bonus: 3, split: 1, locked: -2 })[happening] ?? 0,
  },
};

function playDemo(id, rules, bestKeys, seed, options) {
  const { moves, careless, liveliness } = GAMES[id];
  const play = { game: rules.newGame(seed, ...options), recorded: startRecording(id, seed, ...options) };
  const [{ game, recorded }, random] = [play, seededRandom(seed)];
  let [from, worth] = [Infinity, 0];
  const step = (move) => {
    for (const happening of playOn(rules, play, move)) if (recorded.ticks > from) worth += liveliness(happening, game);
  };
  const wait = (least, most) => {
    for (let ticks = least + randomBelow(random, most - least); ticks > 0; ticks--) step();
  };
  for (let piece = 0; recorded.ticks < from + SHOWN_TICKS && !rules.outcome(game); piece++) {
    if (piece === careless.length) from = recorded.ticks;
    if (piece >= careless.length) wait(30, 55);
    const keys = game.phase.name === 'falling' ? Array.from(careless[piece] ?? bestKeys(game)) : [];
    keys.forEach((key, at) => {
      // A run of one key goes as fast as if it were held.
      if (key === ' ') wait(16, 30);
      else if (key === keys[at - 1] && keys.length > 6) wait(4, 5);
      else wait(9, 15);
      step(moves[key]);
    });
    while (game.phase.name !== 'falling' && !rules.outcome(game)) step();
  }
  return { replay: writeReplay(recorded), from, worth: rules.outcome(game) ? -Infinity : worth };
}

for (const [id, { options }] of Object.entries(GAMES)) {
  const { RULES } = await load(`src/games/${id}/rules/recording.ts`);
  const { bestKeys } = await load(`tests/support/${id}-bot.ts`);
  const demos = options.map((each, at) => {
    const seeds = Array.from({ length: SEEDS_TRIED }, (_, tried) => at * SEEDS_TRIED + tried);
    const tries = seeds.map((seed) => playDemo(id, RULES, bestKeys, seed, each));
    const { replay, from } = tries.reduce((best, one) => (one.worth > best.worth ? one : best));
    return { replay, from };
  });
  writeFileSync(`src/games/${id}/demos.json`, `${JSON.stringify(demos, undefined, 2)}\n`);
}
