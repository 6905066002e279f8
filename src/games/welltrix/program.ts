import type { GraphicsMode } from '../../../display-modes/index.ts';
import type { Rgb } from '../../../palettes/palette.ts';
import type { Pointer, Program, System } from '../../system/game.ts';
import { commandFor, isAnyKey, type Key } from '../../system/keys.ts';
import { LineEditor } from '../../system/line-editor.ts';
import type { Pad } from '../../system/pad.ts';
import { randomBelow, seededRandom, type Random } from '../../system/random.ts';
import { NAME_LIMIT, placeFor } from '../../system/scores/score-file.ts';
import { SILENCE } from '../../system/sound/sound.ts';
import type { Surface } from '../../system/surface/index.ts';
import { BINDINGS, isArrow, MEANINGS, padFor, type Command } from './keys.ts';
import { followKey, followPointer, litItem, menuStrip, type Menu } from './menus.ts';
import { Play } from './play.ts';
import { dumpOf } from './rules/dump.ts';
import { newGame } from './rules/game.ts';
import { TICK_MS } from './rules/numbers.ts';
import { readSavedGame, type SavedGame } from './saved-game.ts';
import { drawScreen, type TargetFinder } from './screens/index.ts';
import type { Button, Dialog, OpenMenus, Session, Target } from './session.ts';
import type { Setup } from './setup.ts';

/** A lost game stays on the screen this long, so that keys meant for it are not typed into the name. */
const GAME_OVER_TICKS = 220;

/** Sends each key and click to whatever is on top: the menus, a window, the game or the title screen. */
export class WelltrixProgram implements Program {
  readonly tickMs = TICK_MS;
  readonly firstMode: string;
  readonly startsMonochrome = false;
  readonly #system: System;
  readonly #setup: Setup;
  readonly #play: Play;
  readonly #seeds: Random;
  readonly #session: Session = { hasQuit: false, playerName: '' };
  #targetAt: TargetFinder = () => undefined;
  #buttons = { left: false, right: false };

  constructor(system: System, setup: Setup) {
    this.firstMode = system.adapter === 'cga' ? 'cga-color' : system.adapter;
    this.#system = system;
    this.#setup = setup;
    this.#play = new Play(system, setup);
    this.#seeds = seededRandom(system.seed);
  }

  colours({ registers }: GraphicsMode): readonly Rgb[] {
    const { colours, shades } = this.#setup;
    return registers.length < shades.length ? colours : shades;
  }

  get paused(): boolean {
    return this.#session.dialog?.name === 'pause';
  }

  get wantsText(): boolean {
    return this.#session.dialog?.name === 'name';
  }

