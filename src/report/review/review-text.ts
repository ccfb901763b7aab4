import { spaced } from '../../../grammar/phrases.ts';
import { counted } from '../../core/format.ts';
import { columns, wrapped } from '../columns.ts';
import { bar } from '../odds/bar.ts';
import { escaped } from '../sheet/sheet-text.ts';
import { PLAIN, type Style } from '../style.ts';
import { shownFigures } from './contrast.ts';
import { shiftOf } from './for-whom.ts';
import type { Evidence, Review, ReviewChange, ReviewFinding } from './review-data.ts';
import { lineOf } from './verdict.ts';

const BAR_WIDTH = 12;

/** One line of a review as it is printed. Those with evidence have a number. */
export interface ReviewLine {
  readonly heading: string;
  readonly text: string;
  readonly number?: number;
  readonly evidence?: Evidence;
  /** The largest change on the line. */
  readonly change?: ReviewChange;
}

const HEADINGS: Readonly<Record<ReviewFinding['kind'], string>> = {
  fault: 'Errors',
  loophole: 'Loopholes and best play',
  'best-play': 'Loopholes and best play',
  target: 'Targets',
  new: 'Added and removed',
  interaction: 'Where the rules meet',
  example: 'Examples',
  'not-covered': 'Not covered',
};

export function figureWords({
  label,
  shown,
  standardError,
}: Pick<ReviewChange, 'label' | 'shown' | 'standardError'>): string {
  return `${label} ${standardError === undefined ? '' : 'about '}${shown[0]} → ${shown[1]}`.trim();
}

/** The first screen: the leading changes, one line for each scenario, and then the findings. */
export function reviewLines({ changes, findings }: Review): ReviewLine[] {
  const groups = new Map<string, ReviewChange[]>();
  for (const change of changes.filter(({ leads }) => leads)) {
    const key = lineOf(change);
    groups.set(key, [...(groups.get(key) ?? []), change]);
  }
  const told = [...groups.values()].map(([change, ...more]) => {
    const { title, where, reason } = change!;
    const rest = more.map(
      (each) => `${figureWords(each)}${each.where === where ? '' : ` ${each.where.replace(/^.*(?=\bat )/, '')}`}`,
    );
    const heading = change!.kind === 'scenario' ? 'In play' : 'Each rule alone';
    const figures = [figureWords(change!), ...rest].join('; ');
    const text = `${title}${where && `, ${where}`}: ${figures}.${reason ? ` ${reason}` : ''}`;
    return { heading, text, evidence: change!.evidence, change };
  });
  const lines = [...told, ...findings.map(({ kind, text, evidence }) => ({ heading: HEADINGS[kind], text, evidence }))];
  const headings = [...new Set(['Errors', 'In play', ...lines.map(({ heading }) => heading)])];
  let number = 0;
  return headings
    .flatMap((heading) => lines.filter((line) => line.heading === heading))
    .map((line) => ({ ...line, ...(line.evidence && { number: ++number }) }));
}

function chartRows({ chart, unit, standardError }: ReviewChange): { cells: string[]; share: number | undefined }[] {
  const shifts = chart!.points.map((point) => (point.differs ? shiftOf(point, unit) : 0));
  return chart!.points.map(({ value, before, after, differs }, index) => {
    const [was, is] = shownFigures([before, after], { unit, standardError, absent: 'none' }, 3);
    const same = differs || before !== after ? 'much the same' : 'the same';
    return {
      cells: [`${chart!.label} ${spaced(String(value))}`, was!, was === is ? same : is!],
      share: differs || was === is ? shifts[index]! / Math.max(...shifts) : undefined,
    };
  });
}

/** A chart says nothing if all its rows are one. */
const isWorthDrawing = ({ chart }: ReviewChange): boolean =>
  new Set(chart?.points.map(({ before, after }) => `${before} ${after}`)).size > 1;

