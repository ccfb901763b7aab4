import { headingOf, listOf, titleOf } from '../../../../grammar/phrases.ts';
import type { Place } from '../../../../grammar/source.ts';
import * as core from '../../../core/expressions.ts';
import { ONE, YES_OR_NO, ZERO } from '../../../core/expressions.ts';
import type { Expr, Range, Stmt, Text } from '../../../core/program.ts';
import { roleOfEach } from '../../check/model/each-member.ts';
import type { Action, Invocation, Requirement, Variable } from '../../check/model/rules.ts';
import { fits, GROUP } from '../../check/model/types.ts';
import { STORED_NOT_NEGATIVE } from '../emit/numbers.ts';
import { asGroup, asScalar, asType, type Group, scalar, type Value } from '../emit/values.ts';
import { pick } from '../expressions/collections.ts';
import { Frame } from '../expressions/frame.ts';
import { evaluate, outermost, type Scope, scopeWith, valueOfName, wholeOf } from '../scope.ts';
import { keep, recall } from '../state/entries.ts';
import { outsideBounds, somebody } from '../state/state.ts';
import { accountOf, findings, isTelling, steering } from '../trace/accounts.ts';
import { showValue } from '../trace/show.ts';
import { asWritten, figure, ifSo, joinTexts, joinThose, say } from '../trace/text.ts';
import { isSelfEvident } from '../trace/working.ts';
import { Claim } from './limits.ts';
import { anyHolds, type Reason } from './reasons.ts';

const mayBeSame = (one: Range, other: Range): boolean => one.least <= other.most && other.least <= one.most;

const onlyMember = ({ members }: Group): Expr => members[0]!.who;

export interface Cast {
  readonly present: Expr;
  /** One character is a group of one. */
  readonly roles: readonly Group[];
}

/** Who takes each role: one cast for each member of a group, or else just the one. */
export function castsOf(invocation: Invocation, scope: Scope): Cast[] {
  const { lowering } = scope;
  const groups = invocation.roles.map((term) => {
    const [given] = lowering.narrator.accountFor(() => evaluate(term, scope));
    return asGroup(keep(given.kind === 'scalar' ? scalar(somebody(given.value, term.at, lowering)) : given, lowering));
  });
  const several = roleOfEach(invocation);
  if (several < 0) return [{ present: ONE, roles: groups }];
  return groups[several]!.members.map(({ who, present }) => ({
    present,
    roles: groups.with(several, asGroup(scalar(who))),
  }));
}

/** An action with its roles and inputs, and every ground on which it would be refused now. */
export class Call {
  readonly action: Action;
  readonly frame: Frame;
  readonly reasons: Reason[] = [];
  readonly claims: Claim[] = [];
  /** Some `while` of it may turn false. */
  readonly isFragile: boolean;
  /** Where the later checks are worth making. */
  private gate: Expr = ONE;

  /** A call that only `asks` works out no more of its inputs than the answer needs. */
  constructor(
    invocation: Invocation,
    readonly roles: readonly Group[],
    private readonly caller: Scope,
    asks: boolean,
    spent: Expr = ZERO,
  ) {
    const { lowering } = caller;
    const { code, narrator } = lowering;
    const { action } = invocation;
    this.action = action;
    const given = [...(asks ? [] : invocation.inputs)].map(([input, term]) => {
      const [value, account] = narrator.accountFor(() => evaluate(term, caller));
      return { input, term, account, value: keep(asType(value, input.type), lowering) };
    });
    const prologue: Stmt[] = !asks && action.takes && caller.together ? caller.together.prologue : code.placeholder();
    const heldUses = new Map(action.limits.map(({ limit }) => [limit, code.slot({ least: 0, most: 2 ** 30 })]));
    for (const holder of heldUses.values()) code.clear(holder, prologue);
    const names = new Map(
      action.roles.map((role, index) => [
        role,
        role.type.kind === 'group' ? roles[index]! : scalar(onlyMember(roles[index]!)),
      ]),
    );
    this.frame = new Frame(scopeWith(outermost(lowering, caller.view, names), { heldUses }), { asks, prologue });
    this.frame.scope.names.set(action.spent, scalar(spent));
    this.frame.defineValues(action.values.values());
    for (const { input, term, account, value } of given) {
      this.frame.scope.names.set(input, value);
      code.when(account && isSelfEvident(term) ? ONE : isTelling(account), () =>
        this.frame.tell(term.at, say`${titleOf(input.entry)}: ${accountOf(account, lowering)}`),
      );
    }
    this.checkInputs(invocation, asks);
    this.checkBusy(invocation.at);
    for (const requirement of action.requires) this.check(() => this.failing(requirement));
    this.isFragile = action.while.map((each) => this.check(() => this.failing(each))).some(({ most }) => most > 0);
    for (const use of action.limits) {
      this.check(() => {
        const claim = new Claim(use, this.frame.scope);
        this.claims.push(claim);
        const reason = { name: use.limit.name, at: use.limit.entry.at, ...narrator.accountFor(() => claim.spent())[0] };
        narrator.reach(reason.at, reason.test);
        return reason;
      });
    }
  }

