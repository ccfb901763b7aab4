import { describe, expect, test } from 'vitest';
import { loadRules, onlyChanged, sheet, sheetMarkdown, sheetText } from '../../src/index.ts';
import { shippedName } from '../../src/language/load/files/files.ts';
import { nodeAt, type Scalar } from '../../src/language/load/yaml/tree.ts';
import { changesOf } from '../../src/library/changes/changes.ts';
import { RuleGraph } from '../../src/library/changes/reach.ts';
import { SHIPPED } from '../../src/library/shipped.generated.ts';

const named = (part) => [...SHIPPED.keys()].filter((path) => path.includes(part)).map(shippedName);
const [GAMES, HOUSE_RULES] = [named('/ruleset.yaml'), named('/house-rules/')];

const entriesOf = ({ sections }) =>
  sections.flatMap(({ entries }) => entries.flatMap((entry) => [entry, ...(entry.inner ?? [])]));
const entryOf = (made, name) => entriesOf(made).find((entry) => entry.name === name);
const lineOf = (made, path) =>
  entriesOf(made)
    .flatMap(({ lines }) => lines)
    .find((line) => line.path.join('.') === path);

const INN = `ruleset: inn
about: Nobody sleeps twice a day.
clock: { round: 6 seconds }
settings:
  night: { default: 8 hours, about: How long sleep takes. }
  strict: false
situation:
  place: { one_of: [camp, inn, road], default: camp }
  tent: { default: false, says: there is a tent / there is no tent }
character:
  stats: { level: 1, vigour: { one_of: [4, 6, 8], default: 6 } }
  pools: { hp: { max: 10, title: hit points } }
  conditions: { bleed: {}, prone: { says: is prone }, fever: { says: has a fever / has no fever } }
party:
  pools: { rations: { max: 9 } }
formulas:
  comfort: { of: [patient], is: 2 + patient.level }
  healing: { of: [patient], is: comfort(patient), about: Two and a level. }
tables:
  fare: { camp: { cost: 0, meal: 1 }, inn: { cost: 5, meal: 3 }, road: { cost: 0, meal: 0 } }
  brew: { of: [skill], rows: { camp: skill, inn: 2, road: 0 } }
limits:
  slept: { uses: 1, per: patient, resets: daily }
actions:
  sleep:
    about: A night is eight hours.
    roles: [patient]
    takes: night
    requires: { shelter: place != road }
    counts_toward: slept
    do: { heal: { do: mend(patient), ruling: It is never more than 22. } }
  nap:
    ruling: There is no limit.
    roles: [patient]
    takes: 1 round
    do: mend(patient)
  mend:
    called_by: rules
    roles: [patient]
    values: { mild: { is: patient.level > 1, says: the case is mild } }
    do: raise patient.hp by healing(patient)
`;

const over = (...rules) => {
  const files = rules.map((text, place) => ({
    path: `r${place}.yaml`,
    text: `ruleset: r${place}\nextends: inn.yaml\n${text}`,
  }));
  const paths = files.map(({ path }) => path);
  return sheet(loadRules('inn.yaml', { files: [{ path: 'inn.yaml', text: INN }, ...files], with: paths }));
};
const said = (key, text) =>
  entryOf(
    over(`actions:\n  try_it:\n    roles: [patient]\n    ${key}: |\n      ${text.replaceAll('\n', '\n      ')}`),
    'try_it',
  ).lines.findLast(({ label }) => label !== 'See').text;

