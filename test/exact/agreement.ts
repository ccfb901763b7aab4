import { expect } from 'vitest';
import { listedDice } from '../../src/core/dice/dice-source.ts';
import type { Program } from '../../src/core/program.ts';
import { exact } from '../../src/engines/exact/exact.ts';
import { run } from '../../src/engines/run/run.ts';
import { enumerate, faultKey, greatestGap } from '../support/enumerate.ts';

/** Holds the exact engine to every way through the interpreter, and says what kind of case that was. */
export function expectAgreement(program: Program, mostWays?: number, explained = () => program) {
  const truth = enumerate(program, mostWays);
  if (!truth) return 'too many ways';
  const result = exact(program);
  if (truth.faults.size > 0) {
    expect(result.kind).toBe('fault');
    expect(result.chance).toBeCloseTo(truth.faults.get(faultKey(result.problem)), 12);
    expect(result.chance).toBeCloseTo(Math.max(...truth.faults.values()), 12);
    const replay = run(explained(), { dice: listedDice(result.faces) });
    expect(faultKey(replay.problem)).toBe(faultKey(result.problem));
    return 'fault';
  }
  expect(result.kind, result.reason).toBe('solved');
  return expectOdds(program, result.outcomes, truth);
}

export function expectOdds(program: Program, outcomes, truth) {
  const { measures, unfinished, tallies } = outcomes;
  expect(unfinished).toBeCloseTo(truth.unfinished, 12);
  for (const [index, chances] of measures.entries()) {
    expect(greatestGap(chances, truth.measures[index]), program.measures[index].name).toBeLessThan(1e-12);
  }
  // The counts of a play that can never end are rounded to whole numbers in one play, and not in the odds.
  for (const [index, mean] of tallies.entries()) {
    expect(Math.abs(mean - truth.tallies[index])).toBeLessThan(unfinished + 1e-9);
  }
  if (unfinished > 0) return 'unfinished';
  return measures.some((chances) => chances.size > 1) ? 'uncertain' : 'certain';
}

export function solved(program: Program) {
  const result = exact(program);
  expect(result.kind, result.reason ?? result.problem?.message).toBe('solved');
  return result;
}

export function meanOf(chances: Map<number, number>) {
  const pairs = [...chances];
  return (
    pairs.reduce((sum, [value, chance]) => sum + value * chance, 0) / pairs.reduce((sum, [, chance]) => sum + chance, 0)
  );
}
