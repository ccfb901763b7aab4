/// <reference path="../../core/dice/seedrandom.d.ts" />
import xor128 from 'seedrandom/lib/xor128.js';
import { type DiceSource, handfulFrom } from '../../core/dice/dice-source.ts';
import { diceFrom, trialState } from '../../core/dice/seeds.ts';
import type { Faces } from '../types.ts';
import { dieName } from './saved-steps.ts';

/**
 * Gives a step the faces that it has on record, and records any more that it rolls. Faces are kept by kind of die,
 * so that rules which come to roll another die, or the same in another order, leave the rest as they fell.
 */
export class StepDice implements DiceSource {
  /** Every face that was used, in order. */
  readonly used: number[] = [];
  private readonly faces: Map<string, { readonly all: number[]; used: number }>;
  private more: DiceSource | undefined;

  constructor(
    record: Faces,
    private readonly newDice: () => DiceSource,
  ) {
    this.faces = new Map(Object.entries(record).map(([name, all]) => [name, { all: [...all], used: 0 }]));
  }

  /** A face that is no longer used stays, for the day that an edit is taken back. */
  get record(): Faces {
    return Object.freeze(Object.fromEntries([...this.faces].map(([name, { all }]) => [name, Object.freeze([...all])])));
  }

  face(sides: number, firstFace: number): number {
    return this.next(dieName(sides, firstFace), (source) => source.face(sides, firstFace));
  }

  handful(sides: number, firstFace: number): () => number {
    let rest: (() => number) | undefined;
    return () =>
      this.next(dieName(sides, firstFace), (source) => {
        rest ??= handfulFrom(source, sides, firstFace);
        return rest();
      });
  }

  private next(name: string, roll: (source: DiceSource) => number): number {
    const faces = this.faces.get(name) ?? { all: [], used: 0 };
    this.faces.set(name, faces);
    if (faces.used === faces.all.length) {
      this.more ??= this.newDice();
      faces.all.push(roll(this.more));
    }
    const face = faces.all[faces.used++]!;
    this.used.push(face);
    return face;
  }
}

/**
 * A save of version 1 held a seed and no faces, and this one stream served the whole table. Its generator is used for
 * nothing else, as its dice are not independent.
 */
export function diceOfVersion1(seed: string): DiceSource {
  const words = trialState(seed, 1);
  return diceFrom(xor128('', { state: { x: words[0]!, y: words[1]!, z: words[2]!, w: words[3]! } }));
}
