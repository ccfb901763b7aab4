import { rulesSheet } from '../report/sheet/sheet.ts';
import type { Sheet } from '../report/sheet/sheet-data.ts';
import type { LoadedRules } from './project/loaded.ts';

/** The merged rules as a player would read them, with what each house rule changed. For an edited copy of a game, give the `original`. */
export function sheet(rules: LoadedRules, { original }: { original?: LoadedRules } = {}): Sheet {
  return rulesSheet(rules.checked.document, original?.checked.document);
}
