import { describe, expect, it } from 'vitest';
import { compare, openProject, review, reviewLines, reviewText, withOriginal } from '../../../src/index.ts';

const CAMP = `ruleset: camp
character:
  stats:
    level: { default: 1, min: 1, max: 10 }
  pools:
    hp: { max: 20 + level }
    herbs: { max: 3 }
limits:
  slept: { uses: 1, per: patient, resets: daily }
actions:
  chew:
    roles: [patient]
    takes: 1 minute
    requires: { any_left: patient.herbs > 0 }
    values: { amount: 2d4 }
    do:
      spend: lower patient.herbs by 1
      heal: raise patient.hp by amount
  sleep:
    roles: [patient]
    takes: 8 hours
    counts_toward: slept
    values: { amount: 4 }
    do: raise patient.hp by amount
---
scenario: Back to full
parameters: { level: { default: 1, min: 1, max: 10 } }
across: { level: 1..10 }
characters: { ana: { level: level, hp: max - 12 } }
play: |
  repeat until ana.hp.missing == 0
    sleep(ana)
    wait until next day
  end
measure: { time: elapsed }
targets: { brisk: mean(time) <= 3 days }
---
scenario: A night heals 4
characters: { ana: { hp: 1 } }
play: |
  sleep(ana)
  expect ana.hp == 5
`;

const rule = (text, name = 'rule') => ({ path: `${name}.yaml`, text: `ruleset: ${name}\nextends: camp.yaml\n${text}` });
const amount = (action, text, name = 'rule') =>
  rule(`actions:\n  ${action}:\n    values:\n      amount: ${text}`, name);

async function reviewed(...rules) {
  const project = openProject([{ path: 'camp.yaml', text: CAMP }, ...rules]);
  const result = await review(
    project,
    rules.map(({ path }) => path),
  );
  const found = (kind) => result.findings.filter((finding) => finding.kind === kind).map(({ text }) => text);
  return { ...result, project, found };
}

