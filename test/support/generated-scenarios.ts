import fc from 'fast-check';
import { loadScenario } from '../../src/library/project/load.ts';

// Small rulesets with a scenario each, as the text of one file. Their dice are few and small, so that every way
// through most of them can be played. All pass the checker; some stop at a fault, or never finish.

const oneOf = (...texts: string[]) => fc.constantFrom(...texts);

/** A template whose holes are filled at random. */
function text(words: TemplateStringsArray, ...holes: (string | fc.Arbitrary<unknown>)[]) {
  const parts = holes.map((hole) => (typeof hole === 'string' ? fc.constant(hole) : hole));
  return fc.tuple(...parts).map((values) => String.raw({ raw: words }, ...values));
}

const maybe = (part: fc.Arbitrary<string>) => fc.oneof(fc.constant(''), part);
const lines = (line: fc.Arbitrary<string>, minLength: number, maxLength: number) =>
  fc.array(line, { minLength, maxLength }).map((all) => all.join('\n'));
const indented = (block: fc.Arbitrary<string>, spaces: number) =>
  block.map((all) => all.replace(/^/gm, ' '.repeat(spaces)));

const duration = oneOf('1 hour', '2 hours', '5 hours', '8 hours', '1 day');
const amountFor = (who: string) =>
  oneOf('1', '2', '1d2', '1d3', '2d2kh1', 'count(2d2 >= 2)', 'reroll(1d2 == 1)', `${who}.grit`, `(${who}.kit mod 2)d2`);
const testOf = (who: string) =>
  oneOf(
    `${who}.hp < 3`,
    `${who}.hp.missing > 0`,
    `${who}.kit > 0`,
    `${who}.ill`,
    `not ${who}.dazed`,
    `size(${who}.wounds) > 0`,
    'place == camp',
  );

function changeTo(who: string) {
  const amount = amountFor(who);
  const change = fc.oneof(
    text`raise ${who}.hp by ${amount}`,
    text`lower ${who}.hp by ${amount}`,
    text`${oneOf('raise', 'lower')} ${who}.${oneOf('kit', 'ill.level')} by 1`,
    text`apply ${oneOf('dazed', 'ill')} to ${who}${oneOf('', ' for 3 hours', ' for 1d2 hours')}`,
    text`remove ${oneOf('dazed', 'ill')} from ${who}`,
    text`if size(${who}.wounds) < 3 then add wounds to ${who} with depth = ${amount}${oneOf('', ' for 4 hours')}`,
    text`for w in ${who}.wounds\n  lower w.depth by 1\n  if w.depth == 0 then remove w\nend`,
  );
  return fc.oneof(change, change, text`if ${testOf(who)} then\n${indented(change, 2)}\nend`);
}

const changes = (who: string, spaces: number) => indented(lines(changeTo(who), 1, 2), spaces);

const trigger = fc.oneof(
  text`    when: self.hp <= ${oneOf('0', '2')}`,
  text`    every: ${oneOf('5 hours', '12 hours')}\n    while: ${testOf('self')}`,
  text`    at: new day`,
  text`    expires: ${oneOf('dazed', 'ill', 'wounds')}`,
  text`    ${oneOf('rises', 'falls')}: kit\n    if: self.hp > 1`,
);

const rules = text`ruleset: generated
situation:
  place: { one_of: [camp, road], default: road }
character:
  stats:
    grit: 1
  pools:
    hp:
      max: ${oneOf('5', '5 - ill.level', '6 - size(wounds)')}
    kit: { max: 2, start: 1 }
  conditions:
    dazed: {}
    ill: { levels: 2 }
  lists:
    wounds:
      most: 3
      fields: { depth: 1 }
limits:
  tended:
    uses: ${oneOf('1', '2')}
    per: patient
    resets: ${oneOf('daily', '3 hours after start', '2 hours after end', 'after rest', 'never')}
actions:
  hurt:
    roles: [patient]
    inputs:
      amount: { type: number }
    do:
      wound: lower patient.hp by amount
      more: |
${changes('patient', 8)}
  tend:
    roles: [healer, patient]
    takes: ${oneOf('1 hour', '0 seconds', '(1 + patient.ill.level) hours', '1d2 hours')}
${maybe(text`    requires:\n      able: ${testOf('healer')}`)}
${maybe(text`    while:\n      calm: ${testOf('patient')}`)}
    counts_toward:
      tended: ${oneOf('true', 'passed')}
    values:
      passed: 1d2 + healer.kit >= ${oneOf('2', '3')}
      amount: ${amountFor('patient')}
${maybe(fc.constant('    start:\n      pay: lower healer.kit by 1'))}
    do:
      heal: if passed then raise patient.hp by amount
  rest:
    roles: [patient]
    takes: ${duration}
    while:
      undisturbed: ${oneOf('patient.hp > 0', 'place == road', 'not patient.dazed')}
    do:
      heal: raise patient.hp by ${amountFor('patient')}
      more: |
${changes('patient', 8)}
    interrupted:
      some: if spent >= 2 hours then raise patient.hp by 1
triggers:
  one:
${trigger}
    do: |
${changes('self', 6)}
${maybe(text`  two:\n${trigger}\n    do: |\n${changes('self', 6)}`)}
${maybe(text`  three:\n    after: tend\n    if: not passed\n    do: |\n${changes('healer', 6)}`)}
`;

const who = oneOf('ana', 'bo');
const call = fc.oneof(text`tend(${who}, ${who})`, text`rest(${who})`);
const test = fc.oneof(
  testOf('ana'),
  testOf('bo'),
  oneOf('can tend(bo, ana)', 'used(tended, ana) == 0', 'elapsed < 6 hours', 'ana.hp < bo.hp'),
);

