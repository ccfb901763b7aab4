import type { Place } from '../../../../grammar/source.ts';
import type { Roll } from '../../../core/dice/roll.ts';
import { and, constant, eq, isConstant, le, not, or, select, union, ZERO } from '../../../core/expressions.ts';
import type { Expr, Range, Slot, Stmt } from '../../../core/program.ts';
import { type Builder, CannotLower } from './builder.ts';
import { type Group, type ListEntry, type OwnedList, type Rolled, type Scalar, scalar, type Value } from './values.ts';

/** One way of reaching a junction. With no value it only clears the junction's slots. */
interface Arm {
  readonly body: Stmt[];
  readonly value?: Value;
}

const NO_DICE: Roll<Expr> = { kind: 'dice', count: ZERO, sides: constant(6), firstFace: 1 };

/** Where several ways of working out one value meet: each ends by leaving its answer in the same slots. */
export class Junction {
  readonly value: Value;
  private readonly fillers: ((arm: Arm) => void)[] = [];

  constructor(
    private readonly code: Builder,
    private readonly arms: Arm[],
    private readonly at: Place,
  ) {
    this.value = this.joinedValue(arms.map((arm) => arm.value).filter((value) => value !== undefined));
  }

  /** Its value must lie within the ranges of those before it. */
  add(arm: Arm): void {
    this.arms.push(arm);
    for (const fill of this.fillers) fill(arm);
  }

  private fillWith(fill: (arm: Arm) => void): void {
    this.fillers.push(fill);
    for (const arm of this.arms) fill(arm);
  }

  private part<Kind extends Value>(pick: (value: Kind) => Expr): Expr {
    let range: Range = { least: Infinity, most: -Infinity };
    for (const { value } of this.arms) if (value) range = union(range, pick(value as Kind));
    if (range.least === range.most) return constant(range.least);
    const slot = this.code.temporary(range);
    this.fillWith(({ body, value }) =>
      value ? this.code.set(slot, pick(value as Kind), body) : this.code.clear(slot, body),
    );
    return this.code.read(slot);
  }

  private joinedValue(values: readonly Value[]): Value {
    const first = values[0]!;
    switch (first.kind) {
      case 'scalar':
        return scalar(
          this.part((each: Scalar) => each.value),
          this.part((each: Scalar) => each.divisor),
        );
      case 'roll':
        return this.joinedRoll(values as Rolled[]);
      case 'group': {
        const length = Math.max(...(values as Group[]).map((each) => each.members.length));
        const members = Array.from({ length }, (_, index) => ({
          who: this.part((each: Group) => each.members[index]?.who ?? ZERO),
          present: this.part((each: Group) => each.members[index]?.present ?? ZERO),
        }));
        return { kind: 'group', members };
      }
      case 'list': {
        const only = first.only?.map((_, place) => this.part((each: OwnedList) => each.only![place]!));
        return { kind: 'list', list: first.list, owner: this.part((each: OwnedList) => each.owner), only };
      }
      case 'entry': {
        const owner = this.part((each: ListEntry) => each.owner);
        return { kind: 'entry', list: first.list, owner, index: this.part((each: ListEntry) => each.index) };
      }
      case 'result':
        throw new CannotLower(
          'result-passed-on',
          "An action's result cannot be picked or passed on whole.",
          'Read what you need from it, as in `result.passed`.',
          this.at,
        );
    }
  }

  private joinedRoll(rolls: readonly Rolled[]): Rolled {
    const readings = new Map<string, Expr>();
    let faces: Slot | undefined;
    return {
      kind: 'roll',
      size: rolls.map((each) => each.size).reduce(union),
      face: rolls.map((each) => each.face).reduce(union),
      read: (reading) => {
        const key = JSON.stringify(reading);
        const answer = readings.get(key) ?? this.part((each: Rolled) => each.read(reading));
        readings.set(key, answer);
        return answer;
      },
      faces: () => {
        faces ??= this.joinedFaces();
        return faces;
      },
    };
  }

  private joinedFaces(): Slot {
    const into = this.code.facesSlot();
    this.fillWith(({ body, value }) => {
      const roll: Roll<Expr> = value ? { kind: 'held', slot: (value as Rolled).faces() } : NO_DICE;
      this.code.emit({ op: 'draw', roll, readings: [{ reading: { kind: 'faces' }, into }], at: this.at }, body);
    });
    return into;
  }
}

function armOf(code: Builder, test: Expr, work: () => Value | undefined): Arm {
  let value: Value | undefined;
  const body = code.capture(() => {
    value = work();
  }, test);
  return { body, value };
}

function either(test: Expr, yes: Expr, no: Expr): Expr {
  if (isConstant(no, 0) && yes.least === 0 && yes.most === 1) return and(test, yes);
  if (isConstant(yes, 1) && no.least === 0 && no.most === 1) return or(test, no);
  return select(test, yes, no);
}

/** Works out only the side that is needed. Without `no`, the value has a meaning only where `test` holds. */
export function branch(code: Builder, test: Expr, at: Place, yes: () => Value, no?: () => Value): Value {
  if (test.op === 'const') {
    if (test.value) return yes();
    return no ? no() : armOf(code, test, yes).value!;
  }
  const first = armOf(code, test, yes);
  const second = armOf(code, not(test), () => no?.());
  const one = first.value!;
  const other = second.value ?? one;
  if (one.kind === 'scalar' && other.kind === 'scalar' && first.body.length + second.body.length === 0) {
    const shared = isConstant(one.divisor, 1) && isConstant(other.divisor, 1) ? test : code.share(test);
    return scalar(either(shared, one.value, other.value), select(shared, one.divisor, other.divisor));
  }
  code.emit({ op: 'if', test, yes: first.body, no: second.body });
  return new Junction(code, [first, second], at).value;
}

/** The value of the one option that applies, found by halving. The options are in order. */
export function bisect<Option>(
  code: Builder,
  options: readonly Option[],
  at: Place,
  isThisOrEarlier: (option: Option) => Expr,
  work: (option: Option) => Value,
): Value {
  if (options.length === 1) return work(options[0]!);
  const [early, late] = [options.slice(0, options.length >> 1), options.slice(options.length >> 1)];
  const among = (some: readonly Option[]) => (): Value => bisect(code, some, at, isThisOrEarlier, work);
  return branch(code, isThisOrEarlier(early.at(-1)!), at, among(early), among(late));
}

function possibleValues(subject: Expr, candidates?: readonly number[]): readonly number[] {
  const { least, most } = subject;
  if (candidates && least < most) return candidates.filter((each) => each >= least && each <= most);
  return Array.from({ length: most - least + 1 }, (_, index) => least + index);
}

/** Lowers `work` once for each value that `subject` may have, so that it sees a plain number. */
export function byCase(
  code: Builder,
  subject: Expr,
  at: Place,
  work: (known: number) => Value,
  candidates?: readonly number[],
): Value {
  if (subject.op === 'const') return work(subject.value);
  const shared = code.share(subject);
  const values = possibleValues(subject, candidates).toSorted((one, other) => one - other);
  return bisect(code, values, at, (each) => le(shared, constant(each)), work);
}

/** As `byCase`, for statements. */
export function inEachCase(
  code: Builder,
  subject: Expr,
  emit: (known: number) => void,
  candidates?: readonly number[],
): void {
  if (subject.op === 'const') {
    emit(subject.value);
    return;
  }
  const pinned = code.pin(subject);
  for (const each of possibleValues(subject, candidates)) code.when(eq(pinned, constant(each)), () => emit(each));
}