describe('words', () => {
  test.each([
    ['place != camp or tent', 'The place is not camp or there is a tent.'],
    ['place not in (camp, inn)', 'The place is neither camp nor inn.'],
    ['not (place in (camp, inn) and tent)', 'The place is neither camp nor inn or there is no tent.'],
    ['tent and (patient.prone or patient.fever)', 'There is a tent, and the patient either is prone or has a fever.'],
    [
      '(tent and patient.prone) or patient.fever',
      'Both there is a tent and the patient is prone, or the patient has a fever.',
    ],
    ['not patient.level < 3', "The patient's level is at least 3."],
    ['patient.bleed and not patient.prone', 'The patient has the bleed condition and is not prone.'],
    ['patient.level in 2..4', "The patient's level is from 2 to 4."],
    ['party.rations >= 2', 'The party has at least 2 rations.'],
    ['tent or strict', 'There is a tent.'],
  ])('the test %s', (text, words) => expect(said('requires', text)).toBe(words));

  test.each([
    ['(patient.level) minutes', "as many minutes as the patient's level"],
    [
      '(if tent then night * 50% else night) * 2',
      'X × 2, where X is 8 hours × 50% if there is a tent; otherwise 8 hours',
    ],
    ['(5 - (patient.level - 1)) * 1 hour', "(5 − (the patient's level − 1)) × 1 hour"],
  ])('the time %s', (text, words) => expect(said('takes', text)).toBe(words));

  test.each([
    ['raise patient.hp by 4d6kh3', "Raise the patient's hit points by 4d6 (keep the highest 3)."],
    [
      'raise patient.hp by maximised(2d4 + 2)',
      "Raise the patient's hit points by 2d4 + 2, taking each die at its highest.",
    ],
    [
      'raise patient.hp by count(3d6 >= 5)',
      "Raise the patient's hit points by 3d6, counting each die that is at least 5.",
    ],
    [
      'raise patient.hp by brew(place, 3)',
      "Raise the patient's hit points by the brew for the place, with 3 as the skill.",
    ],
    [
      'for a in everyone do for b in everyone where b.level < a.level do raise b.hp by 1',
      "For each character:\n  For each other character where the other character's level is below the character's level: raise the other character's hit points by 1.",
    ],
    [
      'let first = try mend(patient)\nif first.mild then apply bleed to patient',
      'Carry out Mend for the patient, if that is allowed; this is the first.\nIf the case is mild in the first, the patient gains the bleed condition.',
    ],
    ['raise patient.hp by fare(place).meal', "Raise the patient's hit points by the meal in the fare for the place."],
    [
      'remove fever from patient\napply bleed to patient',
      'The patient no longer has a fever.\nThe patient gains the bleed condition.',
    ],
    [
      'choose\n  option eat if party.rations > 0 then lower party.rations by 1\n  option go_hungry\nend',
      "Choose one of these:\n  “Eat”, open if the party has some rations: lower the party's rations by 1.\n  “Go hungry”: nothing happens.",
    ],
  ])('the step %s', (text, words) => expect(said('do', text)).toBe(words));

  test("a trigger on the party's pool", () => {
    const made = over('triggers: { hunger: { falls: party.rations, do: lower self.hp by 1 } }');
    expect(entryOf(made, 'hunger').lines[0].text).toBe("there is a fall in the party's rations");
  });

  test('an inner action stands within its first caller, and the others point to it', () => {
    const made = over();
    expect(made.sections[0].entries.map(({ name, inner }) => [name, inner?.map((each) => each.name)])).toEqual([
      ['sleep', ['mend']],
      ['nap', undefined],
    ]);
    expect(entryOf(made, 'nap').lines.at(-1)).toMatchObject({ label: 'See', text: 'Mend, under Sleep' });
  });
});

