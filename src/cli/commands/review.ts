import { type Command, Option } from 'commander';
import {
  best,
  bestChange,
  bestText,
  compare,
  comparisonText,
  type Evidence,
  onlyChanged,
  type Project,
  publication,
  publishedHtml,
  publishedMarkdown,
  type Review,
  review,
  reviewLines,
  reviewText,
  testText,
  withOriginal,
} from '../../index.ts';
import { CommandError } from '../errors.ts';
import { diskProject, filesOf } from '../open.ts';
import { type Flags, offer } from '../options.ts';
import { withProgress } from '../progress.ts';
import { print, printError, printJson, style } from '../terminal.ts';

type ReviewFlags = Flags & {
  markdown?: boolean;
  html?: boolean;
  changed?: boolean;
  all?: boolean;
  alone?: boolean;
  show?: string;
};

function evidenceFor(result: Review, wanted: string): Evidence {
  const numbered = reviewLines(result).filter(({ number }) => number);
  const named = [...result.changes, ...result.findings].filter(({ evidence }) => evidence?.show === wanted);
  const evidence = (numbered[Number(wanted) - 1] ?? named[0])?.evidence;
  if (evidence) return evidence;
  throw new CommandError(`This review has no line ${wanted}. It has ${numbered.length} with a number.`);
}

/** Does what the evidence's command would. The text begins with the scenario, if the review wrote it. */
async function working(project: Project, evidence: Evidence): Promise<{ data: unknown; text: string }> {
  const { view, scenario: path, text, number, set, sampling } = evidence;
  const values = Object.entries(set).map(([name, value]) => `# Given from outside: ${name}=${value}\n`);
  const heading = text ? `${values.join('')}${text}` : `${style.dim(evidence.command)}\n`;
  if (view === 'test') {
    const data = project.test(filesOf([path], true), { with: evidence.with });
    return { data, text: `${heading}\n${testText(data, style)}` };
  }
  const sides = withOriginal(
    project.loadScenario(text ? { path, text } : path, { with: evidence.with, scenario: number, set }),
  );
  if (view === 'compare') {
    const data = await compare(sides, { ...sampling, ...(sampling && { method: 'sample' }), tallies: false });
    return { data, text: `${heading}\n${comparisonText(data, style)}` };
  }
  const [before, after] = sides.map((side) => best(side));
  const change = Object.values(bestChange(after!, before!)).join(' ');
  return { data: { before, after }, text: `${heading}\n${bestText(after!, style)}\n\n${change}` };
}

export function define(command: Command): void {
  command
    .argument('<house-rules...>', 'files, or names from "poultice list", stacked in order; and any scenarios to play')
    .option('--all', 'also list the smaller changes')
    .option('--show <line>', 'give the scenario and the full figures behind one line, by its number')
    .option('--alone', 'only try each rule alone, and play no scenario or example')
    .option('--thorough', 'try more cases, values and plays, for up to about a minute')
    .addOption(
      new Option('--html', 'print one page for players: the rules, the verdict and the files').conflicts([
        'json',
        'markdown',
        'show',
      ]),
    )
    .addOption(new Option('--markdown', 'the same, for a forum post or a wiki').conflicts(['json', 'show']))
    .option('--changed', 'on that page, give only the rules that are changed');
  offer(
    command,
    ['json'],
    ['review dnd-5e/slow-healing', 'review my-rule.yaml --show 2', 'review axiom/gritty axiom/rolled-body --markdown'],
  );
  command.action(async (args: string[], flags: ReviewFlags) => {
    const project = diskProject();
    const { thorough, alone } = flags;
    const result = await withProgress((onProgress) => review(project, filesOf(args), { thorough, alone, onProgress }));
    const worked = flags.show === undefined ? undefined : await working(project, evidenceFor(result, flags.show));
    if (flags.json) printJson(worked?.data ?? result);
    else if (worked) print(worked.text);
    else if (flags.html || flags.markdown) {
      const page = publication(project, filesOf(args), result);
      const shown = flags.changed ? { ...page, sheet: onlyChanged(page.sheet) } : page;
      print(flags.html ? publishedHtml(shown, printError) : publishedMarkdown(shown));
    } else print(reviewText(result, style, flags.all, process.stdout.columns));
  });
}
