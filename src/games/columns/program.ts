import type { GraphicsMode } from '../../../display-modes/index.ts';
import type { Rgb } from '../../../palettes/palette.ts';
import { AutoRepeat } from '../../system/auto-repeat.ts';
import type { Program, System } from '../../system/game.ts';
import { commandFor, isAnyKey, type Key } from '../../system/keys.ts';
import { LineEditor } from '../../system/line-editor.ts';
import type { Pad } from '../../system/pad.ts';
import { randomBelow, seededRandom, type Random } from '../../system/random.ts';
import { NAME_LIMIT, placeFor } from '../../system/scores/score-file.ts';
import type { TopTen } from '../../system/scores/top-ten.ts';
import { SILENCE } from '../../system/sound/sound.ts';
import type { Surface } from '../../system/surface/index.ts';
import { BINDINGS, padFor, type Command } from './keys.ts';
import { firstMode, USAGE, type Options } from './options.ts';
import { move, newGame, tick, type ColumnsGame, type Happening, type Move } from './rules/game.ts';
import { TICK_MS, TOP_LEVEL } from './rules/levels.ts';
import { readSavedGame } from './saved-game.ts';
import { drawScreen } from './screens/index.ts';
import { COLOURS, FOUR_COLOURS } from './screens/inks.ts';
import { GAME_OVER_TICKS, type Screen, type Session } from './session.ts';
import { BEEP_ON, soundFor } from './tunes.ts';

const REPEAT_DELAY_TICKS = 17;
const REPEAT_INTERVAL_TICKS = 5;

/** Leads from the Top Ten through a game and the name prompt, and back. */
export class ColumnsProgram implements Program {
  readonly tickMs = TICK_MS;
  readonly firstMode: string;
  readonly insistsOnMode: boolean;
  readonly startsMonochrome: boolean;
  readonly #system: System;
  readonly #topTen: TopTen;
  readonly #seeds: Random;
  readonly #session: Session;
  readonly #repeat = new AutoRepeat<Move>(REPEAT_DELAY_TICKS, REPEAT_INTERVAL_TICKS);

  constructor(system: System, options: Options, topTen: TopTen) {
    this.firstMode = firstMode(system.adapter, options);
    this.insistsOnMode = options.display !== undefined;
    this.startsMonochrome = options.monochrome;
    if (options.display === 'text' && !this.firstMode.endsWith('-text')) {
      system.report(`The ${system.adapter === 'amiga' ? 'Amiga has' : 'Hercules card here has'} no text mode for /T.`);
    }
    this.#system = system;
    this.#topTen = topTen;
    this.#seeds = seededRandom(system.seed);
    const screen: Screen = options.help ? { name: 'quit', message: USAGE } : { name: 'top-ten' };
    this.#session = { screen, beep: !options.silent, startLevel: 0, playerName: '' };
  }

  get paused(): boolean {
    const { screen } = this.#session;
    return screen.name === 'play' && screen.paused;
  }

  get wantsText(): boolean {
    return this.#session.screen.name === 'name';
  }

