import type { GraphicsMode } from '../../../display-modes/index.ts';
import type { Rgb } from '../../../palettes/palette.ts';
import type { Program, Status } from '../game.ts';
import type { Press, ProgramInput } from '../input.ts';
import { randomBelow, seededRandom } from '../random.ts';
import { playOn, startRecording } from '../replay/recorded-game.ts';
import { writeReplay } from '../replay/write-replay.ts';
import type { TopTen } from '../scores/top-ten.ts';
import type { Surface } from '../surface/index.ts';
import type { Outcome, System } from '../system.ts';
import { enterName, highScore, keepAbandoned, type NameEntry } from '../ui/name-entry.ts';
import { newLine } from '../ui/prompt.ts';
import { onAnyKey } from '../ui/scenes.ts';
import { nothingHeld } from './controls.ts';
import { faultIn } from './definition.ts';
import type { Parts } from './parts.ts';
import { drawScreen } from './screens.ts';
import type { State } from './state.ts';

/** How long the end of a game stays, so that keys still being tapped answer nothing. */
const OVER_MS = 2000;

/** Any other score would be a line that the score file could not read back. */
const isStorable = (score: number): boolean => Number.isInteger(score) && score < 1e15;

export function playSound({ definition: { sounds } }: Parts, system: System, happenings: readonly string[]): void {
  const tune = happenings.map((name) => sounds?.[name]).findLast(Boolean);
  if (tune) system.play({ tune });
}

/** Leads from the title through a game and the name prompt, and back. */
export class DefinedProgram implements Program<State> {
  state: State;

  constructor(
    private readonly parts: Parts,
    private readonly system: System,
    private readonly topTen: TopTen,
  ) {
    const seeds = seededRandom(system.seed);
    this.state = { screen: 'title', ...this.#newGame(0), line: newLine(), playerName: '', seeds };
  }

  get status(): Status {
    const { screen, game, paused } = this.state;
    const inProgress = screen !== 'title';
    return {
      inProgress,
      highScore: inProgress ? this.#highScore : undefined,
      scoreFile: this.topTen.path,
      paused,
      wantsText: screen === 'name',
      usesPointer: false,
      pad: this.parts.controls.pad(screen === 'play'),
      summary: () => ({ screen, ...(inProgress && { score: game.score, play: game }) }),
    };
  }

  input(input: ProgramInput): boolean {
    if (input.type === 'press') return this.#press(input);
    if (input.type === 'release') this.parts.controls.release(this.state.held, input.source);
    else if (input.type === 'pause') this.#pause();
    else if (input.type === 'resume') this.state.paused = false;
    else if (input.type === 'abandon') this.#abandon();
    else if (input.type === 'disk') this.system.inBackground(this.topTen.load());
    return false;
  }

  tick(): void {
    const { state, parts } = this;
    if (state.screen === 'over' && (state.overMs += parts.rules.tickMs) >= OVER_MS) this.#leaveGame();
    if (state.screen !== 'play' || state.paused) return;
    for (const move of parts.controls.tick(state.held)) this.#playOn(move);
    this.#playOn();
  }

  draw(surface: Surface): void {
    drawScreen(surface, this.parts, this.state, this.topTen, this.system.keymap);
  }

  colours(mode: GraphicsMode): readonly Rgb[] {
    return this.parts.inks.colours(mode);
  }

  #press(press: Press): boolean {
    const [{ state }, { command, source, repeat }] = [this, press];
    if (state.screen === 'title') return onAnyKey(press, () => this.#start());
    if (state.paused) return onAnyKey(press, () => (state.paused = false));
    if (state.screen === 'name' && this.#enterName(press)) return true;
    if (state.screen === 'play' && command && !repeat) {
      if (command === 'pause') this.#pause();
      else if (command === 'quit') this.#end('quit');
      else if (command !== 'start') {
        this.parts.controls.press(state.held, source, command);
        this.#playOn(command);
      }
    }
    // The game's keys never scroll the page.
    return command !== undefined;
  }

  #newGame(seed: number): Pick<State, 'game' | 'recorded' | 'paused' | 'held' | 'overMs'> {
    const { rules, definition } = this.parts;
    const recorded = startRecording(definition.id, seed);
    return { game: rules.newGame(seed), recorded, paused: false, held: nothingHeld(), overMs: 0 };
  }

  #start(): void {
    const { state } = this;
    Object.assign(state, this.#newGame(randomBelow(state.seeds, 2 ** 32)), { screen: 'play', newest: undefined });
    this.#report();
  }

  #pause(): void {
    Object.assign(this.state, { held: nothingHeld(), paused: this.state.screen === 'play' });
  }

  /** Makes a move, or without one runs a tick. */
  #playOn(move?: string): void {
    const { parts, state, system } = this;
    if (state.screen !== 'play') return;
    playSound(parts, system, playOn(parts.rules, state, move));
    this.#report();
  }

  #report(): void {
    const { game } = this.state;
    const outcome = this.parts.rules.outcome(game);
    this.system.scored(game.score);
    if (outcome) this.#end(outcome);
  }

  #end(outcome: Outcome): void {
    const { state } = this;
    Object.assign(state, { screen: 'over', paused: false, held: nothingHeld() });
    const { score } = state.game;
    if (!isStorable(score))
      this.system.report(
        faultIn(this.parts.definition.id, `the score must be whole and of up to 15 digits, not ${score}`).message,
      );
    this.system.ended(score, outcome, { replay: writeReplay(state.recorded) });
  }

  #leaveGame(): void {
    const { state } = this;
    state.screen = this.#highScore ? 'name' : 'title';
    state.line = newLine(state.playerName);
  }

  get #highScore(): number | undefined {
    const { score } = this.state.game;
    return isStorable(score) ? highScore(this.topTen, score) : undefined;
  }

  get #nameEntry(): NameEntry {
    const { game, line, recorded } = this.state;
    return { name: 'name', score: game.score, line, replay: writeReplay(recorded) };
  }

  /** The `start` command accepts the name as Enter does, so that a page or a test can go on. */
  #enterName(press: Press): boolean {
    const { state } = this;
    const meant: Press =
      press.device === 'button' && press.command === 'start' ? { ...press, standard: 'accept' } : press;
    const finish = (newest?: State['newest']): void => void Object.assign(state, { screen: 'title', newest });
    return enterName(this.#nameEntry, this.topTen, state, meant, finish);
  }

  #abandon(): void {
    const { state } = this;
    if (state.screen === 'play') this.#end('quit');
    if (state.screen === 'over') this.#leaveGame();
    if (state.screen === 'name') keepAbandoned(this.#nameEntry, this.topTen);
    state.screen = 'title';
  }
}
