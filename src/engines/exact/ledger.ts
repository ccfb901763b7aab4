import type { Fault } from '../../core/program.ts';

/** The most chance that ending endless tails may leave out of a whole run. */
export const MOST_CUT_OFF = 1e-12;

export function addTo<Key>(chances: Map<Key, number>, key: Key, chance: number): void {
  chances.set(key, (chances.get(key) ?? 0) + chance);
}

/** What became of the plays that left the program early, and what all of them counted on the way. */
export class Ledger {
  unfinished = 0;
  cutShort = 0;
  cutOff = 0;
  /** The latest moment that any play reached, or tried to. */
  latest = 0;
  faults: Map<Fault, number> | undefined;
  /** By number, with holes. */
  readonly tallies: number[] = [];

  /** The chance of stopping at a fault or being given up. */
  get failed(): number {
    let failed = this.unfinished + this.cutShort;
    for (const chance of this.faults?.values() ?? []) failed += chance;
    return failed;
  }

  cutOffFaultsWithin(most: number): void {
    const chance = [...(this.faults?.values() ?? [])].reduce((sum, each) => sum + each, 0);
    if (chance > most) return;
    this.cutOff += chance;
    this.faults = undefined;
  }

  count(tally: number, amount: number): void {
    this.tallies[tally] = (this.tallies[tally] ?? 0) + amount;
  }

  fail(fault: Fault, chance: number): void {
    this.faults ??= new Map();
    addTo(this.faults, fault, chance);
  }

  include(other: Ledger, times: number): void {
    this.unfinished += other.unfinished * times;
    this.cutOff += other.cutOff * times;
    this.cutShort += other.cutShort * times;
    for (const [fault, chance] of other.faults ?? []) this.fail(fault, chance * times);
    for (const [tally, amount = 0] of other.tallies.entries()) this.count(tally, amount * times);
  }
}
