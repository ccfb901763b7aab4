import { columns } from '../columns.ts';
import { formatNumber } from '../format.ts';
import { headingText } from '../odds/odds-text.ts';
import { PLAIN, type Style } from '../style.ts';
import type { BestFinding, BestReport } from './best.ts';
import { headlineSentences } from './best-headline.ts';
import { approximation, asWrittenText, bestLabel, inFull, shortfall, withoutTexts } from './best-values.ts';

/** The tables say these already. */
const IN_TABLES: readonly BestFinding['kind'][] = ['beats-written', 'needed'];
const WARNINGS: readonly BestFinding['kind'][] = ['unreachable', 'still-changing'];

function valuesText(report: BestReport, style: Style): string {
  return columns([
    [bestLabel(report), style.bold(inFull(report, report))],
    ['As written', asWrittenText(report)],
  ]);
}

function adviceText(report: BestReport, style: Style): string[] {
  const { advice } = report;
  if (advice.length === 0) return [];
  const heading = `${style.bold('How to play:')} take the first that applies and is not refused`;
  const lines = advice.flatMap(({ line, file, steps }) => [
    ...(advice.length > 1 ? [style.dim(`At line ${line}${file ? ` of ${file}` : ''}`)] : []),
    ...steps.map((step, index) => `${index + 1}. ${step}`),
  ]);
  lines.push(style.dim(shortfall(report)));
  return [[heading, ...lines].join('\n  ')];
}

function optionsText(report: BestReport, style: Style): string {
  const withouts = withoutTexts(report);
  const heading = [
    style.bold('Options'),
    style.dim('times a play'),
    ...(withouts ? [style.dim('the best without it')] : []),
  ];
  const rows = report.options.map((option, index) => {
    const without = withouts?.[index];
    return [
      `  ${option.text}`,
      option.taken === 0 ? 'never' : formatNumber(option.taken),
      ...(without ? [without] : []),
    ];
  });
  return columns([heading, ...rows], 'lrl', '');
}

function sections(report: BestReport, style: Style): string[] {
  const findings = report.findings
    .filter(({ kind }) => !IN_TABLES.includes(kind))
    .map(({ kind, text }) => (WARNINGS.includes(kind) ? style.yellow(text) : text));
  const found = findings.length > 0 ? [[style.bold('Findings'), ...findings].join('\n  ')] : [];
  const caveat = [approximation(report) ?? []].flat().map(style.yellow);
  if (report.value === null) return [...caveat, ...found];
  const options = report.options.length > 0 ? [optionsText(report, style)] : [];
  // The table says as much as a headline of one sentence.
  const lead = headlineSentences(report).length > 1 ? [style.bold(report.headline)] : [];
  return [...caveat, ...lead, valuesText(report, style), ...adviceText(report, style), ...found, ...options];
}

export function bestText(report: BestReport, style: Style = PLAIN): string {
  const { goal, against } = report;
  const places = [goal, ...(goal.second ? [goal.second] : [])].map(
    ({ direction, measure, title }) => `${direction} ${measure}${title === measure ? '' : ` (${title})`}`,
  );
  const isExact = [report, ...against.map((each) => each.report)].every(
    (each) => !each.trials && !each.asWritten?.trials && !each.adviceResult?.trials,
  );
  const figure = goal.format.kind === 'yes/no' && !goal.second ? 'chance' : 'mean';
  const exactness = isExact
    ? `an exact ${figure}`
    : `a ${figure}${report.method === 'exact' ? ', exact unless it has a ±' : ''}`;
  const aim = `Goal: ${places.join(', then ')}. Each figure is ${exactness}.`;
  return [
    headingText([report, ...against.map((each) => each.report)], [aim], style),
    ...against.map(({ houseRule, verdict }) => `${style.bold(`${houseRule}:`)} ${verdict}`),
    ...(against.length > 0 ? [style.cyan("Under the scenario's own rules")] : []),
    ...sections(report, style),
    ...against.flatMap(({ houseRule, report: ruled }) => [style.cyan(`Under ${houseRule}`), ...sections(ruled, style)]),
  ].join('\n\n');
}
