import { memoised } from '../../../grammar/maps.ts';
import type { Source } from '../../../grammar/source.ts';
import { type Host, memoryHost, overlaid } from '../../language/load/files/host.ts';
import type { CheckResult, TestResult } from '../../report/results.ts';
import { SHIPPED } from '../shipped.generated.ts';
import type { FileInput, LoadOptions, ShippedFile, TestOptions } from '../types.ts';
import type { LoadedRules, LoadedScenario } from './loaded.ts';
import { Project } from './project.ts';

/** One for all projects, so that a shipped game is parsed and checked once. */
const hostOf = memoised((texts: typeof SHIPPED): Host => memoryHost(new Map(), texts));

/** A project that reads these files and those that ship, and nothing else. */
export const openProject = (files: readonly Source[] = []): Project => new Project(hostOf(SHIPPED), files);

// The same as a project's methods, for one question. Of `files`, only those that are named are read.

const over = ({ files = [] }: LoadOptions = {}): Project =>
  new Project(
    overlaid(
      hostOf(SHIPPED),
      files.map(({ path, text }) => ({ path, text })),
    ),
  );

export const shipped = (): ShippedFile[] => [...over().shipped()];

export const loadRules = (file: FileInput, options?: Pick<LoadOptions, 'files' | 'with'>): LoadedRules =>
  over(options).loadRules(file, options);

export const loadScenarios = (file: FileInput, options?: LoadOptions): LoadedScenario[] =>
  over(options).loadScenarios(file, options);

export const loadScenario = (file: FileInput, options?: LoadOptions): LoadedScenario =>
  over(options).loadScenario(file, options);

export const check = (files: FileInput | readonly FileInput[], options?: LoadOptions): CheckResult =>
  over(options).check(files, options);

export const test = (files: FileInput | readonly FileInput[], options?: TestOptions): TestResult =>
  over(options).test(files, options);
