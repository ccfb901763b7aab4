import type { Slot } from '../program.ts';

/** A set of a program's slots, one bit each. */
export class SlotSet {
  private constructor(private readonly words: number[]) {}

  static of(slotCount: number, slots: Iterable<Slot> = []): SlotSet {
    const set = new SlotSet(new Array<number>((slotCount + 31) >> 5).fill(0));
    for (const slot of slots) set.add(slot);
    return set;
  }

  get key(): string {
    return this.words.join();
  }

  copy(): SlotSet {
    return new SlotSet(this.words.slice());
  }

  has(slot: Slot): boolean {
    return (this.words[slot >> 5]! & (1 << slot)) !== 0;
  }

  add(slot: Slot): void {
    this.words[slot >> 5]! |= 1 << slot;
  }

  delete(slot: Slot): void {
    this.words[slot >> 5]! &= ~(1 << slot);
  }

  clear(): void {
    this.words.fill(0);
  }

  become(other: SlotSet): this {
    for (let index = 0; index < this.words.length; index++) this.words[index] = other.words[index]!;
    return this;
  }

  /** Says whether that added any. */
  addAll(other: SlotSet): boolean {
    const { words } = this;
    let added = 0;
    for (let index = 0; index < words.length; index++) {
      added |= other.words[index]! & ~words[index]!;
      words[index]! |= other.words[index]!;
    }
    return added !== 0;
  }

  meets(other: SlotSet): boolean {
    return this.words.some((word, index) => (word & other.words[index]!) !== 0);
  }

  /** Whether it has any of the slots that `visitor` finds in a part of a program. */
  someOf<Part>(visitor: (part: Part, visit: (slot: Slot) => void) => void, part: Part): boolean {
    let found = false;
    visitor(part, (slot) => {
      found ||= this.has(slot);
    });
    return found;
  }

  /** As this set within `region`, and as `outside` beyond it; with no `outside`, every slot there. */
  within(region: SlotSet, outside?: SlotSet): SlotSet {
    return new SlotSet(
      region.words.map((inside, index) => (this.words[index]! & inside) | ((outside?.words[index] ?? -1) & ~inside)),
    );
  }

  list(except?: SlotSet): Slot[] {
    const slots: Slot[] = [];
    for (let index = 0; index < this.words.length; index++) {
      for (let bits = this.words[index]! & ~(except?.words[index] ?? 0); bits !== 0; bits &= bits - 1) {
        slots.push(index * 32 + 31 - Math.clz32(bits & -bits));
      }
    }
    return slots;
  }
}
