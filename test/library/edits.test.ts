import { describe, expect, test } from 'vitest';
import { editChoices, editRules, loadRules, test as play, sheet } from '../../src/index.ts';

const GAME = {
  path: 'naps.yaml',
  text: `ruleset: naps
settings:
  nap_length: 1 hour
character:
  stats:
    grit: { default: 1, min: 0, max: 5 }
  pools:
    hp: { max: 30 }
  conditions: { groggy: {}, tired: { levels: 3 } }
tables:
  comfort: { floor: 0, bed: 2 }
limits:
  once: { uses: 1, per: sleeper, resets: 8 hours after start }
actions:
  nap:
    roles: [sleeper]
    takes: nap_length
    requires:
      hurt: sleeper.hp < 30
    counts_toward: once
    values:
      amount: 2 * 1d6 + sleeper.grit + comfort(bed)
    do:
      heal: raise sleeper.hp by amount
      wake: |
        remove groggy from sleeper
        lower sleeper.tired.level by 1
  sleep:
    roles: [sleeper]
    takes: 8 hours
    do: set sleeper.hp to sleeper.hp.max
`,
};
const HEADING = 'ruleset: my-rule\ntitle: My house rule\nextends: naps.yaml\n';
const AMOUNT = '2 * 1d6 + sleeper.grit + comfort(bed)';

const at = (path) => path.split('.');
const set = (path, written, figure, kind, to) => {
  const start = written.indexOf(figure);
  return { kind: 'set', value: { kind, path: at(path), layer: 0, written, start, end: start + figure.length }, to };
};
const setLength = (to, from = '1 hour') => set('settings.nap_length.default', from, from, 'duration', to);
const setDie = (to) => set('actions.nap.values.amount.is', AMOUNT, '1d6', 'dice', to);
const off = (path) => ({ kind: 'off', path: at(path) });
const restore = (path) => ({ kind: 'restore', path: at(path) });
const amount = (path, to) => ({ kind: 'amount', path: at(path), index: 0, to });

const tried = (text, edit, more = {}) => editRules(GAME, edit, { houseRule: { path: 'my-rule.yaml', text }, ...more });
const edited = (text, ...edits) =>
  edits.reduce((before, edit) => {
    const result = tried(before, edit);
    expect(result.refused).toBeUndefined();
    return result.houseRule.text;
  }, text);
/** What the edits add to a new house rule. */
const body = (...edits) => edited('', ...edits).replace(HEADING, '');

function holds(rule, script, character = '{ hp: 10 }') {
  const text = `${rule}---\nscenario: s\ncharacters: { ana: ${character} }\nplay: |\n  ${script.join('\n  ')}\n`;
  const { passed, failed, diagnostics } = play({ path: 'my-rule.yaml', text }, { files: [GAME] });
  expect({ passed, failed, diagnostics }).toEqual({ passed: 1, failed: 0, diagnostics: [] });
}

