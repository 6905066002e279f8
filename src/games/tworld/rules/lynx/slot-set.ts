/** A set of slot numbers that is quick to walk downwards, also while it changes. Slot 0 is always in it. */
export class SlotSet {
  /** For each slot, and for one past the highest, the nearest member below it. */
  private readonly nearestBelow: number[];

  constructor(nearestBelow = [0, 0]) {
    this.nearestBelow = nearestBelow;
  }

  copy(): SlotSet {
    return new SlotSet([...this.nearestBelow]);
  }

  /** Adds a slot. One that has never been a member must be one above the highest that has. */
  add(slot: number): void {
    const { nearestBelow } = this;
    if (slot + 1 === nearestBelow.length) nearestBelow.push(slot);
    for (let above = slot + 1; above < nearestBelow.length && nearestBelow[above] < slot; above++) {
      nearestBelow[above] = slot;
    }
  }

  delete(slot: number): void {
    const { nearestBelow } = this;
    for (let above = slot + 1; above < nearestBelow.length && nearestBelow[above] === slot; above++) {
      nearestBelow[above] = nearestBelow[slot];
    }
  }

  below(slot: number): number {
    return this.nearestBelow[slot];
  }
}
