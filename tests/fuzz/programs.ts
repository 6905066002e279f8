/** Each whole program under random keys, clicks, time and mode switches, on damaged files and saved games. */
import { DISPLAY_MODES } from '../../display-modes/index.ts';
import { columns } from '../../src/games/columns/game.ts';
import { tileWorld } from '../../src/games/tworld/game.ts';
import { welltrix } from '../../src/games/welltrix/game.ts';
import type { Game } from '../../src/system/game.ts';
import { OUTPUT_COUNT, SoundEngine } from '../../src/system/sound/engine.ts';
import { rig } from '../support/rig.ts';
import { Dice } from './dice.ts';
import { mutateBytes, mutateData, mutateText, mutateTextFile } from './mutations.ts';
import * as samples from './samples.ts';
import { checkMessage, target, type Target } from './target.ts';

type Player = Awaited<ReturnType<typeof rig>>;

interface Subject {
  readonly game: Game;
  readonly args: string;
  readonly tooltypes?: string;
  readonly files: Readonly<Record<string, string | Uint8Array>>;
  /** The keys that start a game, and those that play it. */
  readonly start: readonly string[];
  readonly play: readonly string[];
}

const ARROWS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'];
const OTHER_KEYS = [...ARROWS, 'Enter', 'Escape', 'Tab', 'Home', 'End', 'Backspace', 'Delete', 'y', '1', 'é', '😀'];

const SUBJECTS: readonly Subject[] = [
  { game: columns, args: '/C 2', files: { 'COLUMNS.HIS': samples.SCORES }, start: ['5'], play: [...ARROWS, ' '] },
  {
    game: welltrix,
    args: 'SPEED=4',
    tooltypes: samples.TOOLTYPES,
    files: {
      ...samples.DISK_FONT,
      's/Top': samples.SCORES,
      'WellTrix.info': samples.ICON,
      'a.iff': samples.IFFS[0],
      'a.wav': samples.WAVS[1],
    },
    start: [' '],
    play: [...ARROWS, 'k', ' '],
  },
  {
    game: tileWorld,
    args: '-p Test.dat 2',
    files: {
      'sets/Test.dat': samples.DATS[0],
      'sets/Test.dac': samples.DAC,
      'data/story.txt': samples.STORY,
      'save/Test.tws': samples.TWS,
      'save/init': samples.INIT,
      'res/rc': samples.RC.replace('Bomb', 'BlockedMove'),
      'res/unslist.txt': samples.UNSOLVABLE,
      'res/tiles.bmp': samples.SHEETS.large,
      'res/font.bmp': samples.FONT_SHEET,
      'res/a.wav': samples.WAVS[0],
    },
    start: ['ArrowRight'],
    play: ['ArrowLeft', 'ArrowUp'],
  },
];

function damagedFile(dice: Dice, file: string | Uint8Array): Uint8Array {
  return typeof file === 'string' ? mutateTextFile(dice, file) : mutateBytes(dice, file);
}

function start({ game, args, tooltypes, files }: Subject, dice: Dice): Promise<Player> {
  const [seed, mode] = [dice.below(2 ** 32), dice.pick(DISPLAY_MODES).id];
  return rig(game, { args, tooltypes, files, seed, mode });
}

async function monkey(player: Player, { game, files, play }: Subject, dice: Dice, steps: number): Promise<void> {
  const { machine } = player;
  const keys = [...game.bindings.flatMap((binding) => binding.keys), ...OTHER_KEYS];
  const share = (): number => dice.below(121) / 100 - 0.1;
  for (let step = 0; step < steps; step++) {
    const kind = dice.below(100);
    if (kind < 25) player.press(dice.pick(keys));
    else if (kind < 45) player.press(dice.pick(play));
    else if (kind < 53) player.down(dice.pick(keys));
    else if (kind < 55) for (const key of keys) player.up(key);
    else if (kind < 82) player.wait(dice.size(3000));
    else if (kind < 89) player.point(share(), share(), dice.pick(['', 'l', 'l', 'r', 'lr']));
    else if (kind < 94) player.text();
    else if (kind < 95) machine.mode = dice.pick(DISPLAY_MODES).id;
    else if (kind < 97) machine.input({ type: dice.pick(['pause', 'resume'] as const) });
    else if (kind < 99) await machine.saved();
    else {
      const [path, file] = dice.pick(Object.entries(files));
      await (dice.oneIn(4) ? player.disk.remove(path) : player.disk.write(path, damagedFile(dice, file)));
      machine.input({ type: 'disk' });
    }
  }
  await machine.saved();
  player.text();
  for (const { message } of player.events('error')) checkMessage(message);
  for (const { cue } of player.events('sound').slice(-3)) hear(cue);
}

function hear(cue: Parameters<SoundEngine['play']>[0]): void {
  const engine = new SoundEngine(48_000);
  const outputs = Array.from({ length: OUTPUT_COUNT }, () => new Float32Array(128));
  engine.play({ ...cue, track: { rank: 0, gain: 1, loops: true } });
  engine.render(outputs);
  if (!outputs.every((levels) => levels.every(Number.isFinite)))
    throw new Error('a sound has a level that is no number');
}

/** The games that are in progress at each moment of some play. */
async function savedGames(subject: Subject): Promise<unknown[]> {
  const dice = new Dice(1990);
  const player = await start(subject, dice);
  player.press(...subject.start);
  const saved = dice.list(300, () => {
    player.press(dice.pick(subject.play));
    player.wait(dice.size(400));
    return JSON.stringify(player.saved());
  });
  return saved.filter(Boolean).map((text) => JSON.parse(text));
}

function wholeProgram(subject: Subject): Target {
  return target({
    name: `${subject.game.id}-program`,
    share: 500,
    read(dice) {
      const text = (sample = ''): string => (sample && dice.oneIn(5) ? mutateText(dice, sample, 10_000) : sample);
      const files = Object.entries(subject.files).map(([path, file]) => [
        path,
        dice.oneIn(4) ? damagedFile(dice, file) : file,
      ]);
      const [args, tooltypes] = [dice.oneIn(4) ? '' : text(subject.args), text(subject.tooltypes)];
      return start({ ...subject, args, tooltypes, files: Object.fromEntries(files) }, dice);
    },
    async use(player, dice) {
      if (dice.oneIn(2)) player.press(...subject.start);
      await monkey(player, subject, dice, 150);
      // Whatever has been done, the game that is saved can be taken up by the program that saved it.
      const saved = JSON.stringify(player.saved());
      if (saved && subject.game !== tileWorld) player.restore(JSON.parse(saved));
    },
  });
}

function savedGame(subject: Subject): Target {
  let games: Promise<unknown[]> | undefined;
  return target({
    name: `${subject.game.id}-saved`,
    share: 1000,
    async read(dice) {
      const saved = mutateData(dice, dice.pick(await (games ??= savedGames(subject))));
      const player = await start(subject, dice);
      player.restore(saved);
      return player;
    },
    async use(player, dice) {
      player.text();
      player.machine.input({ type: 'resume' });
      player.wait(dice.size(5000));
      await monkey(player, subject, dice, 30);
    },
  });
}

export const PROGRAMS: readonly Target[] = [...SUBJECTS.map(savedGame), ...SUBJECTS.map(wholeProgram)];
