import type { Program } from '../../../core/program.ts';
import { type Family, type Gauge, isFixed, read, type Topic } from '../advice/vocabulary.ts';
import { isAllowed, type Met, type Site } from '../sites.ts';

/** A gauge where that is above 0, over `span`. Its weight is the sum of those that are named. */
export interface Term extends Gauge {
  readonly option: number;
  readonly span: number;
  /** That of its family, and that of all the families of its topic. */
  readonly shared: readonly string[];
  /** That of its option alone. */
  readonly own: string;
}

/** Something that the options have in common and that takes a few values, such as the days that are left. */
export interface Stage {
  readonly place: number;
  readonly name: string;
  /** In rising order. Any other counts as the next above it, or as the last. */
  readonly values: readonly number[];
}

/** A score can bend at up to this many values of a feature. */
const MOST_KNOTS = 6;
const [MOST_STAGES, MOST_VALUES] = [2, 8];
/** A feature that is other than usual in a smaller share of states than this is not worth the time. */
const LEAST_SPREAD = 0.02;

/** The values of a feature where its options are allowed, in rising order, and the share that are not the commonest. */
export function valuesMet(family: Family, feature: number, met: readonly Met[]): { all: Float64Array; spread: number } {
  const seen: number[] = [];
  for (const { site, state } of met)
    for (const { option, gauges } of family.members[site.index] ?? [])
      if (isAllowed(site, state, option)) seen.push(read(gauges[feature]!, state));
  const all = new Float64Array(seen).sort();
  let commonest = 0;
  for (let first = 0; first < all.length; first++) while (all[first + commonest] === all[first]) commonest++;
  const spread = 1 - commonest / all.length;
  return { all, spread: spread >= LEAST_SPREAD ? spread : 0 };
}

export function stagesOf(program: Program, { families }: Topic, site: Site, met: readonly Met[]): Stage[] {
  const family = families.find(({ members }) => members[site.index])!;
  const stages = family.features.flatMap(({ isOfSomeone }, feature) => {
    const { place, scale } = family.members[site.index]![0]!.gauges[feature]!;
    if (isOfSomeone || scale !== 1) return [];
    const { all, spread } = valuesMet(family, feature, met);
    const values = [...new Set(all)];
    const name = program.slots[site.slots[place]!]!.label!;
    return spread > 0 && values.length <= MOST_VALUES ? [{ place, name, values, spread }] : [];
  });
  return stages.sort((one, other) => other.spread - one.spread).slice(0, MOST_STAGES);
}

/** By site. Of the many ratios, only those `favoured` are used. */
export function termsOf(
  program: Program,
  { families, sites }: Topic,
  met: readonly Met[],
  favoured: ReadonlySet<string>,
): Map<Site, Term[]> {
  const terms = new Map(sites.map((site): [Site, Term[]] => [site, []]));
  const knotsByName = new Map<string, { knots: number[]; span: number }>();
  for (const family of families) {
    const add = (name: string, span: number, isCommon: boolean, gaugeOf: (gauges: readonly Gauge[]) => Gauge): void => {
      for (const site of sites) {
        for (const { option, gauges } of family.members[site.index] ?? []) {
          const own = `${name} ${program.choices[site.stmt.choice]!.options[option]!.text} alone`;
          const shared = [`${name} ${family.text}`, ...(isCommon && families.length > 1 ? [name] : [])];
          terms.get(site)!.push({ ...gaugeOf(gauges), option, span, shared, own });
        }
      }
    };
    add('bias', 1, false, () => ({ place: 0, scale: 0, offset: 1 }));
    for (const [feature, { name, isRatio, isOfSomeone }] of family.features.entries()) {
      // An option's own weights stand for its fixed stats.
      if (isFixed(family, feature) || (isRatio && !favoured.has(name)) || (!isOfSomeone && families.length === 1))
        continue;
      const { all, spread } = valuesMet(family, feature, met);
      if (spread === 0) continue;
      const { knots, span } = knotsByName.get(name) ?? knotsIn([...new Set(all)], isOfSomeone ? MOST_KNOTS : 2);
      knotsByName.set(name, { knots, span });
      for (const knot of knots) {
        add(`${name} ${knot}`, span, isOfSomeone, (gauges) => {
          const { place, scale, offset } = gauges[feature]!;
          return { place, scale, offset: offset - knot };
        });
      }
    }
  }
  return terms;
}

/** They are closer together at the low end, where a pool is nearly full or nearly empty. */
function knotsIn(values: readonly number[], most: number): { knots: number[]; span: number } {
  const length = Math.min(most, values.length - 1);
  const placeOf = (knot: number): number => Math.max(knot, Math.floor((values.length - 1) * (knot / length) ** 1.5));
  return {
    knots: Array.from({ length }, (_, knot) => values[placeOf(knot)]!),
    span: (values.at(-1)! - values[0]!) / 2,
  };
}
