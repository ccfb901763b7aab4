import { not, ONE, YES_OR_NO } from '../../../core/expressions.ts';
import type { Slot, Stmt } from '../../../core/program.ts';
import type { Block } from '../emit/builder.ts';
import { HeldRoll } from '../emit/held-roll.ts';
import { Numbers, STORED } from '../emit/numbers.ts';
import { asScalar, type Rolled, scalar, type Value } from '../emit/values.ts';
import { label } from '../trace/labels.ts';
import type { Frame, Lazy } from './frame.ts';

/** A value that a step changes, or one that follows such a value. It has slots of its own, and is filled when needed. */
export class ChangingValue {
  private readonly ready: Slot;
  private readonly holder: HeldRoll | Readonly<Record<'value' | 'divisor', Slot>>;
  /** Where its dice have surely been rolled. One that `follows` another may be forgotten again. */
  private readonly rolledIn?: Block[];

  constructor(
    private readonly frame: Frame,
    private readonly lazy: Lazy,
    follows: boolean,
    private readonly changed: () => void,
  ) {
    const { lowering } = frame.scope;
    const { code, layout } = lowering;
    const { name, type } = lazy;
    this.rolledIn = follows ? undefined : [];
    this.ready = code.slot(YES_OR_NO);
    this.holder =
      type.kind === 'roll'
        ? new HeldRoll(code, lazy.at)
        : {
            value: code.slot(layout.rangeOf(type), { label: name, format: layout.formatOf(type) }),
            divisor: code.slot({ least: 1, most: ['fraction', 'duration'].includes(type.kind) ? STORED.most : 1 }),
          };
    if (name && this.holder instanceof HeldRoll) label(this.holder.dice, { name, type }, lowering);
    this.forget(frame.prologue);
  }

  forget(body?: Stmt[]): void {
    const { code } = this.frame.scope.lowering;
    code.clear(this.ready, body);
    if (this.holder instanceof HeldRoll) this.holder.put(undefined, body);
    else for (const slot of Object.values(this.holder)) code.clear(slot, body);
  }

  get(): Value {
    const { code } = this.frame.scope.lowering;
    const { holder, changed } = this;
    if (!this.rolledIn?.some((block) => code.follows(block))) {
      const { draws } = code;
      code.when(not(code.read(this.ready)), () => this.fill());
      if (code.draws > draws) this.rolledIn?.push(code.block);
    }
    if (holder instanceof HeldRoll) return holder.now(changed);
    const held = { ...scalar(code.read(holder.value), code.read(holder.divisor)), changed };
    return { ...scalar(code.pin(held.value), code.pin(held.divisor)), held };
  }

  private fill(): void {
    const { code } = this.frame.scope.lowering;
    const worked = this.frame.workOut(this.lazy);
    if (this.holder instanceof HeldRoll) this.holder.put(worked as Rolled);
    else {
      const numbers = new Numbers(code, this.lazy.at);
      for (const part of ['value', 'divisor'] as const)
        code.setWithin(this.holder[part], numbers.storable(asScalar(worked)[part]));
    }
    code.set(this.ready, ONE);
  }
}
