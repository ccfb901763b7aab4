import { describe, expect, it } from 'vitest';
import { verdictsOn } from './made-up-rules.ts';

// For a larger run over every game, which prints what was not told as a change:
// REVIEW_RULES=200 SEED=any npx vitest run test/library/review/proof.test.ts
const { REVIEW_RULES, SEED = 'review' } = process.env;
const count = Number(REVIEW_RULES ?? 12);
const games = REVIEW_RULES ? undefined : ['axiom', 'savage-worlds', 'blades-in-the-dark'];

const lines = (verdicts) => verdicts.map(({ as, label }) => `${as}: ${label}`).join('\n');
const isMissed = ({ as }) => as === 'not covered' || as === 'nothing';

describe('made-up house rules', { timeout: 3_600_000 }, () => {
  it('are noticed, or else named as not covered', async () => {
    const verdicts = await verdictsOn('changes', count, SEED, games);
    if (REVIEW_RULES) console.log(lines(verdicts.filter(({ as }) => as !== 'change')));
    expect(verdicts).toHaveLength(count);
    expect(verdicts.filter(({ as }) => as === 'nothing')).toEqual([]);
    // Some can change no play, as when a pool with one place is raised by 2.
    const missed = verdicts.filter(isMissed);
    expect(missed.length, lines(missed)).toBeLessThanOrEqual(Math.ceil(count / 12));
  });

  it('show no change where they restate the game', async () => {
    const verdicts = await verdictsOn('restatements', Math.ceil(count / 5), SEED, games);
    expect(verdicts).toHaveLength(Math.ceil(count / 5));
    expect(verdicts.filter((verdict) => !isMissed(verdict))).toEqual([]);
  });
});
