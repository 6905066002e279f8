/** Repeats a held key on the game's clock, so that the pace is the same on every computer. The latest key wins. */
export class AutoRepeat<Command> {
  #held: { keyName: string; command: Command }[] = [];
  #ticksLeft = 0;

  constructor(
    readonly delayTicks: number,
    readonly intervalTicks: number,
  ) {}

  press(keyName: string, command: Command): void {
    this.#held = [...this.#held.filter((held) => held.keyName !== keyName), { keyName, command }];
    this.#ticksLeft = this.delayTicks;
  }

  release(keyName: string): void {
    // An older key that is still down takes over, but only after the full delay.
    if (this.#held.at(-1)?.keyName === keyName) this.#ticksLeft = this.delayTicks;
    this.#held = this.#held.filter((held) => held.keyName !== keyName);
  }

  releaseAll(): void {
    this.#held = [];
  }

  /** The command to repeat on this tick, if any. */
  tick(): Command | undefined {
    if (this.#held.length === 0 || --this.#ticksLeft > 0) return undefined;
    this.#ticksLeft = this.intervalTicks;
    return this.#held.at(-1)?.command;
  }
}
