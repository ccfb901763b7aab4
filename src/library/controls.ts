import { oneLine } from '../../grammar/phrases.ts';
import { textAt } from '../../grammar/source.ts';
import type { PlainValue } from '../engines/run/play.ts';
import { isInner } from '../language/check/declarations/inner-actions.ts';
import type { Condition, Pool, Scenario, Term, Type, Variable } from '../language/check/model/rules.ts';
import { nameTerm } from '../language/check/model/types.ts';
import { operandsOf } from '../language/check/model/walk.ts';
import type { LoadedScenario } from './project/loaded.ts';
import { readings } from './readings.ts';
import type { ActionInfo, Control } from './types.ts';

type Subject = Variable | Pool | Condition;
type Known = ReadonlyMap<Term, PlainValue>;

const PLAIN: readonly Term['kind'][] = ['literal', 'option', 'bracket', 'base', 'negate', 'duration', 'arithmetic'];

/** Whether a term is the same for every character at every moment. */
function isFixed(term: Term | undefined): term is Term {
  if (term?.kind === 'name') return term.of.kind === 'setting' && !term.of.rolls;
  return term !== undefined && PLAIN.includes(term.kind) && operandsOf(term).every(isFixed);
}

function boundsOf(subject: Subject): (Term | undefined)[] {
  return subject.kind === 'condition' ? [undefined, subject.levels] : [subject.min, subject.max];
}

function typeOf(subject: Subject): Type {
  if (subject.kind === 'condition') return { kind: subject.levels ? 'whole' : 'yes/no' };
  if (subject.kind === 'pool') return { kind: 'whole' };
  return subject.rolls ? { kind: 'unknown' } : subject.type;
}

const CONTROL_TYPES = ['whole', 'fraction', 'yes/no', 'duration', 'choice', 'character', 'group'] as const;

function controlOf(subject: Subject, known: Known, value: PlainValue | undefined): Control {
  const { name, entry } = subject;
  const type = typeOf(subject);
  const [min, max] = boundsOf(subject).map((term) => term && known.get(term));
  const fromZero = type.kind === 'whole' && (subject.kind === 'condition' || (subject.kind === 'pool' && !subject.min));
  return {
    key: name,
    name,
    kind: subject.kind as Control['kind'],
    ...(entry.title && { title: entry.title }),
    ...(entry.about && { about: entry.about }),
    type: CONTROL_TYPES.find((kind) => kind === type.kind) ?? (type.kind === 'roll' ? 'whole' : 'other'),
    ...(type.kind === 'choice' && { choices: type.options }),
    ...('among' in subject && subject.among && { choices: subject.among.map(String) }),
    ...(typeof min === 'number' ? { min } : fromZero && { min: 0 }),
    ...(typeof max === 'number' && { max }),
    ...(value !== undefined && { value }),
  };
}

function read(scenario: Scenario, terms: readonly Term[]): ReturnType<typeof readings> & { known: Known } {
  const found = readings(scenario, terms);
  return { ...found, known: new Map(terms.map((term, index) => [term, found.values[index]!])) };
}

/** As written, unless it builds on `base`, which means nothing outside its house rule. */
function diceText({ at }: Term): string | undefined {
  return /\bbase\b/.test(textAt(at)) ? undefined : textAt(at);
}

/** All that `set` can change, with its type, bounds and value: parameters, settings, the situation, each character, then the party. */
export function controls({ checked }: LoadedScenario): Control[] {
  const { settings, situation, stats, pools, conditions, partyPools } = checked.rules;
  const shared = [...checked.parameters.values(), ...settings.values(), ...situation.values()];
  const personal = [...[...stats.values()].filter((stat) => !stat.derived), ...pools.values(), ...conditions.values()];
  const bounds = [...shared, ...personal, ...partyPools.values()].flatMap(boundsOf).filter(isFixed);
  const terms = new Map(
    shared.filter((variable) => !variable.rolls).map((variable) => [variable, nameTerm(variable, variable.entry.at)]),
  );
  const { known, characters } = read(checked, [...terms.values(), ...bounds]);
  const startingValue = (variable: Variable): PlainValue | undefined =>
    variable.rolls ? diceText(checked.givens.get(variable) ?? variable.default!) : known.get(terms.get(variable)!);
  const ofCharacters = [...characters].flatMap(([character, sheet]) => {
    const lines = new Map(sheet.map((line) => [line.name, line]));
    const isParty = !checked.cast.some(({ name }) => name === character);
    return (isParty ? [...partyPools.values()] : personal).map((subject): Control => {
      const { value, max } = lines.get(subject.name) ?? {};
      const control = controlOf(subject, known, typeof value === 'object' ? undefined : value);
      return { ...control, key: `${character}.${subject.name}`, character, ...(max !== undefined && { max }) };
    });
  });
  return [...shared.map((variable) => controlOf(variable, known, startingValue(variable))), ...ofCharacters];
}

export function actionsOf(scenario: Scenario): { actions: ActionInfo[]; round: number | undefined } {
  const actions = [...scenario.rules.actions.values()].filter((action) => !isInner(action));
  const inputs = actions.flatMap((action) => [...action.inputs.values()]);
  const { round } = scenario.rules;
  const fixed = inputs.flatMap((input) => [input.default, ...boundsOf(input)]).filter(isFixed);
  const { known } = read(scenario, round ? [...fixed, round] : fixed);
  const described = actions.map(({ name, entry, roles, inputs }) => ({
    name,
    ...(entry.title && { title: entry.title }),
    ...(entry.about && { about: entry.about }),
    roles: roles.map((role) => role.name),
    ...(entry.firstRole === 'group' && { firstRole: 'group' as const }),
    inputs: [...inputs.values()].map((input) => ({
      ...controlOf(input, known, input.default && known.get(input.default)),
      required: !input.default,
      ...(input.default && !known.has(input.default) && { formula: oneLine(textAt(input.default.at)).trim() }),
    })),
  }));
  return { actions: described, round: round && Number(known.get(round)) };
}
