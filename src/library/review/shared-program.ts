import type { Program, Range } from '../../core/program.ts';
import type { Task } from '../../core/task.ts';
import type { PlainValue } from '../../engines/run/play.ts';
import type { Compiled } from '../../engines/sample/generate/machine.ts';
import { compilingFor } from '../../engines/sample/stages.ts';
import { lower } from '../../language/lower/lower.ts';
import { overriddenName } from '../project/compilation.ts';
import type { LoadedScenario } from '../project/loaded.ts';

/**
 * One side of a scenario along an axis of whole numbers. It is lowered and compiled once, with the number left open,
 * since that takes longer than a few hundred plays do.
 */
export class SharedProgram {
  private readonly range: Range | undefined;
  private lowered: { readonly program?: Program } | undefined;
  private compiled: Compiled | undefined;

  constructor(
    private readonly name: string,
    private readonly values: readonly PlainValue[],
  ) {
    const numbers = values.filter((value) => Number.isInteger(value)).map(Number);
    this.range =
      numbers.length === values.length ? { least: Math.min(...numbers), most: Math.max(...numbers) } : undefined;
  }

  /** For the scenario with `value` set. Nothing, if its rules need the number outright. */
  programAt({ checked }: LoadedScenario, value: PlainValue): Program | undefined {
    const { name, range } = this;
    const source = [checked, ...checked.cast, checked.party]
      .flatMap(({ givens }) => [...givens.values()].map(({ at }) => at.source))
      .find(({ path, text }) => path === '--set' && overriddenName(text) === name);
    // The usual measures are those that can change, which may differ from one value to the next.
    if (!range || !this.values.includes(value) || !source || checked.measures.length === 0) return undefined;
    this.lowered ??= lower(checked, { varying: { source, range } });
    const { program } = this.lowered;
    if (!program || program.scripted) return undefined;
    const { slots, varying } = program;
    return { ...program, slots: slots.with(varying!, { ...slots[varying!]!, initial: Number(value) }) };
  }

  *compiling(most: number): Task<Compiled> {
    this.compiled ??= yield* compilingFor(this.lowered!.program!, most);
    return this.compiled;
  }
}