describe('a change writes the least that a person would', () => {
  test.each([
    [setLength('4'), 'settings:\n  nap_length: 4 hours\n'],
    [setLength('A Day'), 'settings:\n  nap_length: 1 day\n'],
    [setLength('1 hour'), ''],
    [setDie('1d8 + 1'), 'actions:\n  nap:\n    values:\n      amount: 2 * (1d8 + 1) + sleeper.grit + comfort(bed)\n'],
    [set('tables.comfort.rows.bed.is', '2', '2', 'number', '+3'), 'tables:\n  comfort:\n    bed: 3\n'],
    [
      set('limits.once.resets', '8 hours after start', '8 hours', 'duration', '1'),
      'limits:\n  once:\n    resets: 1 hour after start\n',
    ],
    [amount('actions.nap.values.amount', 'Half'), 'actions:\n  nap:\n    values:\n      amount: floor(base / 2)\n'],
    [amount('actions.nap.takes', 'double'), 'actions:\n  nap:\n    takes: base * 2\n'],
    [
      amount('actions.nap.do.heal', '75%'),
      'actions:\n  nap:\n    do:\n      heal: raise sleeper.hp by floor(amount * 75%)\n',
    ],
    [off('actions.nap.requires.hurt'), 'actions:\n  nap:\n    requires:\n      hurt: null\n'],
    [off('actions.nap.counts_toward.once'), 'actions:\n  nap:\n    counts_toward:\n      once: null\n'],
  ])('%j', (edit, expected) => expect(body(edit)).toBe(expected));

  test('in D&D, a long rest heals half the maximum, or half of what is missing', () => {
    const path = at('actions.long_rest.do.heal');
    expect(editChoices(loadRules('dnd-5e'), path).amounts).toMatchObject([
      { title: 'hit points gained', offers: ['half the maximum', 'half of what is missing'] },
    ]);
    const text = (to) => editRules('dnd-5e', { kind: 'amount', path, index: 0, to }).houseRule.text;
    expect(text('half')).toBe(
      'ruleset: my-rule\ntitle: My house rule\nextends: dnd-5e\nactions:\n  long_rest:\n    do:\n      heal: raise patient.hp by floor(patient.hp.max / 2)\n',
    );
    expect(text('half of what is missing')).toContain('raise patient.hp by ceil(patient.hp.missing / 2)');
  });

  test('a roll whose dice are read one by one is not offered as an amount', () => {
    const offered = (game, path) => editChoices(loadRules(game), at(path)).amounts.length;
    expect(offered('ironsworn', 'actions.action_roll.values.challenge')).toBe(0);
    expect(offered('blades-in-the-dark', 'actions.roll_recovery.values.roll')).toBe(0);
    expect(offered('call-of-cthulhu', 'actions.skill_roll.values.roll')).toBe(1);
  });

  test('a word in a sentence is chosen from those that it stands among', () => {
    const written = 'place in (safe, ordinary)';
    const { value } = set('actions.long_rest.while.no_danger.that', written, 'safe', 'choice');
    expect(editChoices(loadRules('axiom'), value).words.map(([word]) => word)).toEqual([
      'safe',
      'ordinary',
      'threatened',
      'combat',
    ]);
  });

  test('a limit comes back at another time, or again as it did', () => {
    const resets = (to) => ({ kind: 'resets', path: at('actions.nap.counts_toward.once'), to });
    expect(body(resets('after sleep'))).toBe('limits:\n  once:\n    resets: after sleep\n');
    expect(body(resets('daily'), resets('8 hours'))).toBe('');
  });

  test.each([
    [['1..3', '1 to 4'], '1 to 4: 1, 5: 2, 6: 3'],
    [['4..5', '5'], '1 to 4: 1, 5: 2, 6: 3'],
    [['4..5', '2 or more'], '1: 1, 2 or more: 2'],
    [['1..3', '1-4', '1..4', '1 to 3'], '1 to 3: 1, 4 to 5: 2, 6: 3'],
    [['1..3', '2 to 3'], 'That would leave some numbers with no row.'],
    [['1..3', '3 to 1'], 'Give a number or a range, such as 4, 1 to 3, 6 or more, or 2 or less.'],
  ])('the neighbours of a row give way: %j', (moves, expected) => {
    let result = {};
    for (let place = 0; place < moves.length; place += 2) {
      const edit = { kind: 'row', path: ['tables', 'ticks_for', 'rows', moves[place]], to: moves[place + 1] };
      result = editRules('blades-in-the-dark', edit, { houseRule: result.houseRule });
    }
    const rows = () =>
      sheet(loadRules(result.houseRule)).sections.find(({ title }) => title === 'Tables').entries[0].lines;
    expect(
      result.refused ??
        rows()
          .map(({ label, text }) => `${label}: ${text}`)
          .join(', '),
    ).toBe(expected);
  });

  test('half of a refill is a gain of half the maximum', () =>
    holds(edited('', amount('actions.sleep.do.do', 'half')), ['sleep(ana)', 'expect ana.hp == 29'], '{ hp: 14 }'));

  test('half of what is missing restores the last point', () =>
    holds(
      edited('', amount('actions.sleep.do.do', 'half of what is missing')),
      ['sleep(ana)', 'expect ana.hp == 30'],
      '{ hp: 29 }',
    ));

  test('a figure beneath `base` is changed, and the bonus over it stays', () => {
    const bonus = { kind: 'bonus', path: at('actions.nap.values.amount'), index: 0, by: '2' };
    expect(body(bonus)).toContain('amount: base + 2\n');
    holds(edited('', bonus, setDie('5')), ['nap(ana)', 'expect ana.hp == 10 + 10 + 1 + 2 + 2']);
  });

  test('putting a value back, by name or by typing it, removes its line', () => {
    expect(body(setLength('3'), restore('settings.nap_length.default'))).toBe('');
    expect(body(setLength('3'), setLength('1', '3 hours'))).toBe('');
    expect(body(off('actions.nap.do.heal'), restore('actions.nap.do.heal'))).toBe('');
  });

  test('a change to what another house rule says extends that one, and no other change does', () => {
    const slow = { path: 'slow.yaml', text: 'ruleset: slow\nextends: naps.yaml\nsettings: { nap_length: 2 hours }\n' };
    expect(tried('', setLength('3', '2 hours'), { with: [slow] }).houseRule.text).toContain('extends: slow.yaml\n');
    expect(tried('', setDie('1d8'), { with: [slow] }).houseRule.text).toContain('extends: naps.yaml\n');
  });
});