  get pad(): Pad {
    return padFor(this.#session, this.#setup.options.MOVE);
  }

  get meanings(): Program['meanings'] {
    return MEANINGS[this.#setup.options.MOVE];
  }

  tick(): void {
    const { game, dialog, menus } = this.#session;
    if (!game || dialog || menus) return;
    this.#play.tick(game);
    if (game.phase.name === 'over' && game.ticks >= GAME_OVER_TICKS) this.#endGame();
  }

  keyDown(key: Key): boolean {
    const { dialog, menus, hasQuit } = this.#session;
    // Shift-Tab is always the way back out of the game.
    const command = key.name === 'Tab' && key.shift ? undefined : commandFor(BINDINGS, key);
    if (dialog?.name === 'name') return this.#nameKey(dialog, key) || (command !== undefined && command !== 'menus');
    if (dialog?.name === 'dump' && key.name === 'C' && !key.alt) return this.#press('copy');
    if (menus && command) return this.#menuKey(menus, command, key);
    if (!menus && (dialog || hasQuit) && command !== 'menus' && (command || isAnyKey(key)))
      return key.repeat || this.#press('close');
    if (!command || hasQuit) return false;
    if (!key.repeat) this.#obey(command, key);
    return true;
  }

  keyUp(key: Key): void {
    this.#play.repeat.release(key.name);
  }

  pointer({ x, y, left, right }: Pointer): void {
    const session = this.#session;
    const was = this.#buttons;
    this.#buttons = { left, right };
    const target = this.#targetAt(x, y);
    const clicked = left && !was.left;
    if (right && !was.right && !session.hasQuit && !this.wantsText) this.#openMenus({ whileHeld: true });
    const { menus } = session;
    if (!menus) return clicked ? this.#click(target) : undefined;

    followPointer(menus, target);
    // Left clicks during the hold pick several items.
    if (menus.whileHeld && clicked) this.#pick(menus);
    const letGo = menus.whileHeld
      ? was.right && !right
      : was.left && !left && target?.kind !== 'menu' && target?.kind !== 'bar';
    if (!letGo) return;
    if (!menus.picked) this.#pick(menus);
    session.menus = undefined;
  }

  setTooltypes(tooltypes: string): void {
    this.#setup.setTooltypes(tooltypes);
  }

  pause(): void {
    const session = this.#session;
    this.#play.repeat.releaseAll();
    session.menus = undefined;
    if (session.game && session.game.phase.name !== 'over') session.dialog ??= { name: 'pause' };
  }

  resume(): void {
    if (this.paused) this.#session.dialog = undefined;
  }

  diskChanged(): void {
    this.#system.inBackground(this.#setup.load());
  }

  draw(surface: Surface): void {
    this.#targetAt = drawScreen(surface, this.#session, this.#setup, this.#strip);
  }

  save(): SavedGame | undefined {
    const { game, dialog } = this.#session;
    return game ? { game } : dialog?.name === 'name' ? { score: dialog.score } : undefined;
  }

  restore(stored: unknown): void {
    const saved = readSavedGame(stored);
    this.#session.game = saved.game;
    if (saved.game) this.pause();
    else this.#askName(saved.score);
  }

  snapshot(): unknown {
    return structuredClone({ ...this.#session, seeds: this.#seeds, options: this.#setup.options });
  }

  get #strip(): Menu[] {
    return menuStrip(this.#setup.options, this.#session.game !== undefined);
  }

  #obey(command: Command, key: Key): void {
    const { game } = this.#session;
    if (command === 'menus') this.#openMenus({ menu: 0, item: 0, whileHeld: false });
    else if (command === 'help') this.#open({ name: 'help' });
    else if (command === 'next') this.#setup.options.NEXT = !this.#setup.options.NEXT;
    else if (command === 'pause') this.pause();
    else if (!game) return command === 'drop' ? this.#start() : undefined;
    else if (command === 'dump') this.#open({ name: 'dump', lines: dumpOf(game), copied: false });
    else if (command === 'end') this.#endGame();
    else if (isArrow(command)) this.#play.arrow(game, command, key.name);
    else this.#play.move(game, command);
  }

  #menuKey(menus: OpenMenus, command: Command, key: Key): true {
    followKey(this.#strip, menus, command);
    if (key.repeat || (command === 'drop' && !litItem(this.#strip, menus))) return true;
    if (command === 'drop') this.#pick(menus);
    if (command === 'drop' || command === 'end') this.#session.menus = undefined;
    return true;
  }

  #nameKey({ editor }: Dialog & { name: 'name' }, key: Key): boolean {
    if (key.name === 'Enter') return key.repeat || this.#press('save');
    return key.name === 'Escape' ? key.repeat || this.#press('close') : editor.keyDown(key);
  }

  #click(target: Target | undefined): void {
    const { game, dialog, hasQuit } = this.#session;
    if (target?.kind === 'button') this.#press(target.button);
    else if (this.wantsText) return;
    else if (target?.kind === 'bar') this.#openMenus({ menu: 0, whileHeld: false });
    else if (hasQuit || this.paused) this.#press('close');
    else if (!game && !dialog && !target) this.#start();
  }

  #press(button: Button): true {
    const session = this.#session;
    const { dialog } = session;
    if (button === 'close-debug') {
      this.#setup.options.VERBOSE = false;
    } else if (button === 'copy' && dialog?.name === 'dump') {
      dialog.copied = true;
      this.#system.copy(`${dialog.lines.join('\n')}\n`);
    } else if (button === 'save' && dialog?.name === 'name') {
      session.playerName = dialog.editor.text.trim();
      session.dialog = { name: 'scores', newest: this.#setup.topTen.add(dialog.score, session.playerName) };
    } else {
      session.dialog = undefined;
      session.hasQuit = false;
    }
    return true;
  }

  #pick(menus: OpenMenus): void {
    const effect = litItem(this.#strip, menus)?.effect;
    menus.picked = true;
    if (typeof effect === 'object') {
      Object.assign(this.#setup.options, effect);
      if (effect.SOUND === false) this.#system.play(SILENCE);
    } else if (effect === 'start') {
      this.#start();
    } else if (effect === 'quit') {
      const { game } = this.#session;
      Object.assign(this.#session, { game: undefined, dialog: undefined, menus: undefined, hasQuit: true });
      if (game?.phase.name !== 'over') this.#system.ended(game?.score ?? 0, 'quit');
      this.#system.exited('');
    } else if (effect) {
      this.#open({ name: effect });
    }
  }

  #openMenus(menus: OpenMenus): void {
    this.#play.repeat.releaseAll();
    this.#session.menus = menus;
  }

  #open(dialog: Dialog | undefined): void {
    this.#play.repeat.releaseAll();
    this.#session.dialog = dialog;
  }

  /** A game in play is ended first, and if it earned a high score, its name comes before a new game. */
  #start(): void {
    this.#endGame();
    if (this.wantsText) {
      // Or a further pick could replace the prompt.
      this.#session.menus = undefined;
      return;
    }
    const { LEVEL, SPEED } = this.#setup.options;
    this.#session.game = newGame(randomBelow(this.#seeds, 2 ** 32), LEVEL, SPEED);
    this.#setup.debug(`level ${LEVEL}, speed ${SPEED}`);
    this.#setup.play('SOUND_OVER');
    this.#system.scored(0);
  }

  #endGame(): void {
    const { game } = this.#session;
    this.#session.game = undefined;
    this.#askName(game?.score ?? 0);
    if (game && game.phase.name !== 'over') this.#system.ended(game.score, 'quit');
  }

  /** Only for a score that has a place in the table. */
  #askName(score: number): void {
    const place = placeFor(this.#setup.topTen.scores, score);
    const editor = new LineEditor(this.#session.playerName, NAME_LIMIT);
    this.#open(place === undefined ? undefined : { name: 'name', score, place, editor });
  }
}