function moreText({ changes }: Review): string[] {
  const more = changes.filter(({ leads }) => !leads).length;
  return more > 0 ? [`--all adds ${counted(more, 'smaller change')}.`] : [];
}

/** With `all`, every change follows the first screen. Lines are broken only if a `width` is given. */
export function reviewText(review: Review, style: Style = PLAIN, all = false, width?: number): string {
  const fitted = (text: string, indent = 0): string =>
    width
      ? wrapped(text, indent, 0, width - 1)
          .join('\n')
          .trimStart()
      : text;
  const lines = reviewLines(review);
  const charted = lines.find(({ change }) => change && isWorthDrawing(change))?.change;
  const body = lines.flatMap(({ heading, text, number, change }, index) => {
    const rows = change && change === charted ? chartRows(change) : [];
    const table = rows.map(({ cells: [at, was, is], share }) => [
      at!,
      was!,
      '→',
      is!,
      share === undefined ? style.dim('too close to call') : style.cyan(bar(share, BAR_WIDTH)),
    ]);
    return [
      ...(heading === lines[index - 1]?.heading ? [] : ['', style.bold(heading)]),
      `${style.dim(`${number ?? '-'}`.padStart(3))} ${fitted(change?.forWhom ? `${text} ${change.forWhom}` : text, 4)}`,
      ...(table.length > 0 ? [columns(table, 'lrlll', '      ')] : []),
    ];
  });
  const smaller = all ? review.changes.filter(({ leads }) => !leads) : [];
  const hints = [
    ...(lines.some(({ number }) => number) ? ['--show N gives the working for line N.'] : []),
    ...(all ? [] : moreText(review)),
  ];
  return [
    style.bold(`${review.title} (${review.game})`),
    fitted(review.verdict),
    ...body,
    ...(smaller.length > 0
      ? ['', style.bold('Smaller changes'), ...smaller.map(({ text }) => `  - ${fitted(text, 4)}`)]
      : []),
    '',
    style.dim(fitted([review.covered, ...hints].join(' '))),
  ].join('\n');
}

/** Code is fenced by more backticks than it holds, so nothing in it is read as Markdown. */
function code(text: string): string {
  const fence = '`'.repeat(1 + Math.max(0, ...(text.match(/`+/g) ?? []).map(({ length }) => length)));
  return fence.length > 1 ? `${fence} ${text.replace(/\s+/g, ' ')} ${fence}` : `\`${text.replace(/\s+/g, ' ')}\``;
}

const prose = (text: string): string =>
  escaped(text).replace(/\\`((?:[\p{L}\d .-]|\\_)+)\\`/gu, (_, name: string) => code(name.replaceAll('\\_', '_')));

export function reviewMarkdown(review: Review): string {
  const lines = reviewLines(review);
  const row = (cells: readonly string[]): string => `  | ${cells.join(' | ')} |`;
  const body = lines.flatMap(({ heading, text, evidence, change }, index) => [
    ...(heading === lines[index - 1]?.heading ? [] : [`## ${heading}`]),
    `- ${prose([text, change?.forWhom ?? ''].join(' '))}`,
    ...(change && isWorthDrawing(change)
      ? [
          [
            ['', prose(`${change.label}, before`), 'after'],
            ['---', '---:', '---:'],
            ...chartRows(change).map(({ cells }) => cells.map(prose)),
          ]
            .map(row)
            .join('\n'),
        ]
      : []),
    ...(evidence ? [`  ${code(evidence.command)}`] : []),
  ]);
  const smaller = review.changes.filter(({ leads }) => !leads).map(({ text }) => `- ${prose(text)}`);
  return `${[
    `# ${prose(`${review.title} (${review.game})`)}`,
    `**${prose(review.verdict)}**`,
    ...body,
    ...(smaller.length > 0 ? ['## Smaller changes', smaller.join('\n')] : []),
    prose(review.covered),
  ].join('\n\n')}\n`;
}
