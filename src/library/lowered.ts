import type { Program } from '../core/program.ts';
import { lower } from '../language/lower/lower.ts';
import type { LowerOptions } from '../language/lower/options.ts';
import { orThrow } from './error.ts';
import type { LoadedScenario } from './project/loaded.ts';

export function lowered({ checked }: Pick<LoadedScenario, 'checked'>, options: LowerOptions = {}): Program {
  const { program, problems } = lower(checked, options);
  return orThrow(program, problems);
}
