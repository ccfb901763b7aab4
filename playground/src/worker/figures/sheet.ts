import { attempt, type Description, describe, PoulticeError, type Sheet, sheet } from '../../../../src/index.ts';
import type { Question } from '../../storage/workspace.ts';
import { ownHouseRule } from '../files/edit.ts';
import { layersOf, projectOf, rulesOf, scenarioOf } from '../library.ts';

export interface SheetFigures {
  /** Absent if the scenario does not work under these rules. */
  readonly description?: Description;
  readonly sheet: Sheet;
  /** Something may be marked. */
  readonly isChanged: boolean;
  /** The name of the house rule that edits go into, if there is one yet. */
  readonly editing?: string;
}

export function sheetFigures(question: Question): SheetFigures {
  const layers = layersOf(question);
  const editing = ownHouseRule(question) && layers.at(-1)!.name;
  const scenario = attempt(() => scenarioOf({ ...question, set: [] }));
  if (scenario instanceof PoulticeError) {
    // An action that the scenario takes may have been switched off here, and must stay in sight to be put back.
    const faults = scenario.diagnostics.filter(({ severity }) => severity === 'error');
    if (!editing || faults.some(({ file }) => file !== question.scenario)) throw scenario;
    return { sheet: sheet(rulesOf(question)), isChanged: true, editing };
  }
  const { edited, game, houseRules } = scenario.setup!;
  return {
    description: describe([scenario]),
    sheet: sheet(scenario.rules, { original: edited ? projectOf(question.files).loadRules(game) : undefined }),
    isChanged: edited === true || houseRules.length > 0,
    editing,
  };
}