describe('changes', () => {
  test('a setting marks the action that uses it, and sets its prose apart', () => {
    const made = over('settings: { night: 16 hours }');
    expect(entryOf(made, 'sleep')).toMatchObject({ change: { by: ['r0'] }, outdated: ['A night is eight hours.'] });
    expect(entryOf(made, 'sleep').about).toBeUndefined();
    expect(lineOf(made, 'actions.sleep.takes')).toMatchObject({ text: '16 hours', change: { was: '8 hours' } });
    expect(entryOf(made, 'nap')).toMatchObject({ change: undefined, ruling: 'There is no limit.' });
    expect(sheetText(made)).toContain('Written before the changes, and may not hold: Nobody sleeps twice a day.');
  });

  test('a new limit sets apart the ruling that denied it, unless the house rule gives its own', () => {
    expect(sheetText(over('actions: { nap: { counts_toward: slept } }'))).toContain(
      'Written before the change, and may not hold: There is no limit.',
    );
    const nap = entryOf(over('actions: { nap: { counts_toward: slept, ruling: Once. } }'), 'nap');
    expect([nap.ruling, nap.outdated]).toEqual(['Once.', undefined]);
  });

  test("a house rule's own prose is set apart once a later one changes its subject", () => {
    const made = over(
      'about: Long naps.\nactions: { nap: { takes: 1 hour, ruling: An hour. } }',
      'actions: { nap: { takes: base * 2 } }',
    );
    expect(entryOf(made, 'nap').outdated).toEqual(['An hour.']);
    expect(made.layers.map(({ isOutdated }) => isOutdated)).toEqual([true, true, false]);
  });

  test('a formula marks all that leads to it, with what it was, and "only what is changed" keeps them', () => {
    const made = onlyChanged(over('formulas: { comfort: 30 + patient.level }'));
    expect(entriesOf(made).map(({ name }) => name)).toEqual(['sleep', 'mend', 'nap', 'comfort', 'healing']);
    expect(lineOf(made, 'actions.sleep.do.heal')).toMatchObject({
      outdated: ['It is never more than 22.'],
      change: { through: ["Comfort is now “30 + the patient's level”; it was “2 + the patient's level”."] },
    });
    expect(sheetMarkdown(made)).not.toContain('Rations');
  });

  test.each([
    ['limits: { slept: { uses: 2 } }', 'actions.sleep.counts_toward.slept'],
    ['clock: { day_starts: "06:00" }', 'actions.sleep.counts_toward.slept'],
    ['clock: { round: 1 minute }', 'actions.nap.takes'],
  ])('%s reaches %s', (rule, path) => expect(lineOf(onlyChanged(over(rule)), path).change.by).toEqual(['r0']));

  test('prose elsewhere that gives a figure is set apart once the rule that it speaks of has another', () => {
    const exhausted = (rule) =>
      entryOf(
        sheet(loadRules({ path: 'r.yaml', text: `ruleset: r\nextends: dnd-5e\ntriggers: { worn_out: ${rule} }` })),
        'exhaustion',
      );
    expect(exhausted('{ when: self.exhaustion == 5 }').outdated).toEqual([expect.stringContaining('6 kills')]);
    expect(exhausted('{ if: self.hp > 0 }').about).toContain('6 kills');
  });

  test('an action that joins a limit marks the others that share it', () => {
    const made = onlyChanged(over('actions: { nap: { counts_toward: slept } }'));
    expect(lineOf(made, 'actions.sleep.counts_toward.slept')).toMatchObject({
      text: expect.stringContaining('shared with Nap'),
      change: { was: expect.not.stringContaining('Nap') },
    });
  });

  test('what is taken away is told in words', () => {
    const made = over('actions: { sleep: { requires: { shelter: null } } }');
    expect(made.removed).toMatchObject([
      { what: 'actions.sleep.requires.shelter', text: 'Sleep (needs): The place is not road.' },
    ]);
    expect(entryOf(onlyChanged(made), 'sleep')).toBeDefined();
  });

  test('an edited copy is marked against its original in the same way', () => {
    const [original, copy] = [INN, INN.replace('default: 8 hours', 'default: 9 hours')].map((text) =>
      loadRules({ path: 'inn.yaml', text }),
    );
    const made = sheet(copy, { original });
    expect(entriesOf(onlyChanged(made)).map(({ name }) => name)).toEqual(['sleep', 'mend', 'night']);
    expect(entryOf(made, 'sleep')).toMatchObject({
      change: { by: ['your copy'] },
      outdated: ['A night is eight hours.'],
    });
  });
});

test.each([...GAMES, ...HOUSE_RULES])('the sheet of %s has no code, and each figure knows its place', (name) => {
  const rules = loadRules(name);
  const made = sheet(rules);
  expect(
    sheetText(made).match(/.*(\w_\w|[`[\]{}=<]|\w\(|(patient|healer|self|actions)\.[a-z]|undefined).*/g),
  ).toBeNull();
  for (const { text, spans } of entriesOf(made).flatMap(({ lines }) => lines)) {
    expect(spans.map((span) => span.text).join('')).toBe(text);
    for (const { text: shown, value } of spans.filter((span) => span.value)) {
      let scalar = nodeAt(rules.checked.document.merged, value.path) as Scalar;
      while (scalar.text !== value.written) scalar = scalar.base;
      const written = value.written.slice(value.start, value.end);
      if (value.kind === 'number')
        expect(written).toBe({ some: '0', no: '0', half: '2' }[shown.toLowerCase()] ?? shown);
      if (value.kind === 'duration') expect(written.replace(/s$/, '')).toBe(shown.replace(/s$/, ''));
      if (value.kind === 'dice') expect(written).toMatch(/^\d*d[\d%F]\S*$/);
    }
  }
});

test.each(HOUSE_RULES)('each action that %s writes to is marked, and nothing that it cannot reach', (name) => {
  const { checked } = loadRules(name);
  const changes = checked.document.layers.slice(1).flatMap(changesOf);
  const made = sheet(loadRules(name));
  const marked = entriesOf(made)
    .filter(({ path, change }) => path[0] === 'actions' && change)
    .map((entry) => entry.name);
  const written = changes
    .filter(({ path }) => path[0] === 'actions' && checked.document.actions.has(path[1]))
    .map(({ path }) => path[1]);
  expect(marked).toEqual(expect.arrayContaining(written));
  const reached = RuleGraph.of(checked).reachedBy(changes).actions;
  const hasOwnProse = (action) => checked.document.actions.get(action).changedAt.length > 0;
  const hasNewSharers = (action) =>
    entryOf(made, action).lines.some(({ kind, change }) => kind === 'limit' && change?.was);
  expect(
    marked.filter((action) => !reached.includes(action) && !hasOwnProse(action) && !hasNewSharers(action)),
  ).toEqual([]);
});
