import { existsSync } from 'node:fs';
import { isYamlPath, type LoadedScenario, loadExpression, type OddsOptions, type Style } from '../index.ts';
import type { Flags } from './options.ts';
import { packagePath } from './package-root.ts';
import { withProgress } from './progress.ts';
import { print, printJson, style } from './terminal.ts';
import { withThreads } from './threads.ts';

// What odds, compare and sweep share.

/** A word that cannot be dice is taken for a name, so that a mistyped one gets the right message. */
export function namesScenario(arg: string): boolean {
  if (isYamlPath(arg) || (/^[\w-]+(\/|$)/.test(arg) && existsSync(packagePath(`rulesets/${arg.split('/')[0]}`))))
    return true;
  return !/^(\d*d(\d|f\b)|\.\d)/i.test(arg) && (existsSync(arg) || /^[\p{L}_.~/][\p{L}\d_./\\:~-]*$/u.test(arg));
}

export function openDice(arg: string, flags: Flags): LoadedScenario {
  const dice = loadExpression(arg);
  // This throws: an expression has nothing for them to change.
  return flags.with || flags.set || flags.against ? dice.vary({}) : dice;
}

/** Does the work with the library's options that the flags stand for. */
export function computing<Result>(flags: Flags, work: (options: OddsOptions) => Promise<Result>): Promise<Result> {
  const { method, trials, seed, best, thorough } = flags;
  return withProgress((onProgress) =>
    withThreads((threads) => work({ method, trials, seed, best, thorough, threads, onProgress }), flags.threads),
  );
}

export function printResult<Result>(
  result: Result,
  flags: Flags,
  text: (result: Result, style: Style) => string,
  csv: (result: Result) => string,
): void {
  if (flags.json) printJson(result);
  else print(flags.csv ? csv(result) : text(result, style));
}
