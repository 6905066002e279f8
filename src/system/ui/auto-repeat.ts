/** Repeats a held key on the game's clock, so that the pace is the same on every computer. The latest key wins. */

export interface HeldKeys<Command> {
  held: { source: string; command: Command }[];
  ticksLeft: number;
}

export function noKeysHeld(): HeldKeys<never> {
  return { held: [], ticksLeft: 0 };
}

/** A pace of repetition. The keys that it is applied to are a part of the program's state. */
export class AutoRepeat {
  constructor(
    readonly delayTicks: number,
    readonly intervalTicks: number,
  ) {}

  press<Command>(keys: HeldKeys<Command>, source: string, command: Command): void {
    keys.held = [...keys.held.filter((held) => held.source !== source), { source, command }];
    keys.ticksLeft = this.delayTicks;
  }

  release(keys: HeldKeys<unknown>, source: string): void {
    // An older key that is still down takes over, but only after the full delay.
    if (keys.held.at(-1)?.source === source) keys.ticksLeft = this.delayTicks;
    keys.held = keys.held.filter((held) => held.source !== source);
  }

  /** The key to repeat on this tick, if any. */
  tick<Command>(keys: HeldKeys<Command>): { source: string; command: Command } | undefined {
    if (keys.held.length === 0 || --keys.ticksLeft > 0) return undefined;
    keys.ticksLeft = this.intervalTicks;
    return keys.held.at(-1);
  }
}
