import { expect, test } from 'vitest';
import { problemText } from '../support/problems.ts';
import { houseRule, problemsOf } from './loading.ts';

const rules = (body: string) => `ruleset: mine\n${body}\n`;
const mine = (body: string) => houseRule('mine', body);
const scenario = (body: string) => `scenario: Mine\nrules: camp\n${body}\n`;

/** The code of the only problem, the file, and any others that it needs. */
const CASES: [string, string, Record<string, string>?][] = [
  ['yaml-indent', rules('settings:\n\tdifficulty: 12\n\tbonus: 1')],
  ['yaml-indent', rules('settings:\n\u3000difficulty: 12')],
  ['yaml-indent', rules('settings:\n    difficulty: 12\n  bonus: 1')],
  ['yaml-indent', rules('settings:\n  difficulty: 12\n    about: Hard')],
  ['yaml-syntax', rules('about: Note: it is hard')],
  ['yaml-syntax', rules('about: "Hard" is the word')],
  ['yaml-syntax', rules('about: "Hard')],
  ['yaml-syntax', rules('settings:\n  難度：12')],
  ['yaml-syntax', rules('settings:\n  difficulty:12')],
  ['yaml-syntax', rules('settings:\n  difficulty:12\n  bonus: 1')],
  ['yaml-syntax', rules('settings: { difficulty:12 }')],
  ['yaml-syntax', rules('settings: { difficulty: 12\nabout: Hard')],
  ['yaml-syntax', rules('settings\n  difficulty: 12')],
  ['yaml-syntax', rules('character:\n  pools:\n    kit:\n      show: {value} uses')],
  ['yaml-syntax', scenario('play: | wait 1 day')],
  ['yaml-tag', rules('triggers:\n  wake:\n    when: !dead\n    do: wake(self)')],
  ['yaml-comma', rules('settings: { difficulty: max(1, 2) }')],
  ['yaml-comma', rules('settings:\n  difficulty: { default: 12, about: Hard, but fair }')],
  ['yaml-folded', scenario('play:\n  wait 1 day\n  wait 2 days')],
  ['yaml-comment', rules('about: Rule #3 of the errata\ntitle: Mine # 2nd draft\nruling: "#4" #5')],
  ['yaml-comment', rules('ruling: #3 wins')],
  ['yaml-alias', rules('about: *hard*')],
  ['not-utf8', 'r\0u\0l\0e\0s\0'],
  ['not-utf8', rules('about: Sant\ufffd')],
  ['duplicate-key', rules('settings:\n  difficulty: 12\n  difficulty: 14')],
  ['unknown-file-kind', 'shopping: [bread]\n'],
  ['unknown-file-kind', '# Nothing yet\n'],
  ['unknown-key', rules('setings:\n  difficulty: 12')],
  ['unknown-key', 'rulset: mine\nsettings: {}\n'],
  ['unknown-key', rules('pools:\n  hp: {}')],
  ['unknown-key', rules('character:\n  actions: {}')],
  ['unknown-key', rules('actions:\n  rest:\n    duration: 1 hour')],
  ['unknown-key', rules('actions:\n  rest:\n    cost: 1')],
  ['unknown-key', scenario('expect: true')],
  ['missing-key', 'settings: {}\nactions: {}\n'],
  ['missing-key', 'scenario: Mine\n'],
  ['missing-key', rules('actions:\n  rest:\n    takes: { ruling: An hour }')],
  ['mistyped-override', mine('triggers:\n  bled: { every: 2 hours, do: lower self.hp by 1 }')],
  ['missing-key', rules('tables:\n  ticks: {}')],
  ['missing-key', rules('formulas:\n  target: { about: Hard }')],
  ['empty-value', rules('character:\n  conditions:\n    dead:')],
  ['empty-value', mine('settings:\n  difficulty:')],
  ['wrong-shape', rules('character:\n  pools:\n    hp: 10')],
  ['wrong-shape', rules('character:\n  conditions: [dead, { feverish: 3 }]')],
  ['wrong-shape', rules('formulas:\n  hurt: [c for c in everyone]')],
  ['bad-name', mine('actions:\n  Short Rest: { roles: [patient] }')],
  ['unknown-key', mine('actions:\n  bandage:\n    amount: 5')],
  ['wrong-shape', rules('limits:\n  once: { if_interrupted: lost }')],
  ['bad-time', rules('triggers:\n  dawn: { at: dawn, do: wake(self) }')],
  ['wrong-shape', rules('settings: [hard, gritty]')],
  ['wrong-shape', scenario('play:\n  - wait 1 day')],
  ['bad-name', rules('settings:\n  hit points: 12')],
  ['bad-name', rules('settings:\n  d20: 12')],
  ['bad-name', rules('settings:\n  else: 12')],
  ['bad-name', rules('actions:\n  wait: {}')],
  ['bad-name', rules('actions:\n  rest:\n    roles: healer, patient')],
  ['bad-row', rules('tables:\n  ticks: { 1-3: 1 }')],
  ['bad-row', rules('tables:\n  ticks: { 3..1: 1 }')],
  ['bad-time', scenario('starts: 6pm')],
  ['bad-goal', scenario('goal: time')],
  ['syntax', rules('limits:\n  once: { resets: 24 hours }')],
  ['trigger-event', rules('triggers:\n  bleed: { do: lower self.hp by 1 }')],
  ['trigger-event', mine('triggers:\n  bleed: { when: true }')],
  ['nothing-to-remove', mine('actions:\n  bandage:\n    requires:\n      suplies: null')],
  ['mistyped-override', mine('actions:\n  bandage:\n    requires:\n      suplies: false')],
  ['mistyped-override', mine('actions:\n  bandge:\n    takes: 1 hour')],
  ['mistyped-override', mine('triggers:\n  bled:\n    every: 2 hours')],
  ['step-order', mine('actions:\n  bandage:\n    do:\n      hael: raise patient.hp by 2')],
  ['step-order', mine('actions:\n  bandage:\n    do: raise patient.hp by 2')],
  ['step-order', mine('actions:\n  bandage:\n    do:\n      more: { after: hael, do: raise patient.hp by 2 }')],
  ['step-order', mine('actions:\n  bandage:\n    do:\n      heal: { after: clean }\n      clean: { after: heal }')],
  ['file-not-found', houseRule('mine', '', 'cmap')],
  ['file-not-found', houseRule('mine', '', 'ours.yaml')],
  ['not-a-ruleset', houseRule('mine', '', 'keys.yaml'), { 'keys.yaml': 'password: [secret' }],
  ['name-is-shipped', scenario(''), { 'camp.yaml': 'ruleset: camp\n' }],
  ['extends-cycle', houseRule('mine', '', 'other'), { 'other.yaml': houseRule('other', '', 'mine') }],
  ['different-games', 'scenario: Mine\nrules: [camp, other]\n', { 'other.yaml': 'ruleset: other\n' }],
  [
    'house-rules-collide',
    'scenario: Mine\nrules: [easy, hard]\n',
    {
      'easy.yaml': houseRule('easy', 'settings: { difficulty: 10 }'),
      'hard.yaml': houseRule('hard', 'settings: { difficulty: 14 }'),
    },
  ],
];

test.each(CASES)('%s: %j', (code, text, others) => {
  expect(problemsOf({ 'mine.yaml': text, ...others }).map((problem) => problem.code)).toEqual([code]);
});

test('what a user reads', async () => {
  const shown = CASES.map(([, text, others]) => {
    const problems = problemsOf({ 'mine.yaml': text, ...others }).map(problemText);
    return `${text.replaceAll('\0', '␀').trimEnd()}\n\n${problems.join('\n')}\n`;
  });
  await expect(shown.join(`${'─'.repeat(40)}\n`)).toMatchFileSnapshot('errors.txt');
});

test("all of a file's problems come at once", () => {
  const text = rules(
    'setings:\n  a: 1 +\n  b c: 2\ncharacter:\n  pools:\n    hp: 10\nactions:\n  rest:\n    do: |\n      rasie x by 1\n      set x = 2',
  );
  const codes = problemsOf({ 'mine.yaml': text }).map(({ code }) => code);
  expect(codes).toEqual(['unknown-key', 'syntax', 'bad-name', 'wrong-shape', 'syntax', 'syntax']);
});
