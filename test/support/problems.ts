import { diagnosticText, toDiagnostic } from '../../src/report/problems.ts';

export const problemText = (problem) => diagnosticText(toDiagnostic(problem));