  get pad(): Pad {
    return padFor('game' in this.#session.screen);
  }

  colours({ registers }: GraphicsMode): readonly Rgb[] {
    return registers.length < COLOURS.length ? FOUR_COLOURS : COLOURS;
  }

  tick(): void {
    const { screen } = this.#session;
    if (screen.name !== 'play' || screen.paused) return;
    const { game } = screen;
    const repeated = this.#repeat.tick();
    if (repeated) move(game, repeated);
    this.#react(game, tick(game));
    if (game.phase.name === 'over' && game.ticks >= GAME_OVER_TICKS) this.#leave(game);
  }

  keyDown(key: Key): boolean {
    const { screen } = this.#session;
    if (screen.name === 'name') return this.#nameKey(screen, key);
    if (screen.name === 'quit' || this.paused) return this.#anyKey(key);
    if (screen.name === 'top-ten' && this.#topTenKey(key)) return true;
    const command = commandFor(BINDINGS, key);
    if (command && !key.repeat) this.#obey(command, key);
    return command !== undefined;
  }

  keyUp(key: Key): void {
    this.#repeat.release(key.name);
  }

  pause(): void {
    const { screen } = this.#session;
    this.#repeat.releaseAll();
    if (screen.name === 'play' && screen.game.phase.name !== 'over') screen.paused = true;
  }

  resume(): void {
    const { screen } = this.#session;
    if (screen.name === 'play') screen.paused = false;
  }

  diskChanged(): void {
    this.#system.inBackground(this.#topTen.load());
  }

  draw(surface: Surface): void {
    drawScreen(surface, this.#session, this.#topTen, this.#system.keymap);
  }

  save(): ColumnsGame | undefined {
    const { screen } = this.#session;
    return 'game' in screen ? screen.game : undefined;
  }

  restore(saved: unknown): void {
    const game = readSavedGame(saved);
    this.#show({ name: 'play', game, paused: game.phase.name !== 'over' });
  }

  snapshot(): unknown {
    return structuredClone({ ...this.#session, seeds: this.#seeds });
  }

  #anyKey(key: Key): boolean {
    if (!isAnyKey(key)) return false;
    // Holding P or Q a moment too long must not undo it.
    if (key.repeat) return true;
    if (this.paused) this.resume();
    else this.#show({ name: 'top-ten' });
    return true;
  }

  /** A digit starts at that level. The game's own keys choose one too, so a hand need not leave them. */
  #topTenKey(key: Key): boolean {
    if (key.ctrl || key.alt) return false;
    const session = this.#session;
    const command = commandFor(BINDINGS, key);
    const digit = command === 'faster' ? undefined : /^(?:Pad)?(\d)$/.exec(key.name)?.[1];
    if (digit !== undefined || key.name === 'Enter' || command === 'drop') {
      if (key.repeat) return true;
      session.startLevel = Number(digit ?? session.startLevel);
      this.#show({ name: 'play', game: newGame(randomBelow(this.#seeds, 2 ** 32), session.startLevel), paused: false });
      this.#system.scored(0);
    } else if (command === 'left') {
      session.startLevel = Math.max(session.startLevel - 1, 0);
    } else if (command === 'right' || command === 'faster') {
      session.startLevel = Math.min(session.startLevel + 1, TOP_LEVEL);
    } else {
      return false;
    }
    return true;
  }

  #nameKey({ game, editor }: Screen & { name: 'name' }, key: Key): boolean {
    if (key.name === 'Escape') {
      this.#show({ name: 'top-ten' });
    } else if (key.name === 'Enter') {
      this.#session.playerName = editor.text.trim();
      this.#show({ name: 'top-ten', newest: this.#topTen.add(game.score, editor.text) });
    } else {
      // Arrows still being tapped from the game must not scroll the page.
      return editor.keyDown(key) || commandFor(BINDINGS, key) !== undefined;
    }
    return true;
  }

  #obey(command: Command, key: Key): void {
    const session = this.#session;
    const game = session.screen.name === 'play' ? session.screen.game : undefined;
    if (command === 'beep') {
      session.beep = !session.beep;
      this.#system.play(session.beep ? { tune: BEEP_ON } : SILENCE);
    } else if (command === 'pause') {
      this.pause();
    } else if (command === 'quit') {
      this.#show({
        name: 'quit',
        message: `Thank you for playing COLUMNS.${game ? ` You scored ${game.score}.` : ''}`,
      });
      if (game?.phase.name !== 'over') this.#system.ended(game?.score ?? 0, 'quit');
      this.#system.exited('');
    } else if (game && command === 'restart') {
      this.#leave(game);
      if (game.phase.name !== 'over') this.#system.ended(game.score, 'quit');
    } else if (game && command !== 'restart') {
      if (command === 'left' || command === 'right') this.#repeat.press(key.name, command);
      this.#react(game, move(game, command));
    }
  }

  #react(game: ColumnsGame, happenings: readonly Happening[]): void {
    if (happenings.length === 0) return;
    const heard = happenings.length > 1 ? happenings.filter((happening) => happening !== 'landed') : happenings;
    if (this.#session.beep) this.#system.play(soundFor(heard, game.turn.waves));
    if (happenings.includes('scored')) this.#system.scored(game.score);
    if (happenings.includes('over')) this.#system.ended(game.score, 'lost');
  }

  #leave(game: ColumnsGame): void {
    const place = placeFor(this.#topTen.scores, game.score);
    if (place === undefined) this.#show({ name: 'top-ten', lastScore: game.score });
    else this.#show({ name: 'name', game, place, editor: new LineEditor(this.#session.playerName, NAME_LIMIT) });
  }

  #show(screen: Screen): void {
    this.#repeat.releaseAll();
    this.#session.screen = screen;
  }
}
