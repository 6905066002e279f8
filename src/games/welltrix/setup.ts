import {
  findTooltype,
  readColour,
  splitEntries,
  TopTen,
  type Keymap,
  type Rgb,
  type System,
} from '../../system/index.ts';
import { loadIcon, loadResources, type Resources } from './resources.ts';
import type { Happening } from './rules/game.ts';
import { withShades } from './screens/inks.ts';
import type { State } from './state.ts';
import { entriesOfArgs, readOptions, TOOLTYPE_NAMES, TOOLTYPES, type Options } from './tooltypes.ts';
import { builtIn, SOUND_OF, type SoundName } from './tunes.ts';

const LOG_LINES = 64;

/** The options in force, and the font, sounds and scores that they name. It follows the tooltypes as they change. */
export class Setup {
  colours: readonly Rgb[] = [];
  /** COLOR0 to COLOR3, and the mixtures of them that sixteen registers have room for. */
  shades: readonly Rgb[] = [];
  /** Which of COLOR0 to COLOR3 the player has given, from whatever place. */
  chosenPens: readonly number[] = [];
  resources: Resources = { samples: {}, scorePath: TOOLTYPES.SCOREFILE.fallback };
  topTen: TopTen;
  problems: readonly string[] = [];
  readonly #system: System;
  readonly #state: () => Pick<State, 'choices' | 'log'>;
  /** The options as the tooltypes have them. */
  #given = readOptions([], []).options;
  #tooltypes: string;
  #icon: readonly string[] = [];
  #loading = Promise.resolve();

  constructor(system: System, state: () => State) {
    this.#state = state;
    this.#system = system;
    this.#tooltypes = system.tooltypes;
    this.topTen = new TopTen(system, this.resources.scorePath);
  }

  get options(): Options {
    return { ...this.#given, ...this.#state().choices };
  }

  get isSilent(): boolean {
    const { SOUND, VOLUME } = this.options;
    return !SOUND || VOLUME === 0;
  }

  get keymap(): Keymap {
    return this.#system.keymap;
  }

  setTooltypes(tooltypes: string): void {
    if (tooltypes === this.#tooltypes) return;
    this.#tooltypes = tooltypes;
    // What needs no files applies at once.
    this.#applyOptions();
    this.#system.inBackground(this.load());
  }

  /** Reads the icon, and all that the options name. One load runs at a time, so the last has the last word. */
  load(): Promise<void> {
    this.#loading = this.#loading.catch(() => {}).then(() => this.#load());
    return this.#loading;
  }

  play(name: SoundName): void {
    const { SOUND, VOLUME: volume } = this.options;
    if (SOUND) this.#system.play({ ...builtIn(name), ownSample: this.resources.samples[name], volume, queued: true });
  }

  sound(happenings: readonly Happening[]): void {
    for (const name of new Set(happenings.map((each) => SOUND_OF[each]))) if (name) this.play(name);
  }

  debug(message: string): void {
    const state = this.#state();
    if (this.options.VERBOSE) state.log = [...state.log, message].slice(-LOG_LINES);
  }

  async #load(): Promise<void> {
    const { disk } = this.#system;
    const problems: string[] = [];
    this.#icon = await loadIcon(disk, problems);
    problems.push(...this.#applyOptions());
    this.resources = await loadResources(disk, this.options, problems);
    if (this.topTen.path !== this.resources.scorePath) this.topTen = new TopTen(this.#system, this.resources.scorePath);
    await this.topTen.load();
    this.debug(`scores: ${this.topTen.path}`);

    const fresh = problems.filter((problem) => !this.problems.includes(problem));
    this.problems = problems;
    for (const problem of fresh) this.debug(problem);
    if (fresh.length > 0) this.#system.report(fresh.map((problem) => `${problem}.`).join(' '));
  }

  /** Returns what is wrong with the tooltypes. */
  #applyOptions(): string[] {
    const typed = [...splitEntries(this.#tooltypes), ...entriesOfArgs(this.#system.args)];
    const { options, problems } = readOptions(typed, this.#icon);
    const choices: Partial<Options> = this.#state().choices;
    for (const name of TOOLTYPE_NAMES) if (options[name] !== this.#given[name]) delete choices[name];
    this.#given = options;
    this.chosenPens = [0, 1, 2, 3].filter(
      (pen) => readColour(findTooltype([...typed, ...this.#icon], `COLOR${pen}`) ?? '') !== undefined,
    );
    const colours = [options.COLOR0, options.COLOR1, options.COLOR2, options.COLOR3];
    if (colours.join() !== this.colours.join()) [this.colours, this.shades] = [colours, withShades(colours)];
    return problems;
  }
}
