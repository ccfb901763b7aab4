import { onlyChanged, type Publication, publishedHtml, publishedMarkdown } from '../../../../src/index.ts';
import { archiveFiles } from '../../storage/archive.ts';
import type { Question, Workspace } from '../../storage/workspace.ts';
import { reviewFigures } from './review.ts';
import { type SheetFigures, sheetFigures } from './sheet.ts';

export type Findings = Omit<Publication, 'files'> & Pick<SheetFigures, 'isChanged' | 'editing'>;

export async function publishFigures(question: Question): Promise<Findings> {
  const { sheet, isChanged, editing } = sheetFigures(question);
  return { sheet, isChanged, editing, review: (await reviewFigures(question)) ?? undefined };
}

/** The page holds all that a download does, and so opens as one. */
export function published(
  findings: Findings,
  workspace: Workspace,
  as: 'html' | 'md',
  isBrief: boolean,
): { text: string; warnings: string[] } {
  const shown = { ...findings, sheet: isBrief ? onlyChanged(findings.sheet) : findings.sheet };
  const warnings: string[] = [];
  const text =
    as === 'html'
      ? publishedHtml({ ...shown, files: archiveFiles(workspace) }, (warning) => warnings.push(warning))
      : publishedMarkdown({ ...shown, files: workspace.files });
  return { text, warnings };
}
