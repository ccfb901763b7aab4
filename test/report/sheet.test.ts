import { describe, expect, test } from 'vitest';
import { check, loadRules, loadScenario, loadScenarios, run } from '../../src/index.ts';
import { shippedName } from '../../src/language/load/files/files.ts';
import { SHIPPED } from '../../src/library/shipped.generated.ts';
import { starterHouseRule, starterScenario } from '../../src/library/writing/starter.ts';
import { rulesYaml } from '../../src/report/sheet/rules-yaml.ts';
import { rulesSheet } from '../../src/report/sheet/sheet.ts';
import { sheetMarkdown, sheetText } from '../../src/report/sheet/sheet-text.ts';

const pathsWith = (part: string) => [...SHIPPED.keys()].filter((path) => path.includes(part));
const GAMES = pathsWith('/ruleset.yaml').map(shippedName);

const CAMP = `ruleset: camp
title: Camp
clock: { round: 6 seconds, day_starts: "06:00" }
settings:
  difficulty: { default: 12, min: 1, about: The number to reach. }
character:
  stats: { skill: 0 }
  pools:
    hp: { title: Health, max: 10 }
  conditions: { bleeding: {}, fever: { levels: 3 } }
tables:
  quality: { ..9: 0, 10..19: 1, 20..: 2 }
limits:
  bandaged: { uses: 1, per: patient, resets: 1 hour after start }
actions:
  bandage:
    roles: [healer, patient]
    inputs:
      bonus: { default: 0, max: 4 }
    takes: { is: 10 minutes, ruling: The text gives no time. }
    requires:
      hurt: patient.hp.missing > 0
      steady: not healer.fever
    counts_toward: { bandaged: check >= difficulty }
    values:
      check: { is: 1d20 + healer.skill + bonus, ruling: A 20 is nothing special. }
      amount: quality(check) + 1d4
    do:
      heal: |
        let gain = amount
        if check >= difficulty then
          raise patient.hp by gain
          remove bleeding from patient
        else if check == 1 then
          apply fever to patient at level 1 for 1 day
        end
triggers:
  blood_loss: { every: 5 minutes, while: self.bleeding, do: lower self.hp by 1 }
`;

const KIND = `ruleset: kind
extends: camp
about: <script>*Much* [kinder](http://example.com)</script>
settings: { difficulty: base - 2 }
actions:
  bandage:
    requires: { steady: null }
    values: { amount: 2 * base }
    do:
      heal: |
        base
        if patient.bleeding then base
        let gain = 1
        raise healer.hp by gain
      comfort: { before: heal, do: remove fever from patient }
`;

const files = [
  { path: 'camp.yaml', text: CAMP },
  { path: 'kind.yaml', text: KIND },
];
const kind = loadRules('kind.yaml', { files }).checked.document;

describe('the sheet', () => {
  test('as text', () => expect(sheetText(rulesSheet(kind))).toMatchFileSnapshot('sheet.txt'));
  test('as Markdown', () => expect(sheetMarkdown(rulesSheet(kind))).toMatchFileSnapshot('sheet.markdown.txt'));

  test.each(GAMES)('of %s has each of its rulings', (game) => {
    const rules = loadRules(game);
    const rulings = sheetText(rulesSheet(rules.checked.document)).match(/Ruling:/g) ?? [];
    expect(rulings.length).toBe(rulesYaml(rules).match(/\bruling:/g)?.length ?? 0);
  });
});

test('a starter house rule changes an action that the scenario in hand takes', () => {
  const scenario = loadScenario({
    path: 's.yaml',
    text: 'scenario: S\nrules: axiom\ncharacters: { ana: {} }\nplay: long_rest(ana)',
  });
  expect(starterHouseRule('mine', 'axiom', scenario.rules, scenario)).toContain(
    '  long_rest:\n    values:\n      amount: base + 2',
  );
});

describe('merged rules as YAML', () => {
  function playsOf(scenarios: string, rules: string, more: { path: string; text: string }[]) {
    const text = scenarios.replace(/^rules: .*/gm, `rules: ${rules}`);
    return loadScenarios({ path: 'scenarios.yaml', text }, { files: more }).map((scenario) => {
      const { ending, elapsed, characters, measures } = run(scenario, { seed: 'same' });
      return { ending, elapsed, characters, measures };
    });
  }

  test('write `base` out, with its brackets and its own names', () => {
    const text = rulesYaml({ checked: { document: kind } });
    expect(text).toContain('ruling: The text gives no time.');
    expect(text).toContain('amount: 2 * (quality(check) + 1d4)');
    const scenario =
      'scenario: S\nrules: x\ncharacters: { ana: { hp: 1, bleeding: true }, doc: { skill: 9, hp: 1 } }\nplay: bandage(doc, ana)';
    expect(playsOf(scenario, 'merged.yaml', [{ path: 'merged.yaml', text }])).toEqual(
      playsOf(scenario, 'kind.yaml', files),
    );
  });

  test.each(pathsWith('/house-rules/').map(shippedName))('%s plays the same', (name) => {
    const merged = { path: 'merged.yaml', text: rulesYaml(loadRules(name)) };
    const namesIt = new RegExp(`^rules: .*${name}\\]?$`, 'm');
    const own = pathsWith('/scenarios/')
      .flatMap((path) => SHIPPED.get(path)!.split(/^---\n/m))
      .filter((text) => namesIt.test(text) && !/^rules: .*,.*,/m.test(text));
    const scenarios = [starterScenario(name, loadRules(name)), ...own].join('---\n');
    expect(playsOf(scenarios, merged.path, [merged])).toEqual(playsOf(scenarios, name, []));
    expect(rulesYaml(loadRules(merged))).toBe(merged.text);
  });
});

test.each([...GAMES, ...pathsWith('/house-rules/').map(shippedName)])(
  'the starter files for %s run at once',
  (name) => {
    const rules = loadRules(name);
    const files = [
      { path: 'mine.yaml', text: starterHouseRule('mine', name, rules) },
      { path: 'try.yaml', text: starterScenario('mine.yaml', rules) },
    ];
    expect(check(files).diagnostics).toEqual([]);
    expect(run(loadScenario('try.yaml', { files }), { seed: 1 }).ending).toBe('finished');
  },
);
