import type { Source } from '../../../grammar/source.ts';
import { memoryHost } from '../../language/load/files/host.ts';
import type { CheckResult, TestResult } from '../../report/results.ts';
import { SHIPPED } from '../shipped.generated.ts';
import type { FileInput, LoadOptions, ShippedFile, TestOptions } from '../types.ts';
import type { LoadedRules, LoadedScenario } from './loaded.ts';
import { Project } from './project.ts';

export const textsByPath = (files: readonly Source[]): Map<string, string> =>
  new Map(files.map(({ path, text }) => [path, text]));

/** A project that reads these files and those that ship, and nothing else. */
export const openProject = (files: readonly Source[] = []): Project =>
  new Project(memoryHost(new Map(), SHIPPED), files);

// The same as a project's methods, for one question. Of `files`, only those that are named are read.

const over = ({ files = [] }: LoadOptions = {}): Project => new Project(memoryHost(textsByPath(files), SHIPPED));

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