const simpleStatement = fc.oneof(
  { weight: 4, arbitrary: text`${oneOf('try ', 'try ', '')}${call}` },
  { weight: 2, arbitrary: text`hurt(${oneOf('ana', 'bo', 'everyone')}, ${amountFor('ana')})` },
  {
    weight: 2,
    arbitrary: text`wait ${fc.oneof(duration, oneOf('1d2 hours', 'until next day', 'until "12:00"', 'until not bo.dazed', 'until ana.hp != 3'))}`,
  },
  text`${oneOf('', 'try ', 'try ')}${call} interrupted after ${duration}`,
  fc.oneof(changeTo('ana'), changeTo('bo')),
  text`${oneOf('try rest(everyone)', 'set place to camp', 'set place to road')}`,
  text`together\n  try rest(ana)\n  try tend(bo, ${who})\n  after ${duration} do ${oneOf('set place to camp', 'hurt(ana, 1d2)')}\nend`,
  text`choose\n  ${call}\n  ${call}\n  wait 1 hour\nend`,
);

const block = indented(lines(simpleStatement, 1, 2), 2);
const statement = fc.oneof(
  { weight: 6, arbitrary: simpleStatement },
  { weight: 2, arbitrary: text`if ${test} then\n${block}\nelse\n${block}\nend` },
  text`repeat ${oneOf('2', '1d2')} times\n${block}\nend`,
  text`repeat while ${test}\n${block}\n  wait 8 hours\nend`,
  text`for c in everyone\n${indented(changeTo('c'), 2)}\nend`,
);

const cast = text`characters:
  ana: { hp: ${fc.integer({ min: 1, max: 4 })}, grit: 2 }
  bo: { hp: ${fc.integer({ min: 2, max: 4 })}, kit: ${fc.nat(2)} }`;

const MEASURES = [
  'ana.hp',
  'bo.hp + bo.kit',
  'elapsed',
  'ana.ill or bo.dazed',
  'sum(w.depth for w in ana.wounds)',
  'ana.hp / 2',
];

/** A ruleset and a scenario, as the text of a file. */
export const generatedScenarios = text`${rules}---
scenario: Generated
${cast}
give_up_after: ${oneOf('30 hours', '3 days', '3 days')}
play: |
${indented(lines(statement, 2, 5), 2)}
measure:
${fc.subarray(MEASURES, { minLength: 1 }).map((all) => all.map((measure, index) => `  m${index}: ${measure}`).join('\n'))}
`;

const choice = text`choose\n${indented(lines(fc.oneof(call, call, text`wait ${duration}`, text`hurt(${who}, 1)`), 2, 3), 2)}\nend`;

/** The same with a goal, and with so few choices in a play that every way of taking them can be tried. */
export const generatedProblems = text`${rules}---
scenario: Generated
${cast}
give_up_after: ${oneOf('20 hours', '30 days', '30 days')}
play: |
${indented(maybe(simpleStatement), 2)}
  repeat ${oneOf('2', '3')} times
    if ${oneOf('true', 'ana.hp.missing > 0', 'ana.hp < 4')} then
${indented(choice, 6)}
    end
  end
${indented(maybe(choice), 2)}
measure:
  aim: ${oneOf(...MEASURES, 'elapsed + (ana.hp.missing) hours', 'ana.hp >= 4', 'used(tended, ana)')}
goal: ${oneOf('least', 'most')} aim
`;

const patient = text`${oneOf('highest', 'lowest')}(c for c in everyone${oneOf('', ' where c.hp > 0')} by ${oneOf('c.hp', 'c.kit', 'c.hp.missing', 'c.dazed.remaining')})`;

/** Three who are tied by a medic's pick, for about half an hour, with conditions that last less or more than that. */
export const generatedParties = text`ruleset: generated
character:
  pools:
    hp: { max: 5 }
    kit: { max: 2, start: 1 }
  conditions:
    dazed: {}
actions:
  tend:
    roles: [healer, patient]
    takes: ${oneOf('6 seconds', '10 minutes', '15 minutes', '(5 * 1d2) minutes')}
    do:
      heal: if 1d2 + healer.kit > 2 then raise patient.hp by ${oneOf('1', 'healer.hp', '1d2')}
      pay: lower ${oneOf('healer', 'patient')}.kit by 1
      daze: apply dazed to patient for ${oneOf('10 minutes', '30 minutes', '31 minutes', '1d2 hours')}
triggers:
  wake:
    ${oneOf('expires: dazed', 'when: self.hp == 4', 'every: 20 minutes')}
    do: lower self.hp by 1
---
scenario: Generated
characters:
  ana: { hp: ${fc.integer({ min: 1, max: 4 })} }
  bo: { hp: ${fc.integer({ min: 1, max: 4 })} }
  cy: { hp: 3, kit: ${fc.nat(2)} }
play: |
  repeat ${oneOf('2 times', '3 times', 'while any(c.kit > 0 for c in everyone) and elapsed < 18 seconds')}
    tend(${oneOf('cy', 'cy', 'ana')}, ${patient})
  end
  ${oneOf('', '', 'wait 10 minutes', 'wait 1 hour', 'wait until not ana.dazed', 'lower bo.dazed.remaining by 55 minutes')}
measure:
  total: sum(c.hp for c in everyone)
  other: ${oneOf('count(c.dazed for c in everyone)', 'count(c.dazed for c in everyone)', 'elapsed', 'bo.dazed.remaining', 'ana.hp / (1 + bo.hp)')}
`;

export function loadText(text: string) {
  return loadScenario({ path: 'generated.yaml', text });
}
