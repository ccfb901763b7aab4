import type { ErrorCode } from '../../../../grammar/codes.generated.ts';
import { LIMITS } from '../../../../grammar/limits.ts';
import type { Place, Problem } from '../../../../grammar/source.ts';
import { constant, isConstant, narrowed, not, ONE, slotValue } from '../../../core/expressions.ts';
import { formatCount } from '../../../core/format.ts';
import type { Expr, Fault, Range, Slot, SlotInfo, Stmt, Text } from '../../../core/program.ts';

/** Thrown when a scenario cannot become a program at all. */
export class CannotLower extends Error {
  readonly problem: Problem;

  constructor(code: ErrorCode, message: string, hint: string | undefined, at: Place) {
    super(message);
    this.problem = { code, severity: 'error', message, hint, at };
  }
}

/** Statements that run one after another. */
export interface Block {
  readonly body: Stmt[];
  /** Only its identity matters: blocks of one procedure share it. */
  readonly procedure: object;
  open: boolean;
}

type Emit = () => void;

/** Writes a core program, one statement at a time, into whichever block is open. */
export class Builder {
  readonly slots: SlotInfo[] = [];
  readonly procedures: Stmt[][] = [];
  block: Block = { body: [], procedure: {}, open: true };
  /** Runs before all else. */
  readonly opening: Stmt[] = [];
  /** The tests that hold where the next statement goes. */
  readonly path: Expr[] = [];
  /** Counts up as the program is written, so that two points in it can be told apart. */
  now = 0;
  /** When the innermost open loop began, and when a procedure that may change any state was last called. */
  loopBegan = 0;
  lastClobber = 0;
  /** How many ways to stop the play, and how many rolls, have been written so far. */
  risks = 0;
  draws = 0;
  private readonly assignedOnce = new Set<Slot>();
  private readonly unwritten: Emit[] = [];
  private readonly reused = new Map<unknown, Stmt[]>();
  private ceiling: number = LIMITS.programSize;

  constructor(private readonly at: Place) {
    this.placeholder(this.opening);
  }

  /** Counts one more part of the program. */
  tick(): number {
    if (++this.now <= this.ceiling) return this.now;
    throw new CannotLower(
      'too-large',
      `Written out in full, this scenario passes the limit of ${formatCount(LIMITS.programSize)} parts.`,
      'Look for formulas, stats or actions that each use the one before twice, or use fewer characters.',
      this.at,
    );
  }

  /** Gives a way to take back all that is written from here on, but for the slots below `kept`. */
  mark(): (kept: number) => void {
    const { block, loopBegan } = this;
    const [procedures, unwritten] = [this.procedures.length, this.unwritten.length];
    return (kept) => {
      for (let slot = kept; slot < this.slots.length; slot++) this.assignedOnce.delete(slot);
      this.slots.length = kept;
      this.procedures.length = procedures;
      this.unwritten.length = unwritten;
      this.path.length = 0;
      Object.assign(this, { block, loopBegan, ceiling: this.now + LIMITS.programSize });
    };
  }

  slot({ least, most }: Range, details?: Partial<SlotInfo>): Slot {
    this.tick();
    const info = { least, most, initial: Math.min(Math.max(0, least), most) };
    return this.slots.push(details ? Object.assign(info, details) : info) - 1;
  }

  row(length: number, range: Range, details?: (index: number) => Partial<SlotInfo>): Slot {
    const first = this.slots.length;
    for (let index = 0; index < length; index++) this.slot(range, details?.(index));
    return first;
  }

  /** A slot that keeps its value for as long as anything reads it. */
  temporary(range: Range): Slot {
    const slot = this.slot(range);
    this.assignedOnce.add(slot);
    return slot;
  }

  facesSlot(): Slot {
    return this.slot({ least: 0, most: Number.MAX_SAFE_INTEGER });
  }

  read(slot: Slot): Expr {
    return slotValue(slot, this.slots[slot]!);
  }

  emit(stmt: Stmt, body: Stmt[] = this.block.body): void {
    this.tick();
    body.push(stmt);
  }

  set(slot: Slot, value: Expr, body?: Stmt[]): void {
    this.emit({ op: 'set', slot, value }, body);
  }

  /** Sets a slot to a value that is known to fit it, though the value's own range is wider. */
  setWithin(slot: Slot, value: Expr): void {
    this.set(slot, narrowed(value, this.slots[slot]!));
  }