  /** Who does it, and the words for what they do, as in `doc` and `Medicine on ana`. */
  wording(): { actor?: Text; deed: Text; whole: Text } {
    const { lowering } = this.caller;
    const isTeam = this.action.roles[0]?.type.kind === 'group';
    const [actor, ...others] = this.roles.map((group, index) =>
      isTeam && index === 0
        ? say`the group ${showValue(group, GROUP, lowering)}`
        : figure(onlyMember(group), lowering.layout.characterFormat),
    );
    const title = headingOf(this.action.entry);
    const patients = others.map((name, index) =>
      isTeam
        ? name
        : ifSo(core.eq(onlyMember(this.roles[index + 1]!), onlyMember(this.roles[0]!)), ['themselves'], name),
    );
    const target = others.length > 0 ? say` on ${joinTexts(patients, ' and ')}` : [];
    const whole = actor ? say`${title} ${others.length > 0 ? 'by' : 'for'} ${actor}${target}` : [title];
    return { actor, deed: say`${title}${target}`, whole };
  }

  failing({ entry, test }: Requirement): Reason {
    const { lowering } = this.caller;
    const [holds, account] = lowering.narrator.accountFor(() => wholeOf(test, this.frame.scope));
    const fails = lowering.code.pin(core.not(holds));
    lowering.narrator.reach(entry.at, fails);
    const found = (): Text => (account ? say`, but ${findings(account, lowering)}` : []);
    const text = entry.else ? [entry.else.trim()] : say`it needs \`${asWritten(test.at)}\`${found()}.`;
    return { name: entry.name, test: fails, text, at: entry.at };
  }

  /**
   * Every check is made, so that all that fail are reported. But one that could stop the play is skipped, with those
   * after it, once the action is refused anyway: it may lean on what an earlier one was there to make sure of.
   */
  private check(work: () => Reason | undefined): Expr {
    const { code } = this.caller.lowering;
    const { body } = code.block;
    const [start, risks] = [body.length, code.risks];
    const reason = work();
    const statements = body.splice(start);
    if (code.risks > risks) this.closeGate();
    if (statements.length > 0) code.emit({ op: 'if', test: this.gate, yes: statements, no: [] });
    const test = reason ? core.and(this.gate, reason.test) : ZERO;
    if (reason && test.most > 0) this.reasons.push({ ...reason, test });
    return reason?.test ?? ZERO;
  }

  private closeGate(): void {
    this.gate = this.caller.lowering.code.pin(core.not(anyHolds(this.reasons)));
  }

  /** For a choice that is wider than its input's. One of the input's own words stands in for any other. */
  private narrowing({ name, type }: Variable): Pick<Reason, 'test' | 'text'> & { narrow(value: Value): Value } {
    const { code, layout } = this.caller.lowering;
    const allowed = layout.candidates(type)!.map(core.constant);
    const isAllowed = (word: Expr): Expr => core.anyOf(allowed.map((each) => core.eq(word, each)));
    const given = code.slot(STORED_NOT_NEGATIVE, { initial: allowed[0]!.least });
    code.clear(given, this.frame.prologue);
    const words = listOf(type.kind === 'choice' ? type.options : [], 'or');
    return {
      test: core.not(isAllowed(code.read(given))),
      text: say`\`${name}\` is ${figure(code.read(given), layout.formatOf(type))}, and must be ${words}.`,
      narrow(value) {
        const word = code.pin(asScalar(value).value);
        code.set(given, word);
        return scalar(code.pin(core.narrowed(core.select(isAllowed(word), word, allowed[0]!), layout.rangeOf(type))));
      },
    };
  }

