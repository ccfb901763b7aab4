/// <reference path="./seedrandom.d.ts" />
import tychei from 'seedrandom/lib/tychei.js';
import type { DiceSource } from './dice-source.ts';

// The generator must not be linear, as xor128 is: a handful of dice reads enough bits of one number to foretell later
// dice. Users keep seeds, so a change to anything here changes the plays that they stand for.
// Saved tables of version 1 are opened with the same seeding and the same sharing of numbers.

/** One random number is shared by as many dice as have at most this many outcomes between them. */
const OUTCOMES_PER_NUMBER = 8192;

/** The finalizer of MurmurHash3: each bit in flips about half of the bits out. */
function mix(word: number): number {
  let mixed = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return mixed ^ (mixed >>> 16);
}

/** Four words that stand for a seed. */
export function seedKey(seed: string): Int32Array {
  return Int32Array.of(1, 2, 3, 4).map((lane) => {
    let word = mix(lane);
    for (let index = 0; index < seed.length; index++) word = mix(word + mix(seed.charCodeAt(index) * 4 + lane));
    return word;
  });
}

/**
 * Writes the four words of the generator's state for one trial. Each is hashed, so that neighbouring trials are
 * unrelated from their first number, without the twenty steps that the generator's own seeding takes.
 */
export function seedTrial(key: Int32Array, trial: number, state: Int32Array): void {
  const mixed = mix(trial);
  state[0] = mix(key[0]! ^ mixed);
  state[1] = mix(key[1]! ^ mixed);
  state[2] = mix(key[2]! ^ mixed);
  state[3] = mix(key[3]! ^ mixed);
}

/** How many dice of a handful share one random number, as its leading digits in base `sides`. */
export function dicePerNumber(sides: number): number {
  let count = 1;
  for (let outcomes = sides * sides; sides > 1 && outcomes <= OUTCOMES_PER_NUMBER; outcomes *= sides) count++;
  return count;
}

/** Dice from random numbers that are at least 0 and below 1. */
export function diceFrom(random: () => number): DiceSource {
  return {
    face: (sides, firstFace) => firstFace + Math.floor(random() * sides),
    handful(sides, firstFace) {
      const sharing = dicePerNumber(sides);
      let given = 0;
      let digits = 0;
      return () => {
        digits = (given++ % sharing === 0 ? random() : digits % 1) * sides;
        return firstFace + Math.floor(digits);
      };
    },
  };
}

export function trialState(seed: string, trial: number): Int32Array {
  const state = new Int32Array(4);
  seedTrial(seedKey(seed), trial, state);
  return state;
}

/** Each trial has a stream of its own, so any one can be played again without those before it. */
export function seededDice(seed: string, trial = 1): DiceSource {
  const words = trialState(seed, trial);
  return diceFrom(tychei('', { state: { a: words[0]!, b: words[1]!, c: words[2]!, d: words[3]! } }));
}

/** A seed that is short enough to type again. */
export function freshSeed(): string {
  return String(100_000 + Math.floor(Math.random() * 900_000));
}
