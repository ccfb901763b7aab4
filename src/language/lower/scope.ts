import type { Expr, Slot, Stmt } from '../../core/program.ts';
import type {
  Action,
  Invocation,
  Limit,
  Named,
  Pool,
  Rules,
  Step,
  StepOf,
  Steps,
  Term,
  Variable,
} from '../check/model/rules.ts';
import type { Builder } from './emit/builder.ts';
import { Numbers } from './emit/numbers.ts';
import { asScalar, type Group, type Scalar, type Value } from './emit/values.ts';
import type { Character, Layout, PoolState } from './state/layout.ts';
import type { Store, View } from './state/views.ts';
import type { Narrator } from './trace/narrator.ts';

/** What all of lowering shares. Terms, steps and actions hold one another, so they call one another through it. */
export interface Lowering {
  readonly rules: Rules;
  readonly code: Builder;
  readonly narrator: Narrator;
  readonly layout: Layout;
  /** Holds a number that is not known until the play starts. What follows from it is worked out in the opening. */
  readonly varying?: Slot | undefined;
  readonly clock: {
    readonly actionJustEnded: Slot;
    /** Lets time pass until none of the activities is running. */
    passTime(activities: readonly Activity[]): void;
    catchUp(step: Step, scope: Scope): void;
  };
  readonly decider: {
    choose(step: StepOf<'choose'>, scope: Scope): void;
    decide(step: StepOf<'decide'>, scope: Scope): void;
  };
  /** These two place what has no place yet, since defaults and bounds may name things in any order. */
  settingOf(variable: Variable): Scalar;
  poolOf(pool: Pool, character: Character): PoolState;
  evaluate(term: Term, scope: Scope): Value;
  can(invocation: Invocation, scope: Scope): Expr;
  perform(steps: Steps, scope: Scope): void;
  /** Follows what `emit` changes with the triggers that it may set off. */
  settling(emit: () => void): void;
  /** Fires the triggers that follow an action, whose names are in `scope`. */
  fireAfter(action: Action, scope: Scope): void;
}

/** A function stands for what is worked out on first use. */
type Binding = Value | (() => Value);

/** A timed action that is under way, or a wait. */
export interface Activity {
  readonly running: Slot;
  /** In seconds. Without them it runs until `watch` ends it. */
  readonly timing?: { readonly duration: Expr; readonly left: Slot };
  /** A wait for a time of day; in the first edition, any wait. After one, the same moment is a day away. */
  readonly isToMoment?: boolean;
  readonly startsLater?: boolean;
  /** What `watch` reads, for one that runs until something is so. */
  readonly awaits?: ReadonlySet<Store>;
  /** Who is kept busy, and with what. */
  readonly occupies?: { readonly who: Group; readonly action: Action };
  /** A procedure that interrupts it if it cannot go on. */
  readonly watch?: number;
  /** Its interruption may change the state, and so interrupt others. */
  readonly disturbs?: boolean;
  end?(): void;
}

/** The activities that run together. */
interface Together {
  readonly activities: Activity[];
  /** When only asking: those that are really under way. */
  readonly beside?: readonly Activity[];
  /** Runs before any of them starts. */
  readonly prologue: Stmt[];
  readonly postponed: (() => void)[];
  /** This is after `after`, so some that are written further on may have started already. */
  readonly isLater?: boolean;
}

export interface Scope {
  readonly lowering: Lowering;
  readonly view: View;
  readonly names: Map<Named, Binding>;
  readonly outer?: Scope;
  /** The statements are a scenario's own, not a rule's. */
  readonly inScenario?: boolean;
  readonly together?: Together;
  /** Among steps that hold a `stop`: what is being left, if anything. */
  readonly leaving?: Slot;
  /** For each limit that the attempt under way counts toward, the slot that says which use it holds. */
  readonly heldUses?: ReadonlyMap<Limit, Slot>;
}

// Every scope is made here, and none by a spread, since each further shape slows all that reads one.
function scopeOf(lowering: Lowering, view: View, names: Scope['names'], outer?: Scope, like?: Surroundings): Scope {
  return {
    lowering,
    view,
    names,
    outer,
    inScenario: like?.inScenario,
    together: like?.together,
    leaving: like?.leaving,
    heldUses: like?.heldUses,
  };
}

type Surroundings = Pick<Scope, 'inScenario' | 'together' | 'leaving' | 'heldUses'>;

export const outermost = (lowering: Lowering, view: View, names: Scope['names'] = new Map()): Scope =>
  scopeOf(lowering, view, names);

export const inner = (scope: Scope, bindings?: Iterable<readonly [Named, Binding]>): Scope =>
  scopeOf(scope.lowering, scope.view, new Map(bindings), scope, scope);

/** The same names, with the state as another view has it. */
export const seenThrough = (view: View, scope: Scope): Scope =>
  scopeOf(scope.lowering, view, scope.names, scope.outer, scope);

export const scopeWith = (scope: Scope, changes: Surroundings): Scope =>
  Object.assign(seenThrough(scope.view, scope), changes);

/** What a name stands for, worked out now if this is its first use. Settings and situations are in no scope. */
export function valueOfName(name: Named, scope: Scope): Value | undefined {
  for (let each: Scope | undefined = scope; each; each = each.outer) {
    const binding = each.names.get(name);
    if (binding) return typeof binding === 'function' ? binding() : binding;
  }
  return undefined;
}

export const evaluate = (term: Term, scope: Scope): Value => scope.lowering.evaluate(term, scope);
export const scalarOf = (term: Term, scope: Scope): Scalar => asScalar(evaluate(term, scope));

/** A duration is exact while it is worked out, and must come to whole seconds where it is spent or stored. */
export function storedOf(term: Term, scope: Scope): Scalar {
  const value = scalarOf(term, scope);
  return term.type.kind === 'duration' ? new Numbers(scope.lowering.code, term.at).wholeSeconds(value) : value;
}

/** For a term whose type is anything but a fraction. */
export const wholeOf = (term: Term, scope: Scope): Expr => storedOf(term, scope).value;