describe("the user's text stays", () => {
  const OWN = `# Our table
ruleset:   mine   # short
extends: naps.yaml
about: >
  Two
  lines.

actions:
    # the main one
    nap:
        values: {amount: 3}   # for now
        do:
            wake: |  # keep
                lower sleeper.tired.level by 2

    # and at night
    sleep: { takes: { is: 6 hours, ruling: Short nights. } }
settings:
    nap_length: '2 hours' # was 1
---
scenario: Mine
characters: [ ana ]
play: try nap(ana)
`;
  test.each([
    [setLength('3', '2 hours'), "'2 hours' # was 1", "'3 hours' # was 1"],
    [set('actions.nap.values.amount.is', '3', '3', 'number', '4'), '{amount: 3}', '{amount: 4}'],
    [set('actions.nap.values.amount.is', '3', '3', 'number', 'max(1, 2)'), '{amount: 3}', '{amount: "max(1, 2)"}'],
    [set('actions.sleep.takes', '6 hours', '6 hours', 'duration', '7'), 'is: 6 hours', 'is: 7 hours'],
    [set('actions.nap.do.wake.do', 'lower sleeper.tired.level by 2\n', '2', 'number', '3'), 'level by 2', 'level by 3'],
    [off('actions.nap.takes'), 'level by 2\n', 'level by 2\n        takes: null\n'],
    [restore('actions.nap.values.amount'), 'values: {amount: 3}   # for now', '# for now'],
    [off('limits.once'), '# was 1\n', '# was 1\nlimits:\n  once: null\n'],
  ])('%j', (edit, before, after) => {
    expect(edited(OWN, edit)).toBe(OWN.replace(before, after));
    expect(edited(OWN.replaceAll('\n', '\r\n'), edit)).toBe(OWN.replace(before, after).replaceAll('\n', '\r\n'));
  });

  test('a short form is opened only when it must hold more', () => {
    const text = `${HEADING}character:\n  stats:\n    grit: 2\n`;
    expect(edited(text, set('character.stats.grit.max', '5', '5', 'number', '9'))).toBe(
      text.replace('grit: 2', 'grit:\n      default: 2\n      max: 9'),
    );
  });

  test('an alias keeps its value when its anchor is changed', () => {
    const text = `${HEADING}settings:\n  nap_length: &long 2 hours\nactions:\n  sleep:\n    takes: *long\n`;
    expect(edited(text, setLength('3', '2 hours'))).toBe(
      text.replace('2 hours', '3 hours').replace('*long', '2 hours'),
    );
  });

  test('an entry in a part is changed there, and a file with no last line break or in JSON is changed too', () => {
    const parted = `${HEADING}---\npart: Time\nsettings:\n  nap_length: 2 hours`;
    expect(edited(parted, setLength('3', '2 hours'))).toBe(parted.replace('2 hours', '3 hours'));
    expect(edited(HEADING.trim(), setLength('3'))).toBe(`${HEADING}settings:\n  nap_length: 3 hours`);
    expect(edited('{"ruleset": "j", "extends": "naps.yaml"}', setLength('3'))).toContain('nap_length: 3 hours');
  });
});

