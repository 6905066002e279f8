/** What each window says. */
import {
  describePlace,
  fitted,
  legends,
  NAME_LIMIT,
  TOP_TEN,
  wrapped,
  type Binding,
  type Keymap,
} from '../../../system/index.ts';
import { MEANINGS } from '../keys.ts';
import { dumpOf } from '../rules/dump.ts';
import type { Ending, WelltrixGame } from '../rules/game.ts';
import type { Dialog } from '../state.ts';
import type { Setup } from '../setup.ts';
import type { Movement } from '../tooltypes.ts';
import { INK } from './inks.ts';
import type { Cell, Content } from './window.ts';

const OK = [{ label: 'OK', button: 'close' }] as const;

const centred = (text: string, ink = INK.words): Cell[] => [{ text, ink, align: 'centre' }];

const apart = (rows: Content['rows']): Content['rows'] => (rows.length > 0 ? [[], ...rows, []] : []);

const ABOUT = `
After the Amiga game of 1990 by Gary W. Milliorn, itself after an idea by Alexey Pajitnov.

Written anew for Overscan, with our own pictures, sounds, speeds and scoring.`;

/** `narrow` is for a screen of 40 columns, and `figures` are those of the last game. */
export function contentOf(
  dialog: Dialog,
  game: WelltrixGame | undefined,
  setup: Setup,
  narrow: boolean,
  figures: Content['rows'],
): Content {
  switch (dialog.name) {
    case 'figures':
      return { title: 'Last game', rows: figures, buttons: OK };
    case 'pause':
      return { title: 'Paused', rows: [centred(setup.keymap.reword('Press any key', 'Tap to go on'), INK.square)] };
    case 'help':
      return help(setup.keymap.bindings, setup.options.MOVE, narrow);
    case 'about':
      return {
        title: 'About',
        rows: [centred('WellTrix', INK.square), ...wrapped(ABOUT, narrow ? 34 : 50).map((line) => centred(line))],
        buttons: OK,
      };
    case 'scores':
      return highScores(setup, dialog);
    case 'dump':
      return {
        title: 'Well dump',
        rows: (game ? dumpOf(game) : []).map((text) => [{ text: narrow ? text.replace(/ ( \S+)$/, '$1') : text }]),
        buttons: [{ label: dialog.copied ? 'Copied' : 'Copy (C)', button: 'copy' }, ...OK],
        fixedPitch: true,
      };
    case 'name':
      if (dialog.isAsking) return forgetting(describePlace(setup.topTen, dialog), setup.keymap);
      return {
        title: 'A high score!',
        rows: [
          centred(describePlace(setup.topTen, dialog), INK.square),
          ...apart(figures),
          centred('Type your name, and press Enter'),
          [],
          [{ text: dialog.line.text, ink: INK.square, field: NAME_LIMIT }],
          [],
        ],
        buttons: [
          { label: 'Save', button: 'save' },
          { label: 'Cancel', button: 'close' },
        ],
      };
  }
}

function forgetting(place: string, keymap: Keymap): Content {
  return {
    title: 'Forget this high score?',
    rows: [
      centred(place, INK.square),
      centred(keymap.reword('Y forgets it. Other keys keep it.', 'It cannot be brought back.')),
      [],
    ],
    buttons: [
      { label: 'Forget', button: 'forget' },
      { label: 'Keep', button: 'close' },
    ],
  };
}

const ENDINGS: Readonly<Record<Ending, string>> = {
  locked: 'All four walls are locked',
  stacked: 'A stack reached the top',
  blocked: 'No room for the next piece',
};

export function gameOver(ending: Ending, score: number, figures: Content['rows']): Content {
  const rows = [centred(ENDINGS[ending]), centred(`You scored ${score}`, INK.square), ...apart(figures).slice(0, -1)];
  return { title: 'Game over', rows };
}

/** Each line in full, and for 40 columns. */
const ADVICE = [
  ['Fill rows and columns of the floor to clear them.', 'Fill rows and columns to clear them.'],
  [
    'A piece left on a wall locks it. Four locks end the game.',
    'A piece left on a wall locks it.\nFour locks end the game.',
  ],
];

const MOVEMENT_HELP: Readonly<Record<Movement, string[]>> = {
  NORMAL: ["Use the arrows that lie along the marked square's wall.", 'Use the arrows that lie along a wall.'],
  CLOCK: ['Left and right go round the well, on any wall.', 'Left and right go round the well.'],
};

function help(bindings: readonly Binding[], movement: Movement, narrow: boolean): Content {
  // Forty columns have no room for Challenges and Tutorial, which the menus have as well.
  const keys = bindings
    .slice(0, narrow ? -2 : undefined)
    .map((binding): Cell[] => [
      { text: MEANINGS[movement][binding.command] ?? binding.help },
      { text: legends(binding).join(' '), ink: INK.square },
    ]);
  const half = keys.length / 2;
  const advice = [...ADVICE, MOVEMENT_HELP[movement]].flatMap((wordings) => wordings[Number(narrow)].split('\n'));
  const table = narrow ? keys : keys.slice(0, half).map((cells, at) => [...cells, { text: '' }, ...keys[half + at]]);
  return { title: 'Help', rows: [...advice.map((text) => [{ text }]), [], ...table], buttons: OK };
}

function highScores({ topTen }: Setup, { newest }: Dialog & { name: 'scores' }): Content {
  const rows = Array.from({ length: TOP_TEN }, (_, place): Cell[] => {
    const entry = topTen.scores.entries.at(place);
    const isNewest = place === topTen.placeOf(newest);
    return [
      { text: `${isNewest ? '» ' : ''}${place + 1}.`, align: 'right', ink: isNewest ? INK.square : INK.words },
      { text: fitted(entry?.name ?? '-', NAME_LIMIT).padEnd(16), ink: isNewest ? INK.square : INK.words },
      { text: String(entry?.score ?? ''), ink: INK.square, align: 'right' },
    ];
  });
  return { title: 'High scores', rows, buttons: OK };
}
