import type { KeptSource } from '../../../grammar/edition.ts';
import { memoised } from '../../../grammar/maps.ts';
import type { Place, Problem } from '../../../grammar/source.ts';
import { checkRules } from '../../language/check/check-rules.ts';
import { blankScenario, checkScenario } from '../../language/check/check-scenario.ts';
import type { Rules, Scenario } from '../../language/check/model/rules.ts';
import type { RulesDocument, ScenarioDocument } from '../../language/load/documents.ts';
import type { Host } from '../../language/load/files/host.ts';
import { Loader } from '../../language/load/files/loader.ts';
import { readOverride } from '../../language/load/typed-text.ts';
import type { FileInput } from '../types.ts';

/** What a scenario is played under, beside its own text. */
export interface Changes {
  /** Leaves out the house rules that the scenario itself names. */
  readonly original?: boolean;
  readonly with: readonly FileInput[];
  /** Each is `name=value`. The last for a name wins. */
  readonly set: readonly string[];
  /** The values come from the playground's "What if" controls, and are spoken of as such. */
  readonly whatIf?: boolean;
  /** Of the language that `set` is written in, if it comes from a saved table. */
  readonly edition?: KeptSource['edition'];
}

export const NO_CHANGES: Changes = { with: [], set: [] };

/** An empty scenario under one of the rulesets in a file, which `at` points into. */
export function playing(name: string, at: Place): ScenarioDocument {
  return { ...blankScenario(name, at), rules: [{ text: name, at }] };
}

export interface CheckedRules {
  readonly rules?: Rules;
  readonly problems: readonly Problem[];
}

export const overriddenName = (override: string): string => override.split('=')[0]!.trim();

/** The last for each name, in the order given, since one for `everyone` and one for `ana` may overlap. */
export const valuesInForce = ({ set }: Changes): string[] =>
  set.filter((text, index) => !set.slice(index + 1).some((later) => overriddenName(later) === overriddenName(text)));

const checkOnce = memoised(checkRules);

/** Loads and checks the files behind one question, as they stood when it was asked. It reports problems and throws none. */
export class Compilation {
  readonly loader: Loader;

  constructor(readonly host: Host) {
    this.loader = new Loader(host);
  }

  rules(stack: readonly FileInput[]): CheckedRules {
    return this.check(this.loader.rules(stack));
  }

  rulesFor(document: ScenarioDocument, changes: Changes): CheckedRules {
    if (!changes.original) return this.check(this.loader.rulesFor(document, changes.with));
    const own = this.loader.rulesFor(document);
    const base = own.document?.layers[0];
    return base ? this.rulesFor(playing(base.name, base.extent), { ...changes, original: false }) : own;
  }

  scenario(document: ScenarioDocument, changes: Changes): { scenario?: Scenario; problems: readonly Problem[] } {
    const { rules, problems } = this.rulesFor(document, changes);
    if (!rules) return { problems };
    const given = valuesInForce(changes).map((text) => readOverride(text, '--set', changes.edition));
    const checked = checkScenario(
      document,
      rules,
      given.flatMap(({ override }) => override ?? []),
      changes.original,
    );
    return {
      scenario: checked.scenario,
      problems: [...problems, ...given.flatMap((read) => read.problems), ...checked.problems],
    };
  }

  private check({ document, problems }: { document?: RulesDocument; problems: readonly Problem[] }): CheckedRules {
    if (!document) return { problems };
    const checked = checkOnce(document);
    return { rules: checked.rules, problems: [...problems, ...checked.problems] };
  }
}
