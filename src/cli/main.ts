#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { offer } from './options.ts';
import { printError } from './terminal.ts';

type Loader = () => Promise<{ define(command: Command): void }>;

/** Only the command that is asked for is loaded, which keeps start-up short. */
const COMMANDS: readonly (readonly [name: string, summary: string, load: Loader])[] = [
  ['list', 'list the rulesets, house rules and scenarios that ship', () => import('./commands/list.ts')],
  ['show', 'print rules as a sheet that a player could read', () => import('./commands/show.ts')],
  ['new', 'start a house rule, with a scenario that tries it', () => import('./commands/new.ts')],
  ['review', 'say what a house rule does to its game', () => import('./commands/review.ts')],
  ['check', 'find every problem in rulesets and scenarios', () => import('./commands/check.ts')],
  ['run', 'play a scenario once and explain each step', () => import('./commands/run.ts')],
  ['test', 'run the scenarios that have expect lines', () => import('./commands/test.ts')],
  ['roll', 'roll some dice and explain the result', () => import('./commands/roll.ts')],
  ['odds', 'work out the odds of a scenario or a dice expression', () => import('./commands/odds.ts')],
  ['compare', 'set scenarios or house rules side by side', () => import('./commands/compare.ts')],
  ['sweep', 'vary one or two settings or stats over a range', () => import('./commands/sweep.ts')],
  ['best', 'find the best way to play a scenario', () => import('./commands/best.ts')],
  ['play', 'open the playground in your browser', () => import('./commands/play.ts')],
];

const isFlushed = (stream: NodeJS.WriteStream): Promise<boolean> =>
  new Promise((resolve) => stream.write('', (error) => resolve(!error)));

async function main(args: readonly string[]): Promise<void> {
  const program = new Command('poultice')
    .description('A small rules language for healing in tabletop games.')
    .version(manifest.version)
    .configureOutput({ writeErr: printError })
    .exitOverride();
  offer(program, [], ['list', 'show axiom', 'new gentle --from axiom', 'odds 4d6kh3', 'help odds']);

  const asked = args[0] === 'help' ? args[1] : args[0];
  for (const [name, summary, load] of COMMANDS) {
    const command = program.command(name).summary(summary);
    command.showHelpAfterError(`Run "poultice help ${name}" to see its options.`);
    if (name === asked) (await load()).define(command.description(`${summary[0]!.toUpperCase()}${summary.slice(1)}.`));
  }
  await program.parseAsync(args, { from: 'user' });
  // Left to itself, Node would first wait for V8 to optimize code that will never run again.
  const goesOn = asked === 'play' || program.commands.some((command) => command.opts().watch);
  if (!goesOn && (await isFlushed(process.stdout)) && (await isFlushed(process.stderr))) process.exit();
}

// A reader such as `head` may close the pipe once it has all that it wants.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') process.exit();
    if (stream === process.stdout) printError(`error: The output could not be written (${error.code}).`);
    process.exit(1);
  });
}

// A space keeps an expression such as -1+2d6 from being taken for an option.
const args = process.argv
  .slice(2)
  .map((arg, index, all) => (/^-[\d(]/.test(arg) && !all[index - 1]?.startsWith('--') ? ` ${arg}` : arg));
main(args).catch(async (error: unknown) => {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else (await import('./failure.ts')).reportFailure(error, args.includes('--json'));
});