describe('a review', () => {
  it('says what changes, for whom, and which targets and examples it upsets', async () => {
    const { changes, found, verdict } = await reviewed(amount('sleep', 'if patient.level <= 3 then 2 else base'));
    const time = changes.find(({ scenario }) => scenario === 'Back to full');
    expect(time).toMatchObject({ measure: 'time', at: { level: 1 }, before: 3 * 86400, after: 6 * 86400 });
    expect(time.forWhom).toBe('Only up to level 3.');
    expect(changes.find(({ scenario }) => scenario === 'sleep')).toMatchObject({ before: 4, after: 2 });
    expect(changes.map(({ size }) => size)).toEqual(changes.map(({ size }) => size).sort((a, b) => b - a));
    expect(found('target')).toEqual([
      expect.stringMatching(/“brisk”.* is missed at level 1, 2 and 3.*the game meets it/),
    ]);
    expect(found('example')).toEqual([expect.stringContaining('A night heals 4')]);
    expect(verdict).toMatch(/^It misses the target “brisk”.*from 3 days to 6 days, and does so only up to level 3/);
  });

  it('gives evidence from which compare finds the same figures', async () => {
    const { changes, project } = await reviewed(amount('sleep', '1d4'));
    expect(new Set(changes.map(({ kind }) => kind))).toEqual(new Set(['scenario', 'action']));
    for (const { evidence, statistic, measure, before, after } of changes) {
      const { scenario: path, text, number, set } = evidence;
      const loaded = project.loadScenario(text ? { path, text } : path, { with: evidence.with, scenario: number, set });
      const { columns } = await compare(withOriginal(loaded));
      const [was, is] = columns.map(({ odds }) => odds.measures[measure][statistic === 'mean' ? 'mean' : 'sd']);
      expect(was).toBeCloseTo(before, 6);
      expect(is).toBeCloseTo(after, 6);
    }
  });

  it('tells of a swing that changes about the same mean', async () => {
    const { changes } = await reviewed(amount('chew', '5'));
    expect(changes[0]).toMatchObject({ statistic: 'spread', before: expect.closeTo(Math.sqrt(2.5)), after: 0 });
  });

  it.each(['2d4', 'base', '1d4 + 1d4', '10 - 2d4'])('finds no change in %s for 2d4', async (text) => {
    const { changes, verdict } = await reviewed(amount('chew', text));
    expect(changes).toEqual([]);
    expect(verdict).toMatch(/^No change/);
  });

  it('finds healing that has become free, and only that', async () => {
    const free = await reviewed(rule('actions:\n  chew:\n    do:\n      spend: null'));
    expect(free.found('loophole')).toEqual([expect.stringMatching(/^Chew restores hp without limit/)]);
    expect((await reviewed(amount('chew', '3d4'))).found('loophole')).toEqual([]);
  });

  it('finds a limit that differs only for one who starts late', async () => {
    const { changes } = await reviewed(rule('limits:\n  slept: { resets: 24 hours after start }'));
    expect(changes.find(({ scenario }) => scenario === 'sleep').label).toContain('is allowed');
  });

  it('names a part that nothing reaches, and does not call it no change', async () => {
    const { found, verdict } = await reviewed(
      rule('triggers:\n  never:\n    when: self.hp > 500\n    do: lower self.hp by 1'),
    );
    expect(found('not-covered')).toEqual(['No made-up case reached the trigger `never`.']);
    expect(verdict).toContain('does not show that there is none');
  });

  it('takes an option that only the house rule offers, and says that no scenario does', async () => {
    const step = 'choose\n  option plain\n  option tea then raise patient.hp by 3\nend';
    const { changes, found } = await reviewed(
      rule(`actions:\n  sleep:\n    do:\n      brew:\n        after: do\n        do: ${JSON.stringify(step)}`),
    );
    expect(changes[0]).toMatchObject({ where: expect.stringContaining('“tea” is chosen'), before: 4, after: 7 });
    expect(found('not-covered')).toEqual([expect.stringMatching(/^No scenario chooses “tea”/)]);
  });

  it('changes the situation, also during an action', async () => {
    const { changes } = await reviewed(
      rule('situation: { storm: false }\nactions:\n  sleep:\n    while: { calm: not storm }'),
    );
    expect(changes.map(({ text }) => text)).toEqual(
      expect.arrayContaining([
        'Sleep, when “storm” is on: allowed → refused. The house rule requires “calm”.',
        expect.stringMatching(/^Sleep with a change of scene \(“storm” is on\) .* into it, with hp 1: hp gained 4 → 0/),
      ]),
    );
  });

  it('says that an action has stopped healing', async () => {
    const { found } = await reviewed(amount('chew', '0'));
    expect(found('best-play')).toEqual([expect.stringMatching(/^Chew no longer restores hp/)]);
  });

  it('finds free healing in a game that keeps a list of wounds', async () => {
    const text = `ruleset: dressing\nextends: savage-worlds\nactions:\n  dress:\n    roles: [patient]\n    do: if 1d6 > 3 then remove wounds from patient`;
    const { verdict } = await review(openProject(), { path: 'dressing.yaml', text }, { alone: true });
    expect(verdict).toMatch(/^It opens a loophole: Dress heals Wounds without limit/);
  });

  it('gives healing in full, on a patient who has room for it', async () => {
    const { changes } = await review(openProject(), 'dnd-5e/maximised-potions', { alone: true });
    expect(changes[0]).toMatchObject({ before: expect.closeTo(7), after: 10 });
  });

  it.each([
    ['gurps', 'damage: { inputs: { amount: { min: 2 } } }', /^Damage \(amount 1\): allowed → refused/],
    ['dnd-5e', 'mass_cure_wounds: { requires: { targets: null } }', /for a group of 7\).*: refused → allowed/],
  ])('gives an action what only one side allows, in %s', async (game, action, line) => {
    const text = `ruleset: other\nextends: ${game}\nactions:\n  ${action}`;
    const { changes } = await review(openProject(), { path: 'other.yaml', text }, { alone: true });
    expect(changes[0].text).toMatch(line);
  });

  it('says that a bound has moved', async () => {
    const { verdict } = await reviewed(rule('character:\n  stats:\n    level: { max: 12 }'));
    expect(verdict).toMatch(/^It moves the most that “level” may be from 10 to 12\./);
  });

  it('reports a bound that the usual character breaks', async () => {
    const { found } = await reviewed(rule('character:\n  stats:\n    level: { min: 2 }'));
    expect(found('fault')).toEqual([expect.stringContaining('must be at least 2')]);
  });

  it('finds a play that stops with an error', async () => {
    const { found } = await reviewed(amount('chew', 'floor(8 / (patient.herbs - 2))'));
    expect(found('fault')).toEqual([expect.stringMatching(/^Chew.* can stop with an error.*divides by zero/)]);
  });

  it('says where stacked rules meet', async () => {
    const stack = await reviewed(amount('sleep', 'base + 2', 'more'), amount('sleep', 'base * 2', 'double'));
    expect(stack.found('interaction').join(' ')).toMatch(
      /both change the value `amount` of `sleep`\..*sum of their parts/,
    );
    const lost = await reviewed(amount('sleep', '6', 'more'), amount('sleep', '2', 'less'));
    expect(lost.found('interaction')[0]).toContain('`less` has the last word');
  });

  it('streams, says the same when asked again, and can be cancelled', async () => {
    const { project, found, ...first } = await reviewed(amount('sleep', '3'));
    const updates = [];
    expect(await review(project, 'rule.yaml', { onUpdate: (update) => updates.push(update) })).toEqual(first);
    expect(updates.some(({ done, changes }) => !done && changes.length > 0)).toBe(true);
    expect(reviewText(first)).toContain(reviewLines(first)[0].text);
    const control = new AbortController();
    const onUpdate = () => control.abort(new Error('enough'));
    await expect(review(project, 'rule.yaml', { signal: control.signal, onUpdate })).rejects.toThrow('enough');
  });

  it('refuses a whole game', async () => {
    await expect(review(openProject(), 'axiom')).rejects.toThrow('is a game');
  });
});