  private checkInputs(invocation: Invocation, asks: boolean): void {
    const { code, narrator } = this.caller.lowering;
    const { frame } = this;
    const missing = new Map<Variable, Pick<Reason, 'test' | 'text'>>();
    for (const input of this.action.inputs.values()) {
      const given = invocation.inputs.get(input);
      const term = given ?? input.default!;
      const isWider = term.type.kind === 'choice' && !fits(term.type, input.type);
      const narrowing = isWider ? this.narrowing(input) : undefined;
      if (narrowing) missing.set(input, narrowing);
      if (frame.scope.names.has(input)) {
        if (narrowing) frame.scope.names.set(input, narrowing.narrow(valueOfName(input, frame.scope)!));
        continue;
      }
      let work = given ? (): Value => evaluate(given, this.caller) : frame.working(term);
      if (!given && term.kind === 'pick' && !narrowing) {
        const none = code.slot(YES_OR_NO);
        code.clear(none, frame.prologue);
        missing.set(input, { test: code.read(none), text: ['there is none to pick.'] });
        const picked = (): Value => pick(term, frame.valueScope, (test) => code.set(none, test));
        work = () => narrator.recording(term, picked, (value) => value);
      }
      frame.define(input, {
        title: titleOf(input.entry),
        type: input.type,
        at: term.at,
        isQuiet: input.type.kind === 'yes/no',
        work: narrowing ? () => narrowing.narrow(work()) : work,
      });
    }
    const inputValue = (input: Variable): Value => recall(valueOfName(input, frame.scope)!, frame.scope);
    for (const [input, { test, text }] of missing) {
      this.check(() => {
        inputValue(input);
        return { name: input.name, test, text, at: input.entry.at };
      });
      this.closeGate();
    }
    for (const input of this.action.inputs.values()) {
      const isBounded = input.min ?? input.max ?? input.among;
      if (asks && !isBounded) continue;
      this.check(() => {
        const value = inputValue(input);
        if (!isBounded) return undefined;
        const [{ test, text }] = narrator.accountFor(() => outsideBounds(input, asScalar(value), frame.scope));
        return { name: input.name, test, text: say`${text}.`, at: input.entry.at };
      });
    }
  }

  private checkBusy(at: Place): void {
    const { lowering, together } = this.caller;
    const { code, layout } = lowering;
    const [actors] = this.roles;
    if (!this.action.takes || !actors || !together) return;
    const tasksOf = (who: Expr): { test: Expr; action: Action }[] =>
      [...(together.beside ?? []), ...together.activities].flatMap(({ running, occupies }) => {
        const alike = occupies?.who.members.filter((other) => mayBeSame(other.who, who)) ?? [];
        const isAmong = core.anyOf(alike.map((other) => core.and(other.present, core.eq(other.who, who))));
        return alike.length > 0 ? { test: core.and(isAmong, code.read(running)), action: occupies!.action } : [];
      });
    const busyness = (who: Expr, present: Expr, most: Expr): { test: Expr; text: Text } => {
      // Any other action fills their hands.
      const load = (): Expr[] =>
        tasksOf(who).map(({ test, action }) => (action === this.action ? test : core.mul(test, most)));
      const isBusy = (): Expr => core.and(present, core.le(most, core.sumOf(load())));
      const name = figure(who, layout.characterFormat);
      if (together.isLater) {
        const busy = code.slot(YES_OR_NO);
        code.call(code.lateProcedure(() => code.set(busy, isBusy())));
        return { test: code.read(busy), text: say`${name} is busy.` };
      }
      const underWay = tasksOf(who);
      const kinds = [...new Set(underWay.map(({ action }) => action))].map((kind) => ({
        test: core.anyOf(underWay.flatMap(({ test, action }) => (action === kind ? test : []))),
        text: [headingOf(kind.entry)],
      }));
      return { test: isBusy(), text: say`${name} is busy with ${joinThose(kinds, ', ')}.` };
    };
    this.check(() => {
      const most = this.action.atOnce ? code.pin(steering(this.action.atOnce, this.frame.scope)) : ONE;
      const each = actors.members.map(({ who, present }) => busyness(who, present, most));
      const text = each.length === 1 ? each[0]!.text : joinThose(each, ' ');
      return { name: 'busy', test: core.anyOf(each.map(({ test }) => test)), text, at };
    });
  }
}
