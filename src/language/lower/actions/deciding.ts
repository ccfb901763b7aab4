import { spaced } from '../../../../grammar/phrases.ts';
import { type Place, textAt } from '../../../../grammar/source.ts';
import type { ListedOption } from '../../../../grammar/syntax.ts';
import * as core from '../../../core/expressions.ts';
import { constant, ONE, YES_OR_NO, ZERO } from '../../../core/expressions.ts';
import type { Choice, Expr, Slot, Text } from '../../../core/program.ts';
import type { StepOf, Term } from '../../check/model/rules.ts';
import { everyStep } from '../../check/model/walk.ts';
import { CannotLower } from '../emit/builder.ts';
import { FAULTS } from '../emit/faults.ts';
import { evaluate, inner, type Lowering, type Scope, valueOfName, wholeOf } from '../scope.ts';
import { keep } from '../state/entries.ts';
import { steering } from '../trace/accounts.ts';
import { asWritten, NUMBER, say } from '../trace/text.ts';
import { allowanceOf, type Offer, offersIn, offerText, tested } from './options.ts';
import { goesOn } from './stopping.ts';

/** The options on all of a scenario's `decide` lines. A slot holds the place of the next, from 1, or else 0. */
interface Script {
  readonly listed: readonly (ListedOption & { readonly isLast: boolean })[];
  readonly next: Slot;
}

const unspaced = (text: string): string => text.replace(/\s/g, '');

const isNamedBy = ({ name, at }: ListedOption, offer: Offer): boolean =>
  name.text === offer.option.name && [name.text, unspaced(offerText(offer))].includes(unspaced(textAt(at)));

/** Lowers `choose`, and `decide`, which says what it takes. */
export class Decider {
  readonly choices: Choice[] = [];
  private script?: Script;

  constructor(private readonly leavesChoicesOpen: boolean) {}

  private scriptOf({ code, layout }: Lowering): Script {
    if (this.script) return this.script;
    const listed = [...everyStep(layout.scenario.play)].flatMap((step) =>
      step.kind === 'decide' ? step.options.map((each) => ({ ...each, isLast: each === step.options.at(-1) })) : [],
    );
    this.script = { listed, next: code.slot({ least: 0, most: listed.length }) };
    return this.script;
  }

  private nextIs(place: number, lowering: Lowering): Expr {
    return core.eq(lowering.code.read(this.scriptOf(lowering).next), constant(place + 1));
  }

  decide({ options }: StepOf<'decide'>, { lowering }: Scope): void {
    const { listed, next } = this.scriptOf(lowering);
    for (const [place, { at }] of listed.entries())
      lowering.code.failIf(this.nextIs(place, lowering), () => FAULTS.decisionLeftOver(at));
    lowering.code.set(next, constant(listed.findIndex(({ at }) => at === options[0]?.at) + 1));
  }

  choose(step: StepOf<'choose'>, scope: Scope): void {
    for (const value of step.atStake) scope.lowering.narrator.accountFor(() => evaluate(value, scope));
    if (step.count) this.chooseSeveral(step, step.count, scope);
    else {
      const offers = offersIn(step.body, scope, tested);
      takeChosen(offers, this.pick(offers, step.at, scope.lowering));
    }
  }

  /** The options are listed once. Each is tested again before each pick, since the last may have closed it. */
  private chooseSeveral({ body, at }: StepOf<'choose'>, count: Term, scope: Scope): void {
    const { lowering } = scope;
    const { code } = lowering;
    const wanted = code.pin(steering(count, scope));
    const listed = offersIn(body, scope, (offer) => ({ ...offer, text: offerText(offer), scope: keptScope(offer) }));
    const left = code.slot({ least: 0, most: listed.length }, { label: 'picks left', format: NUMBER });
    code.setWithin(left, core.max(ZERO, core.min(wanted, constant(listed.length))));
    const untaken = listed.map((offer) => {
      const slot = code.slot(YES_OR_NO, { label: `${offer.text} is not yet taken`, format: { kind: 'yes/no' } });
      code.set(slot, offer.present);
      return slot;
    });
    const pass = (): void => {
      const offers = listed.map((offer, place) => tested({ ...offer, present: code.pin(code.read(untaken[place]!)) }));
      const takeOne = (): void => {
        const chosen = this.pick(offers, at, lowering);
        code.setWithin(left, core.sub(code.read(left), ONE));
        for (const [place, slot] of untaken.entries())
          code.set(slot, core.and(code.read(slot), core.ne(chosen, constant(place))));
        takeChosen(offers, chosen);
      };
      code.when(core.anyOf(offers.map((offer) => code.pin(allowanceOf(offer).allowed))), takeOne, () =>
        code.clear(left),
      );
    };
    code.loop(() => core.and(core.lt(ZERO, code.read(left)), goesOn(body, scope)), pass);
  }

