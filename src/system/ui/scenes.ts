import type { Pointing, Press, ProgramInput } from '../input.ts';

/**
 * One thing that the player can be doing, such as playing or reading a list. A scene keeps all that matters in the
 * plain state that it was built from, so it can be thrown away and built again at any time.
 */
export interface Scene<Command extends string, Canvas, Target = never> {
  /** Whether it is drawn over the scene beneath it, rather than in its place. */
  readonly isOverlay?: boolean;
  readonly paused?: boolean;
  readonly wantsText?: boolean;
  /** Returns whether the scene took the press. */
  press(press: Press<Command>): boolean;
  /** Every scene hears of a release, since a key may have gone down before another scene covered it. */
  release?(source: string): void;
  point?(pointing: Pointing<Target>): void;
  tick?(): void;
  pause?(): void;
  resume?(): void;
  /** `isCovered` says that an overlay will be drawn next. */
  draw(canvas: Canvas, isCovered: boolean): void;
}

/** A program's scenes, of which the top one has the time and the input. */
export class SceneStack<State extends object, Built extends Scene<string, never, unknown>> {
  readonly #states: () => State[];
  readonly #build: (state: State) => Built;
  #built = new WeakMap<State, Built>();

  /** `states` gives the list in the program's state, lowest first, which the stack changes in place. */
  constructor(states: () => State[], build: (state: State) => Built) {
    this.#states = states;
    this.#build = build;
  }

  get top(): Built {
    return this.#sceneOf(this.#states().at(-1)!);
  }

  /** The scenes to draw, lowest first. */
  get visible(): Built[] {
    const scenes = this.#states().map((state) => this.#sceneOf(state));
    return scenes.slice(
      Math.max(
        scenes.findLastIndex(({ isOverlay }) => !isOverlay),
        0,
      ),
    );
  }

  /** Replaces every scene. */
  show(...states: State[]): void {
    this.#states().splice(0, Infinity, ...states);
  }

  /** Pauses the top scene, and lays another over it. */
  open(state: State): void {
    this.top.pause?.();
    this.#states().push(state);
  }

  close(): void {
    this.#states().pop();
  }

  /** Has every scene built afresh, for when the files that they show have changed. */
  rebuild(): void {
    this.#built = new WeakMap();
  }

  /** Hands an input to the scenes that it concerns. Returns whether it was a press that the top one took. */
  input(input: ProgramInput): boolean {
    if (input.type === 'press') return this.top.press(input);
    if (input.type === 'release') for (const state of this.#states()) this.#sceneOf(state).release?.(input.source);
    else if (input.type === 'pointer') this.top.point?.(input);
    else if (input.type === 'pause' || input.type === 'resume') this.top[input.type]?.();
    return false;
  }

  draw(canvas: Parameters<Built['draw']>[0]): void {
    const scenes = this.visible;
    for (const scene of scenes) scene.draw(canvas, scene !== scenes.at(-1));
  }

  #sceneOf(state: State): Built {
    if (!this.#built.has(state)) this.#built.set(state, this.#build(state));
    return this.#built.get(state)!;
  }
}

/** Answers "Press any key". The key that led here may still be held, so its repeats are taken but do nothing. */
export function onAnyKey({ isAnyKey, repeat }: Pick<Press, 'isAnyKey' | 'repeat'>, act: () => void): boolean {
  if (isAnyKey && !repeat) act();
  return isAnyKey;
}
