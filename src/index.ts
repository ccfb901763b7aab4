// The one door in, for programs, the command and the playground alike. docs/api.md describes each name.
// No module behind it does anything on import, so a bundle holds only what it uses.

export type { ErrorCode } from '../grammar/codes.generated.ts';
export { LIMITS } from '../grammar/limits.ts';
export { spaced } from '../grammar/phrases.ts';
export type { Source } from '../grammar/source.ts';
export { freshSeed } from './core/dice/seeds.ts';
export { counted, UNITS } from './core/format.ts';
export type { CharacterLine, PlainValue } from './engines/run/play.ts';
export type { Crew } from './engines/sample/sample.ts';
export type { Host } from './language/load/files/host.ts';
export { isYamlPath, pathFrom } from './language/load/files/paths.ts';
export { type BestOptions, best, bestAsync } from './library/best.ts';
export { controls } from './library/controls.ts';
export { editChoices } from './library/edits/choices.ts';
export { type EditOptions, editRules } from './library/edits/edit.ts';
export type * from './library/edits/edit-data.ts';
export { attempt, PoulticeError } from './library/error.ts';
export { withOriginal } from './library/odds/columns.ts';
export { compare, sweep } from './library/odds/compare.ts';
export { odds } from './library/odds/odds.ts';
export { sweepValues } from './library/odds/sweep-values.ts';
export { sampleShare } from './library/odds/threads.ts';
export { roll, runAsWritten } from './library/play.ts';
export type { FileOutline, Mention } from './library/project/catalogue.ts';
export { check, loadRules, loadScenario, loadScenarios, openProject, shipped, test } from './library/project/load.ts';
export { type LoadedRules, type LoadedScenario, loadExpression, type RulesLayer } from './library/project/loaded.ts';
export { Project, type ProjectOptions } from './library/project/project.ts';
export { whatIsHidden } from './library/reasons/hidden.ts';
export { type ReviewOptions, review } from './library/review/review.ts';
export { run } from './library/run.ts';
export { sheet } from './library/sheet.ts';
export { readPast } from './library/table/saved-steps.ts';
export { openTable, resumeTable } from './library/table/table.ts';
export { acrossOf } from './library/targets/across.ts';
export { judgeTargets } from './library/targets/judge.ts';
export type * from './library/types.ts';
export { publication } from './library/writing/publish.ts';
export { scenarioYaml } from './library/writing/scenario-yaml.ts';
export { starterHouseRule, starterScenario } from './library/writing/starter.ts';
export type { BestReport } from './report/best/best.ts';
export { bestChange } from './report/best/best-headline.ts';
export { bestText } from './report/best/best-text.ts';
export { bestWords } from './report/best/best-values.ts';
export { columns } from './report/columns.ts';
export { comparisonText, formatDifference } from './report/compare/comparison-text.ts';
export { type Description, describe } from './report/compare/description.ts';
export { type Figure, figuresOf } from './report/compare/figures.ts';
export { headline, leadingMeasure, summarise } from './report/compare/headline.ts';
export { notesOf } from './report/compare/sides.ts';
export { sweepText } from './report/compare/sweep-text.ts';
export { targetText } from './report/compare/target-text.ts';
export {
  formatChance,
  formatMean,
  formatNever,
  formatNumber,
  formatPercentile,
  formatShare,
  formatSpan,
  formatValue,
} from './report/format.ts';
export { harmless } from './report/harmless.ts';
export { type Cell, compareCsv, oddsCsv, sweepCsv, toCsv } from './report/odds/csv.ts';
export { type DistributionRow, distributionRows } from './report/odds/distribution-rows.ts';
export { methodText, oddsText } from './report/odds/odds-text.ts';
export { failureText } from './report/play/failure-text.ts';
export { playText, rollText, traceText } from './report/play/play-text.ts';
export { testText } from './report/play/test-text.ts';
export { diagnosticText } from './report/problems.ts';
export { type Publication, publishedHtml, publishedMarkdown } from './report/publish/page.ts';
export { PAGE_VERSION, readPublished } from './report/publish/sources.ts';
export type * from './report/results.ts';
export type * from './report/review/review-data.ts';
export { type ReviewLine, reviewLines, reviewMarkdown, reviewText } from './report/review/review-text.ts';
export { changeText, layerNotes, notesOf as ruleNotes, onlyChanged } from './report/sheet/outline.ts';
export { rulesYaml } from './report/sheet/rules-yaml.ts';
export type * from './report/sheet/sheet-data.ts';
export { sheetMarkdown, sheetText } from './report/sheet/sheet-text.ts';
export { shellWord } from './report/shell-word.ts';
export type { Style } from './report/style.ts';