  /** Forgets a slot's old value, so that no engine has to carry it this far. */
  clear(slot: Slot, body?: Stmt[]): void {
    this.set(slot, constant(this.slots[slot]!.initial), body);
  }

  /** The value as it is now, whatever changes later. */
  pin(expr: Expr): Expr {
    if (expr.op === 'const' || (expr.op === 'slot' && this.assignedOnce.has(expr.slot))) return expr;
    const slot = this.temporary(expr);
    this.set(slot, expr);
    return this.read(slot);
  }

  /** The words as they read now, whatever changes later. */
  pinText(text: Text): Text {
    return text.map((part) => {
      if (typeof part === 'string' || part.part === 'dice') return part;
      if (part.part === 'value')
        return { ...part, value: this.pin(part.value), divisor: part.divisor && this.pin(part.divisor) };
      const pinned = { ...part, test: this.pin(part.test) };
      this.when(
        pinned.test,
        () => Object.assign(pinned, { yes: this.pinText(part.yes) }),
        () => Object.assign(pinned, { no: this.pinText(part.no) }),
      );
      return pinned;
    });
  }

  /** The value in a form that is cheap to use twice, while nothing changes. */
  share(expr: Expr): Expr {
    return expr.op === 'slot' ? expr : this.pin(expr);
  }

  /** Writes into a block of its own, which runs only if `test` holds, and returns it unplaced. */
  capture(emit: Emit, test: Expr = ONE, procedure: object = this.block.procedure): Stmt[] {
    const outer = this.block;
    const inner: Block = { body: [], procedure, open: true };
    this.block = inner;
    this.path.push(test);
    emit();
    this.path.pop();
    inner.open = false;
    this.block = outer;
    return inner.body;
  }

  /** As `capture`, with the answer that `work` gives. */
  captureAnswer<Answer>(work: () => Answer, test?: Expr): [body: Stmt[], answer: Answer] {
    let answer!: Answer;
    const body = this.capture(() => {
      answer = work();
    }, test);
    return [body, answer];
  }

  /** Whether all that `block` holds so far has surely run by the next statement. */
  follows(block: Block): boolean {
    return block.open && block.procedure === this.block.procedure;
  }

  /** Keeps a place here for statements that are not known yet. */
  placeholder(body: Stmt[] = []): Stmt[] {
    this.emit({ op: 'if', test: ONE, yes: body, no: [] });
    return body;
  }

  when(test: Expr, yes: Emit, no?: Emit): void {
    if (test.op === 'const') (test.value ? yes : no)?.();
    else this.emit({ op: 'if', test, yes: this.capture(yes, test), no: no ? this.capture(no, not(test)) : [] });
  }

  /** A loop `isOpen` if nothing but its test bounds its passes. */
  loop(test: () => Expr, emitBody: Emit, at?: Place, isOpen = false): void {
    const outer = this.loopBegan;
    this.loopBegan = this.tick();
    const [head, holds] = this.captureAnswer(test);
    const body = isConstant(holds, 0) ? [] : this.capture(emitBody);
    this.emit({ op: 'loop', head, test: holds, body, at, open: isOpen ? this.tick() : undefined });
    this.loopBegan = outer;
  }

  failIf(test: Expr, fault: () => Fault): void {
    this.when(test, () => {
      this.risks++;
      this.emit({ op: 'stop', fault: fault() });
    });
  }

  procedure(emit: Emit): number {
    return this.procedures.push(this.capture(emit, ONE, {})) - 1;
  }

  /** A procedure that is written last, when all the slots that it looks after are known. */
  lateProcedure(emit: Emit): number {
    const procedure = this.procedures.push([]) - 1;
    this.unwritten.push(() => {
      this.procedures[procedure] = this.capture(emit, ONE, {});
    });
    return procedure;
  }

  /** A live table writes late procedures again for each step. This is for a long part that never differs, and makes no slot. */
  reusing(key: unknown, emit: Emit): void {
    this.reused.set(key, this.placeholder(this.reused.get(key) ?? this.capture(emit)));
  }

  writeLateProcedures(): void {
    for (const write of this.unwritten) write();
  }

  call(procedure: number): void {
    this.emit({ op: 'call', procedure });
  }

  /** Calls a procedure that may change any state. */
  callChanging(procedure: number): void {
    this.call(procedure);
    this.lastClobber = this.now;
  }
}
