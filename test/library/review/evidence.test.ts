import { parseArgsStringToArgv } from 'string-argv';
import { beforeAll, describe, expect, it } from 'vitest';
import type { Review } from '../../../src/index.ts';
import { poultice, scratchFolder } from '../../cli/poultice.ts';

// Each command is run as a review prints it, and must give the review's own figures.

const folder = scratchFolder({
  'lean times.yaml': `ruleset: lean-times
extends: axiom
actions:
  short_rest: { values: { amount: floor(base / 2) } }
  prayer: { roles: [patient], do: raise patient.health by 1d4 }
`,
});

const json = async (command) =>
  JSON.parse((await poultice([...parseArgsStringToArgv(command).slice(1), '--json'], folder())).stdout);

describe('the evidence of a review', { timeout: 120_000 }, () => {
  let review: Review;
  const finding = (kind) => review.findings.find((each) => each.kind === kind && each.evidence);
  beforeAll(async () => {
    review = await json("poultice review 'lean times.yaml'");
  }, 60_000);

  it.each([
    ['an exact figure in play', ({ kind, standardError }) => kind === 'scenario' && !standardError],
    ['a sampled figure in play', ({ kind, standardError }) => kind === 'scenario' && standardError],
    ['a rule tried alone', ({ kind, chart }) => kind === 'action' && chart],
  ])('reproduces %s', async (_, isWanted) => {
    const { evidence, measure, statistic, before, after } = review.changes.find(isWanted);
    const { columns } = await json(evidence.command);
    const figures = columns.map(({ odds }) => odds.measures[measure][statistic === 'mean' ? 'mean' : 'sd']);
    expect(figures).toEqual([expect.closeTo(before, 4), expect.closeTo(after, 4)]);
  });

  it('shows a loophole at work', async () => {
    const { columns } = await json(finding('loophole').evidence.command);
    expect(columns.map(({ odds }) => odds.measures.healed.mean)).toEqual([0, expect.closeTo(24 * 2.5)]);
  });

  it('reproduces the best play', async () => {
    const { text, evidence } = finding('best-play');
    const { shown, against } = await json(evidence.command);
    expect(text).toContain(`from ${shown} to ${against[0].report.shown}`);
  });

  it('fails the example that it names', async () => {
    const { text, evidence } = finding('example');
    const { status, output } = await poultice(parseArgsStringToArgv(evidence.command).slice(1), folder());
    expect(status).toBe(1);
    expect(output).toContain(/“(.*?)”/.exec(text)[1]);
  });
});