  /** Gives the place of the offer that is taken. */
  private pick(offers: readonly Offer[], at: Place, lowering: Lowering): Expr {
    const { code, layout } = lowering;
    const refusals = new Map<Offer, Text>();
    const isAllowed = (offer: Offer): Expr => {
      const { allowed, refusal } = allowanceOf(offer);
      refusals.set(offer, refusal);
      return allowed;
    };
    const reasons = (): Text => offers.flatMap((offer) => refusals.get(offer) ?? []);
    const into = code.slot({ least: 0, most: offers.length });
    const isOpen = core.eq(code.read(into), constant(offers.length));
    const consider = (offer: Offer, test: () => Expr = () => ONE): void =>
      code.when(isOpen, () =>
        code.when(isAllowed(offer), () => code.when(test(), () => code.set(into, constant(offers.indexOf(offer))))),
      );
    const stopIf = (test: Expr): void => code.failIf(test, () => FAULTS.allRefused(reasons(), at));
    code.set(into, constant(offers.length));

    const { listed, next } = this.scriptOf(lowering);
    for (const [place, wanted] of listed.entries()) {
      if (!offers.some(({ option }) => option.name === wanted.name.text)) continue;
      code.when(core.and(isOpen, this.nextIs(place, lowering)), () => {
        for (const offer of offers) if (isNamedBy(wanted, offer)) consider(offer);
        code.failIf(isOpen, () => FAULTS.cannotDecide(offers.map(offerText), reasons(), wanted.at));
        code.set(next, wanted.isLast ? ZERO : constant(place + 2));
      });
    }
    // Asking whether an action would be refused must not put a question to anyone.
    if (this.leavesChoicesOpen && layout.rehearsed.length === 0 && offers.length > 0) {
      code.when(listed.length > 0 ? isOpen : ONE, () => {
        const allowed = offers.map((offer) => code.pin(isAllowed(offer)));
        stopIf(core.not(core.anyOf(allowed)));
        const options = offers.map((offer) => ({ text: offerText(offer), at: offer.option.at }));
        code.emit({ op: 'choose', choice: this.choices.push({ at, options }) - 1, allowed, into });
      });
    } else {
      const { ways } = layout.scenario;
      const hasWay = (offer: Offer): boolean => ways.some(({ option }) => option === offer.option);
      for (const { option, test } of ways)
        for (const offer of offers)
          if (offer.option === option) consider(offer, () => withoutRolling(test, offer.scope));
      for (const offer of offers.toSorted((one, other) => +hasWay(one) - +hasWay(other))) consider(offer);
      stopIf(isOpen);
    }
    return code.read(into);
  }
}

/** Finds the chosen one by halving. */
function takeChosen(offers: readonly Offer[], chosen: Expr, first = 0): void {
  const half = offers.length >> 1;
  if (half === 0) offers.forEach(take);
  else
    offers[0]!.scope.lowering.code.when(
      core.lt(chosen, constant(first + half)),
      () => takeChosen(offers.slice(0, half), chosen, first),
      () => takeChosen(offers.slice(half), chosen, first + half),
    );
}

/** A value is rolled when it is first read, so a way of deciding could otherwise see what is still to come. */
function withoutRolling(test: Term, scope: Scope): Expr {
  const { code } = scope.lowering;
  const { draws } = code;
  const holds = wholeOf(test, scope);
  if (code.draws === draws) return holds;
  throw new CannotLower(
    'not-yet-rolled',
    `\`${asWritten(test.at)}\` needs dice that may not have been rolled when the choice is made.`,
    'Go by the state, and by what the rule has read before its `choose`.',
    test.at,
  );
}

function take(offer: Offer): void {
  const { option, scope, present } = offer;
  const { lowering } = scope;
  if (core.isConstant(present, 0)) return;
  lowering.narrator.reach(option.at);
  const heading = scope.inScenario ? 'statement' : 'value';
  if (!option.isBare) lowering.narrator.note(heading, option.at, () => say`chosen: ${spaced(offerText(offer))}`);
  lowering.perform(option.body, keptScope(offer));
}

function keptScope({ scope, variables }: Offer): Scope {
  return inner(
    scope,
    variables.map((variable) => [variable, keep(valueOfName(variable, scope)!, scope.lowering)]),
  );
}
