import { shellWord } from '../../../src/index.ts';
import { sampling } from '../../settings.json';
import type { Question } from './workspace.ts';

export interface Command {
  readonly text: string;
  /** Its quoting is not that of Windows' own shells. */
  readonly needsBash: boolean;
}

function commandOf(words: readonly string[]): Command {
  const text = ['poultice', ...words].map(shellWord).join(' ');
  return { text, needsBash: text.includes("$'") };
}

const asPath = (path: string): string => (path.startsWith('-') ? `./${path}` : path);

const withEach = (houseRules: readonly string[]): string[] => houseRules.flatMap((path) => ['--with', asPath(path)]);

/** Prints the figures of the Odds view, sampled ones too. */
export function oddsCommand(
  { scenario, scenarioIndex, houseRules, set }: Question,
  { isCompared, isOneOfSeveral }: { isCompared: boolean; isOneOfSeveral: boolean },
): Command {
  return commandOf([
    isCompared ? 'compare' : 'odds',
    asPath(scenario),
    ...(isOneOfSeveral ? ['--scenario', String(scenarioIndex + 1)] : []),
    ...withEach(houseRules),
    ...set.flatMap(([name, value]) => ['--set', `${name}=${value}`]),
    ...['--seed', sampling.seed, '--trials', String(sampling.trials)],
  ]);
}

export function testCommand({ houseRules }: Question, paths: readonly string[]): Command {
  return commandOf(['test', ...paths.map(asPath), ...withEach(houseRules)]);
}
