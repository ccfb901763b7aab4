import { stringify } from 'yaml';
import { oneLine } from '../../../grammar/phrases.ts';
import type { Source } from '../../../grammar/source.ts';
import type { Rules } from '../../language/check/model/rules.ts';
import { shippedName } from '../../language/load/files/files.ts';
import { pathFrom } from '../../language/load/files/paths.ts';
import { readSource } from '../../language/load/read-source.ts';
import type { Diagnostic } from '../../report/results.ts';
import type { RulePath } from '../../report/sheet/sheet-data.ts';
import { attempt, isError, PoulticeError } from '../error.ts';
import { openProject } from '../project/load.ts';
import type { LoadedRules, RulesLayer } from '../project/loaded.ts';
import { Project } from '../project/project.ts';
import { SHIPPED } from '../shipped.generated.ts';
import type { FileInput, LoadOptions } from '../types.ts';
import { starterScenario } from '../writing/starter.ts';
import { addingTo } from './additions.ts';
import { changeAmount } from './amounts.ts';
import { Draft } from './draft.ts';
import type { Edit, EditResult } from './edit-data.ts';
import { explained } from './explain.ts';
import { limitAt } from './merged.ts';
import { nameCopyToo } from './namers.ts';
import { hasMoved, Refusal } from './refusal.ts';
import { restore, switchOff } from './removals.ts';
import { rewrite, write } from './rewrite.ts';
import { moveRow } from './rows.ts';
import { expressionFrom, resetFrom } from './typed.ts';

export interface EditOptions extends Pick<LoadOptions, 'files' | 'with'> {
  /** Its files are read, and not changed. What it has parsed is not parsed again. */
  readonly project?: Project;
  /** It lies over all the other rules. One with no text is begun; by default, `my-rule.yaml`. */
  readonly houseRule?: Source;
}

function changeResets(rules: Rules, draft: Draft, line: RulePath, typed: string): void {
  const limit = rules.limits.get(limitAt(line) ?? '');
  if (!limit) throw hasMoved();
  const path = ['limits', limit.name, 'resets'];
  write(rules, draft, path, resetFrom(typed, limit.resets.kind === 'rolling' ? limit.resets.from : undefined));
}

function make(rules: Rules, draft: Draft, edit: Edit): void {
  if (edit.kind === 'set') {
    const { kind, written, start, end } = edit.value;
    const unit = /[a-z]+$/.exec(written.slice(start, end))?.[0];
    rewrite(rules, draft, edit.value, expressionFrom(edit.to, kind, unit));
  } else if (edit.kind === 'amount') changeAmount(rules, draft, edit.path, edit.index, edit.to);
  else if (edit.kind === 'bonus')
    changeAmount(rules, draft, edit.path, edit.index, edit.by.trim().replace(/^(?![-+−])/, '+'));
  else if (edit.kind === 'resets') changeResets(rules, draft, edit.path, edit.to);
  else if (edit.kind === 'row') moveRow(rules, draft, edit.path, edit.to);
  else if (edit.kind === 'title') draft.put(['title'], oneLine(edit.to).trim() || undefined);
  else if (edit.kind === 'off') switchOff(rules, draft, edit.path);
  else if (edit.kind === 'restore') restore(rules, draft, edit.path);
  else addingTo(rules, draft, edit.action)[edit.kind](edit as never);
}

/** Writes an edit into a house rule, and checks it. Throws a `PoulticeError` if the rules had errors already. */
export function editRules(under: FileInput, edit: Edit, options: EditOptions = {}): EditResult {
  const { files = [], with: between = [], project: outer = openProject() } = options;
  const { path, text: before } = options.houseRule ?? { path: 'my-rule.yaml', text: '' };
  const inHand = [under, ...between].filter((input) => typeof input !== 'string');
  const project = new Project(outer.host, [...outer.files, ...files, ...inHand]);
  try {
    return { houseRule: { path, text: edited(before.trim() ? before : begun()) } };
  } catch (error) {
    if (error instanceof Refusal) return { refused: error.message };
    throw error;
  }

  function reference(layer: RulesLayer): string {
    const inner = layer.path.replace(/^rulesets\//, '');
    return inner !== layer.path && SHIPPED.has(inner) ? shippedName(inner) : pathFrom(path, layer.path);
  }

  function begun(): string {
    const [base] = project.loadRules(under, { with: between }).layers;
    const stem = path.toLowerCase().replace(/^.*\/|\.ya?ml$/g, '');
    const number = /-(\d+)$/.exec(stem)?.[1];
    const ruleset = stem.match(/[a-z][a-z\d]*(-[a-z\d]+)*/g)?.join('-') ?? 'my-rule';
    return stringify({ ruleset, title: `My house rule${number ? ` ${number}` : ''}`, extends: reference(base!) });
  }

  function load(text: string): LoadedRules {
    project.write(path, text);
    return project.loadRules(under, { with: [...between, path] });
  }

  /** What is wrong with the text in its place, and by itself. A stat out of its bounds shows only with someone in play. */
  function faults(text: string): readonly Diagnostic[] {
    const rules = attempt(() => load(text));
    if (rules instanceof PoulticeError) return rules.diagnostics.filter(isError);
    const trial = { path: `${path}.trial.yaml`, text: starterScenario(pathFrom(path, path), rules) };
    const { diagnostics } = project.check([path, trial]);
    return [...diagnostics.filter(isError), ...rules.warnings.filter(({ code }) => code === 'house-rules-collide')];
  }

  /** An edit to what another house rule says must extend that one. */
  function* waysToWrite(text: string, { layers }: LoadedRules): Generator<string> {
    yield text;
    const named = readSource({ path, text })
      .rulesets.at(-1)!
      .extends.map((name) => name.text);
    const base = reference(layers[0]!);
    const others = layers.slice(1, -1).map(reference);
    for (const more of [...others.map((other) => [other]), ...(others.length > 1 ? [others] : [])]) {
      const bases = [...new Set([...named.filter((name) => name !== base), ...more])];
      const draft = new Draft(text);
      draft.put(['extends'], bases.length > 1 ? bases : bases[0]);
      yield draft.text;
    }
  }

  function edited(text: string): string {
    const rules = load(text);
    if (rules.layers.length < 2 || rules.layers.at(-1)!.path !== path)
      throw new Refusal('Only the last of the house rules can be changed on the sheet.');
    const draft = new Draft(text);
    make(rules.checked, draft, edit);
    if (edit.kind === 'copy') {
      const { checked } = load(draft.text);
      const copy = [...checked.actions.keys()].find((name) => !rules.checked.actions.has(name))!;
      nameCopyToo(checked, draft, edit.action, copy);
    }
    let known: readonly Diagnostic[] | undefined;
    const isNew = ({ message }: Diagnostic): boolean => {
      known ??= faults(text);
      return !known.some((fault) => fault.message === message);
    };
    let fault: Diagnostic | undefined;
    for (const candidate of waysToWrite(draft.text, rules)) {
      fault = faults(candidate).find(isNew);
      if (!fault) return candidate;
    }
    throw explained(rules.checked, edit, fault!);
  }
}
