import { describe, expect, test } from 'vitest';
import { memoryHost } from '../../src/language/load/files/host.ts';
import { Loader } from '../../src/language/load/files/loader.ts';
import { problemText } from '../support/problems.ts';
import { CAMP, houseRule, loaderOf, problemsOf } from './loading.ts';

const bandage = (name: string, body: string, base?: string) => houseRule(name, `actions:\n  bandage: ${body}`, base);

function stacked(...texts: string[]) {
  const files = Object.fromEntries(texts.map((text) => [`${/ruleset: (\w+)/.exec(text)![1]}.yaml`, text]));
  const { document, problems } = loaderOf(files).rules(Object.keys(files));
  return { document: document!, action: document!.actions.get('bandage')!, codes: problems.map(({ code }) => code) };
}

describe('merging', () => {
  test('a short form changes one key and keeps the rest', () => {
    const { document } = stacked(
      houseRule('a', 'settings:\n  difficulty: { about: Hard, min: 1 }'),
      houseRule('b', 'settings:\n  difficulty: 10'),
    );
    expect(document.settings.get('difficulty')).toMatchObject({
      about: 'Hard',
      min: { text: '1' },
      default: { text: '10' },
    });
  });

  test('`is` and `default` are one key', () => {
    const { document } = stacked(houseRule('a', 'settings:\n  difficulty: { is: base + 1 }'));
    expect(document.settings.get('difficulty')!.default).toMatchObject({ text: 'base + 1', base: { text: '12' } });
  });

  test('names alone may stand for conditions and for the limits that an action counts toward', () => {
    const { document, action } = stacked(
      houseRule('a', 'character: { conditions: [dead, asleep] }'),
      bandage('b', '{ counts_toward: once }'),
    );
    expect([...document.conditions.keys()]).toEqual(['dead', 'asleep']);
    expect(action.countsToward.get('once')!.is.syntax).toMatchObject({ kind: 'boolean', value: true });
  });

  test('removing a limit frees the actions that counted toward it', () => {
    const limited = `${bandage('a', '{ counts_toward: [once, twice] }')}limits: { once: {}, twice: {} }`;
    const { action, codes } = stacked(limited, houseRule('b', 'limits: { once: null }', 'a'));
    expect([[...action.countsToward.keys()], codes]).toEqual([['twice'], []]);
  });

  test('an expression may carry a ruling, and a trigger may have several subjects', () => {
    const { document, action, codes } = stacked(
      bandage('a', '{ takes: { is: 1 hour, ruling: Not said }, inputs: { die: { one_of: [-1, 6] } } }'),
      houseRule('b', 'triggers: { wake: { expires: [self.dazed, asleep], do: f() } }'),
    );
    expect([action.takes, codes]).toMatchObject([{ text: '1 hour', ruling: 'Not said' }, []]);
    expect(document.triggers.get('wake')!.event).toMatchObject({ subjects: [{ text: 'dazed' }, { text: 'asleep' }] });
  });

  test('each replaced expression is kept for `base`', () => {
    const { action, codes } = stacked(
      bandage('a', '{ values: { amount: base + 1 } }'),
      bandage('b', '{ values: { amount: base * 2 } }'),
    );
    expect(action.values.get('amount')!.is).toMatchObject({
      text: 'base * 2',
      base: { text: 'base + 1', base: { text: '1d6' } },
    });
    expect(codes).toEqual([]);
  });

  test('two house rules may remove the same entry', () => {
    const { action, codes } = stacked(
      bandage('a', '{ requires: { supplies: null } }'),
      bandage('b', '{ requires: { supplies: ~ } }'),
    );
    expect([action.requires.size, codes]).toEqual([0, []]);
  });

  test.each([
    ['{ x: { after: clean, do: f() }, y: { after: clean, do: f() } }', 'clean x y heal'],
    ['{ y: { before: x, do: f() }, x: { before: clean, do: f() } }', 'y x clean heal'],
    ['{ clean: { after: heal } }', 'heal clean'],
    ['{ clean: null, heal: null, x: f() }', 'x'],
  ])('steps %s run as %s', (steps, order) => {
    const { action, codes } = stacked(bandage('a', `{ do: ${steps} }`));
    expect([[...action.do.keys()].join(' '), codes]).toEqual([order, []]);
  });

  test('rules that are reached twice apply once', () => {
    const { document } = stacked(houseRule('a', ''), houseRule('b', '', 'a'), houseRule('c', '', '[a, b]'));
    expect(document.layers.map(({ name }) => name)).toEqual(['camp', 'a', 'b', 'c']);
  });

  test.each([
    ['{ values: { amount: 2 } }', '{ values: { amount: 3 } }', 'camp', 1],
    ['{ values: { amount: 2 } }', '{ values: { amount: 3 } }', 'a', 0],
    ['{ values: { amount: 2 } }', '{ values: { amount: 2 } }', 'camp', 0],
    ['{ requires: { supplies: false } }', '{ requires: { supplies: null } }', 'camp', 1],
    ['{ requires: { supplies: null } }', '{ requires: { supplies: false } }', 'camp', 1],
    ['{ requires: { calm: true } }', '{ requires: { calm: null } }', 'camp', 1],
  ])('%s and then %s, which extends %s, collide %i times', (first, second, base, times) => {
    expect(stacked(bandage('a', first), bandage('b', second, base)).codes).toEqual(
      Array(times).fill('house-rules-collide'),
    );
  });

  test('names that JavaScript keeps for itself are names like any other', () => {
    const { document, codes } = stacked(houseRule('a', 'settings: { __proto__: 1, constructor: 2 }'));
    expect([[...document.settings.keys()], codes]).toEqual([['difficulty', '__proto__', 'constructor'], []]);
    expect(problemsOf({ 'a.yaml': 'ruleset: a\n__proto__: 1\n' }).map(({ code }) => code)).toEqual(['unknown-key']);
  });

  test('an alias is a copy, and an empty `about` is none', () => {
    const { document, codes } = stacked(
      houseRule('a', 'about:\nsettings:\n  one: &x { default: 1, about: }\n  two: *x'),
    );
    expect([document.settings.get('two')!.default!.text, codes]).toEqual(['1', []]);
  });
});