describe('a short form', () => {
  const sleep = { action: 'sleep' };
  const limit = { ...sleep, kind: 'limit', uses: '1', per: 'sleeper', resets: '2 days' };
  const effect = { action: 'nap', kind: 'effect', who: 'sleeper', does: 'gains', what: 'groggy', for: '1 hour' };

  test('limits the uses, and leaves nothing when it is switched off', () => {
    const script = ['sleep(ana)', 'expect not can sleep(ana)', 'wait 40 hours', 'expect can sleep(ana)'];
    holds(edited('', limit), script);
    expect(body(limit, off('actions.sleep.counts_toward.sleep_uses'))).toBe('');
    expect(body(limit, off('limits.sleep_uses'))).toBe('');
  });

  test('costs a new supply', () =>
    holds(edited('', { ...sleep, kind: 'cost', who: 'sleeper', pool: 'Herbal tea', amount: '2', stock: '3' }), [
      'sleep(ana)',
      'expect ana.herbal_tea == 1',
      'expect refused sleep(ana) because has_herbal_tea',
    ]));

  test('requires a test, or a new fact about the scene', () => {
    const needs = { ...sleep, kind: 'requirement', that: 'not sleeper.groggy' };
    holds(edited('', needs), ['expect refused sleep(ana) because not_groggy'], '{ groggy: true }');
    const haven = { ...sleep, kind: 'circumstance', title: 'In a safe haven' };
    holds(edited('', haven), ['expect not can sleep(ana)', 'set in_a_safe_haven to true', 'expect can sleep(ana)']);
    expect(body(haven, off('actions.sleep.requires.in_a_safe_haven'), off('situation.in_a_safe_haven'))).toBe('');
  });

  test('adds a side effect, which outlives the step that it follows', () => {
    const script = ['dice 1', 'nap(ana)', 'expect ana.groggy.remaining == 1 hour'];
    holds(edited('', effect), script);
    holds(edited('', effect, off('actions.nap.do.wake')), script);
  });

  test('copies an action as it stands', () =>
    holds(edited('', setDie('5'), { action: 'nap', kind: 'copy', title: 'Cat nap' }), [
      'cat_nap(ana)',
      'expect ana.hp == 23 and not can nap(ana)',
    ]));

  test.each([
    ['dnd-5e-2024', 'long_rest'],
    ['pathfinder-2e', 'night_rest'],
  ])('copies in %s and leaves nothing once the copy is switched off', (game, action) => {
    const { houseRule } = editRules(game, { kind: 'copy', action, title: 'Twin' });
    expect(houseRule.text).toMatch(/triggers:.*twin/s);
    expect(editRules(game, off('actions.twin'), { houseRule }).houseRule.text).toBe(HEADING.replace('naps.yaml', game));
  });

  test('makes a copy that the rules which wait on the original also wait on, until it is switched off', () => {
    const rule = `${HEADING}limits:
  once:
    resets: after sleep
actions:
  shout:
    roles: [sleeper]
    do: |
      if doing(sleep, sleeper) then raise sleeper.tired.level by 1
      interrupt sleep for sleeper
triggers:
  waking:
    after: sleep
    do: apply groggy to sleeper
  alarm:
    every: 7 hours
    if: self.grit == 2
    do: shout(self)
`;
    const copied = edited(rule, { action: 'sleep', kind: 'copy', title: 'Lie in' });
    holds(
      copied,
      ['try lie_in(ana)', 'expect ana.tired.level == 1 and ana.hp == 10 and not ana.groggy'],
      '{ hp: 10, grit: 2 }',
    );
    holds(copied, ['nap(ana)', 'lie_in(ana)', 'set ana.hp to 5', 'expect ana.groggy and can nap(ana)']);
    expect(edited(copied, off('actions.lie_in'))).toBe(rule);
  });
});

test('the last row that gives a choice cannot give another while rules speak of it', () =>
  expect(editRules('ironsworn', set('tables.hit_for.rows.0.is', 'miss', 'miss', 'choice', 'weak_hit'))).toEqual({
    refused: 'Other rules speak of “miss”, and with that nothing would give it.',
  }));

test.each([
  [setLength('soon'), '“soon” is not a length of time. Try one such as 10 minutes, 8 hours or 1 week.'],
  [setLength(''), 'This needs a length of time'],
  [setDie('2d'), '“2d” is not a roll'],
  [setDie('2 hours'), 'is not a roll'],
  [setDie('2 # and no more'), 'is not a roll'],
  [setDie('1\nremove groggy from sleeper'), 'is not a roll'],
  [setDie('1.5'), 'This needs a whole number.'],
  [setDie('1d0'), 'A die cannot have 0 sides.'],
  [setLength('-1 hour'), 'cannot be less than none'],
  [set('character.stats.grit.default', '1', '1', 'number', '1d6'), 'No dice can be rolled here.'],
  [set('character.stats.grit.default', '1', '1', 'number', '9'), '“Grit” would be 9, and must be at most 5.'],
  [amount('actions.nap.do.heal', 'lots'), '“lots” is not a number'],
  [off('settings.nap_length'), 'This is used by “Nap”.'],
  [setLength('3', '5 hours'), 'has changed since'],
  [{ kind: 'copy', action: 'nap', title: 'Sleep' }, 'These rules have “sleep” already.'],
  [{ kind: 'copy', action: 'nap', title: '!!' }, 'starts with a letter'],
  [{ kind: 'limit', action: 'nap', uses: '0', resets: 'daily' }, 'at least 1'],
])('%j is refused', (edit, message) => expect(tried('', edit)).toEqual({ refused: expect.stringContaining(message) }));
