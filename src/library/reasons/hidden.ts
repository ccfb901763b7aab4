import { groupBy } from '../../../grammar/maps.ts';
import { capitalised } from '../../../grammar/phrases.ts';
import { counted } from '../../core/format.ts';
import { isIn, type Layer } from '../../language/load/documents.ts';
import { locate } from '../../report/problems.ts';
import type { Unchanged } from '../../report/results.ts';
import { type Change, entryOf, fileOf, keyOf } from '../changes/changes.ts';
import { type Cover, coversIn, cutOffBy } from '../changes/covers.ts';
import { Reach } from '../changes/reach.ts';
import type { LoadedScenario } from '../project/loaded.ts';
import { givenName, type Subject, subjectsOf } from './subjects.ts';
import { listed, partName, placeName } from './words.ts';

/** A change is hidden when it is covered itself, or when a text that would have used it is. */
interface Hiding {
  readonly change: Change;
  /** One, or one for each character. */
  readonly covers: readonly Cover[];
}

type Hidden = { readonly reasons: Unchanged[]; readonly changes: ReadonlySet<Change> };

const MOST_TOLD = 3;

const stem = (path: string): string => path.replace(/^.*[\\/]|\.ya?ml$/g, '');

/** A house rule that extends another means to replace parts of it. */
function buildsOn(by: Cover['by'], layer: Layer): boolean {
  const names = [layer.name, stem(layer.source.path)];
  return typeof by === 'object' && fileOf(by).extends.some(({ text }) => names.includes(stem(text)));
}

/** Finds what hides house rules and values in one scenario. It plays nothing. */
export function hiddenIn(scenario: LoadedScenario): (subject: Subject, moves: boolean) => Hidden {
  const { checked } = scenario;
  const reach = new Reach(checked);
  // What would not be reached in any case is not hidden. A trigger that was removed would have been.
  const matters = ({ covered: { path }, how }: Cover): boolean =>
    how === 'removes' ? path[0] !== 'actions' || !reach.stopsAt(path.slice(0, 2)) : !reach.stopsAt(path);
  const overrides = subjectsOf(scenario).flatMap(({ override }) => override ?? []);
  const mattering = coversIn(checked, overrides).filter(matters);
  const all = mattering.map((cover) => ({ ...cover, cutsOff: cutOffBy(cover, checked) }));
  return hidden;

  /** Where the subject does move figures, what is hidden on purpose or in the usual course goes unsaid. */
  function hidden(subject: Subject, moves: boolean): Hidden {
    const { layer } = subject;
    const isNotable = ({ by }: Cover): boolean =>
      layer ? !buildsOn(by, layer) && !(typeof by === 'object' && buildsOn(layer, by)) : typeof by === 'object';
    const hidings = subject.changes.flatMap((change) =>
      hidingsOf(change, subject).filter(({ covers }) => !moves || isNotable(covers[0]!)),
    );
    const changes = new Set(hidings.map(({ change }) => change));
    const isWhole = ({ change, covers: [cover] }: Hiding): boolean =>
      !moves || (cover!.covered.node === change.node && cover!.how !== 'stead');
    const partly = changes.size < subject.changes.length || !hidings.every(isWhole);
    const byText = new Map(hidings.map((hiding) => [sentence(subject, hiding, partly), hiding.covers[0]!]));
    const reasons = [...byText].slice(0, MOST_TOLD).map(([text, { at }], index): Unchanged => {
      const untold = index === MOST_TOLD - 1 ? byText.size - MOST_TOLD : 0;
      const more = untold > 0 ? ` It is hidden in ${counted(untold, 'more place')}.` : '';
      return { reason: 'hidden', text: text + more, at: locate(at), ...(moves && partly && { partly }) };
    });
    return { reasons, changes };
  }

  function hidingsOf(change: Change, { layer, override }: Subject): Hiding[] {
    const isOwn = ({ at }: Cover): boolean =>
      layer ? isIn(layer, at) : at.source.text === override!.value.at.source.text;
    const others = all.filter((cover) => !isOwn(cover));
    const direct = others.filter(({ covered }) => covered.node === change.node);
    const entry = keyOf(entryOf(change.path));
    const indirect = others.filter(
      ({ cutsOff, character }) =>
        cutsOff.has(entry) && !(character && change.character && character !== change.character),
    );
    const groups = groupBy(
      direct.length > 0 ? direct : indirect,
      ({ covered, by, at }) => `${keyOf(covered.path)} ${by === 'given' ? at.source.text : ''}`,
    );
    return [...groups.values()].map((covers) => ({ change, covers }));
  }

  function sentence({ name }: Subject, { change, covers }: Hiding, partly: boolean): string {
    const { by, at, how, covered, text } = covers[0]!;
    const hider =
      by === 'given'
        ? givenName(scenario.origin, at.source.text)
        : `${by === 'scenario' ? 'the scenario' : `\`${by.name}\``} (${placeName(at)})`;
    const characters = covers.flatMap(({ character }) => character ?? []);
    const part = partName(covered.path);
    const deed =
      characters.length > 0
        ? `gives ${part} for ${listed(characters)}`
        : typeof by === 'object'
          ? `${how === 'removes' ? how : 'replaces'} ${part}`
          : `gives ${part}${text ? ` as \`${text.trim()}\`` : ''}`;
    const isDirect = covered.node === change.node;
    const loss = isDirect ? '' : `, which then makes no use of ${partName(entryOf(change.path))}`;
    const removal = by === 'given' ? 'leave that value out' : 'delete that';
    const lift =
      how === 'replaces' && typeof by === 'object' ? `${removal}, or write it in terms of \`base\`` : removal;
    return `${capitalised(name)} is ${partly ? 'partly ' : ''}hidden by ${hider}: it ${deed}${loss}. To lift it, ${lift}.`;
  }
}

/** What hides any part of some house rules or values, as far as that can be told with no play. */
export function whatIsHidden(scenario: LoadedScenario, subjects = subjectsOf(scenario)): Unchanged[] {
  if (subjects.length === 0 || scenario.checked.rules.document.layers.length < 2) return [];
  const hidden = hiddenIn(scenario);
  // A whole game has defaults that any scenario is meant to replace.
  const changes = subjects.filter(({ layer }) => !layer || !fileOf(layer).isGame);
  return changes.flatMap((subject) => hidden(subject, true).reasons);
}