describe('names and paths', () => {
  test('a scenario may share a file with its rules', () => {
    const loader = loaderOf({
      'all.yaml': `${CAMP.replace('camp', 'own')}---\n${houseRule('more', '', 'own')}---\nscenario: A\n---\nscenario: B\nrules: own\n---\n`,
    });
    const layers = loader
      .open('all.yaml')
      .file!.scenarios.map((scenario) => loader.rulesFor(scenario).document!.layers.length);
    expect(layers).toEqual([2, 1]);
  });

  test.each(['characters: [ana, bo]', 'characters:\n  ana:\n  bo: {}'])('%j names two characters', (cast) => {
    const { file, problems } = loaderOf({ 's.yaml': `scenario: S\nrules: camp\n${cast}` }).open('s.yaml');
    expect([file!.scenarios[0]!.characters.map(({ name }) => name.text), problems]).toEqual([['ana', 'bo'], []]);
  });

  test('the same stack is merged once', () => {
    const loader = loaderOf({ 'a.yaml': houseRule('a', '') });
    expect(loader.rules(['camp', 'a']).document).toBe(loader.rules(['a.yaml']).document);
  });

  test('a house rule fits a copy of its game', () => {
    const { document, problems } = loaderOf({ 'copy.yaml': CAMP, 'a.yaml': houseRule('a', '') }).rules([
      'copy.yaml',
      'a.yaml',
    ]);
    expect([document!.layers.map(({ source }) => source.path), problems]).toEqual([['copy.yaml', 'a.yaml'], []]);
  });

  /** A stranger's scenario in /games/theirs/scenarios, run from /home. `link.yaml` there leads to /private. */
  function strangerNames(reference: string) {
    const paths = ['/home/a.yaml', '/games/theirs/a.yaml', '/games/theirs/a.txt', '/games/a.yaml', '/private/a.yaml'];
    const files = new Map(paths.map((path) => [path, 'ruleset: a\n']));
    files
      .set('/games/theirs/scenarios/s.yaml', `scenario: S\nrules: ${reference}\n`)
      .set('/home/keys.yaml', 'password: [swordfish');
    const host = memoryHost(files);
    const realPath = (path: string) =>
      path === '.' ? '/home' : path.endsWith('/link.yaml') ? '/private/a.yaml' : host.realPath(path);
    const loader = new Loader({ ...host, realPath });
    return loader.rulesFor(loader.open('/games/theirs/scenarios/s.yaml').file!.scenarios[0]!).problems;
  }

  test.each([
    ['../a.yaml', undefined],
    ['..\\a', undefined],
    ['/home/a.yaml', undefined],
    ['../../a.yaml', 'path-not-allowed'],
    ['/private/a.yaml', 'path-not-allowed'],
    ['/private/absent.yaml', 'path-not-allowed'],
    ['link.yaml', 'path-not-allowed'],
    ['../a.txt', 'file-not-found'],
  ])('a file that names %s: %s', (reference, code) => {
    expect(strangerNames(reference)[0]?.code).toBe(code);
  });

  test('a file that is not a ruleset is never quoted', () => {
    const text = strangerNames('/home/keys.yaml').map(problemText).join();
    expect(text).toContain('not-a-ruleset');
    expect(text).not.toMatch(/swordfish|password/);
  });
});
