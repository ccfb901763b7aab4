import { type Command, InvalidArgumentError, Option } from 'commander';
import { LIMITS, type OddsOptions } from '../index.ts';

/** What the shared options leave for a command. */
export interface Flags extends Pick<OddsOptions, 'method' | 'trials' | 'seed' | 'best' | 'thorough'> {
  readonly with?: readonly string[];
  readonly against?: readonly string[];
  readonly set?: Readonly<Record<string, string>>;
  readonly scenario?: string;
  readonly threads?: number;
  readonly watch?: boolean;
  readonly json?: boolean;
  readonly csv?: boolean;
}

const repeated = (value: string, earlier: readonly string[] = []): string[] => [...earlier, value];

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^\d+(?:[,_]\d{3})*$|^\d+e\d+$/.test(text) ? Number(text.replace(/[,_]/g, '')) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

function withValue(text: string, earlier: Flags['set'] = {}): Flags['set'] {
  const [, name, value] = /^(.*?)=(.*)$/s.exec(text) ?? [];
  if (name === undefined) throw new InvalidArgumentError('Write name=value with no spaces, such as ana.body=4.');
  // A name that is given again moves to the end, since the last word counts.
  const { [name]: _, ...others } = earlier;
  return { ...others, [name]: value! };
}

const SET = "change a setting, a situation or a character's value, such as ana.body=4; may be repeated";
const AGAINST = 'also play under this house rule, and set the two side by side; may be repeated';
const METHOD = 'by default exact, or sampled where that is out of reach';
const TRIALS = 'how many plays, when sampling (default: 100,000, or fewer if they are very long)';
const THREADS = 'how many threads may sample; the answer is the same';

const OPTIONS: Readonly<Record<keyof Flags, Option>> = {
  with: new Option('--with <house-rule>', 'apply a house rule, by name or path; may be repeated').argParser(repeated),
  against: new Option('--against <house-rule>', AGAINST).argParser(repeated),
  set: new Option('--set <name=value>', SET).argParser(withValue),
  scenario: new Option('--scenario <title>', 'which scenario of a file that holds several: its title or its number'),
  best: new Option('--best', "take each choose in the best way for the scenario's goal"),
  thorough: new Option('--thorough', 'search for the best play for up to about a minute, instead of a few seconds'),
  method: new Option('--method <method>', METHOD).choices(['exact', 'sample']),
  trials: new Option('--trials <count>', TRIALS).argParser(wholeNumber(1, LIMITS.trials)),
  seed: new Option('--seed <seed>', 'any word or number; the same seed rolls the same dice'),
  threads: new Option('--threads <count>', THREADS).argParser(wholeNumber(1, 256)),
  watch: new Option('--watch', 'do it again whenever one of the files changes'),
  json: new Option('--json', 'print the result as JSON'),
  csv: new Option('--csv', 'print the result for a spreadsheet').conflicts('json'),
};

export const ODDS_OPTIONS = Object.keys(OPTIONS).filter((name) => !/against|watch/.test(name)) as (keyof Flags)[];

/** Gives a command some shared options, and ends its help with lines to copy, each without the leading `poultice`. */
export function offer(command: Command, options: readonly (keyof Flags)[], examples: readonly string[]): void {
  for (const name of options) command.addOption(OPTIONS[name]);
  command.addHelpText('after', `\nExamples:\n${examples.map((line) => `  poultice ${line}`).join('\n')}`);
}
