import { groupBy } from '../../../../grammar/maps.ts';
import type { Format, Program } from '../../../core/program.ts';
import { castOf, namesIn, wordsOf } from '../cast.ts';
import type { Site, State } from '../sites.ts';

/** Stands for whichever character an option is about. */
export const SOMEONE = 'X';

/** Something that advice can speak of, in the rules' own names. */
export interface Feature {
  readonly name: string;
  readonly format: Format;
  /** The ends of its range, where those are the same for everyone. */
  readonly least?: number | undefined;
  readonly most?: number | undefined;
  readonly isOfSomeone: boolean;
  /** A quotient, scaled to whole numbers. It can put characters in order, but cannot be tested. */
  readonly isRatio?: boolean;
}

/** A feature is `offset` plus `scale` times the value at a place in the state. */
export interface Gauge {
  readonly place: number;
  readonly scale: number;
  readonly offset: number;
}

export const read = ({ place, scale, offset }: Gauge, state: State): number => offset + scale * state[place]!;

export interface Member {
  readonly option: number;
  /** For each of its family's features. */
  readonly gauges: readonly Gauge[];
}

/** Options that are written alike, but for one character's name. */
export interface Family {
  readonly text: string;
  readonly features: readonly Feature[];
  /** By the index of a site, with holes. */
  readonly members: readonly (readonly Member[] | undefined)[];
  /** The most members that it has at one site. */
  readonly size: number;
}

export const isFixed = ({ members }: Family, feature: number): boolean =>
  members.every((some) => some!.every(({ gauges }) => gauges[feature]!.scale === 0));

/** One written `choose`. */
export interface Topic {
  readonly sites: readonly Site[];
  /** Between them they have each option once. Both lists are in written order. */
  readonly families: readonly Family[];
  /** A family for each option, if all its sites have the same ones. */
  readonly singles: readonly Family[];
}

/** Of a pool this small, people say how many are left and not how many are missing. */
const SMALL_POOL = 6;
/** Every number up to 16 divides it. */
const RATIO_SCALE = 720_720;
/** Advice for a party larger than this does not single out its members. */
const FEW_CHARACTERS = 2;
const STATS_IN_RATES = 3;
const NUMBER: Format = { kind: 'number' };

/** An option at a site, and the character that it is about. */
interface Use {
  readonly site: Site;
  readonly option: number;
  readonly subject: string | undefined;
}

type Column = readonly [Feature, readonly Gauge[]];

const named = (template: string, subject: string | undefined): string =>
  wordsOf(template)
    .map((word) => (word === SOMEONE ? (subject ?? word) : word))
    .join('');

const common = (values: readonly (number | undefined)[]): number | undefined =>
  new Set(values).size === 1 ? values[0] : undefined;

/** Of two conditions that do as well, the one that is tried first is kept. */
const plainness = ({ name, format }: Feature): number =>
  name.endsWith('.missing') ? 0 : name.includes(' ') || format.kind === 'duration' ? 2 : 1;

/** What each character's rate of recovery might go by: a stat, or one plus a few times another, as for dice. */
function ratesOf(stats: readonly Column[], fulls: readonly number[]): [text: string, rates: number[]][] {
  const all = stats.map(([{ name }, gauges]): [string, number[]] => [name, gauges.map(({ offset }) => offset)]);
  const telling = all
    .filter(([, values]) => `${values}` !== `${fulls}`)
    .sort(([, one], [, other]) => new Set(other).size - new Set(one).size)
    .slice(0, STATS_IN_RATES);
  const sums = telling.flatMap(([name, values]) =>
    telling.flatMap(([other, more]) =>
      (name === other ? [] : [1, 2, 3, 4].slice(name < other ? 0 : 1)).map((times): [string, number[]] => [
        `(${name} + ${times > 1 ? `${times} * ` : ''}${other})`,
        values.map((value, use) => value + times * more[use]!),
      ]),
    ),
  );
  return [...all, ...sums].filter(([, rates]) => rates.every((rate) => rate > 0));
}

/** One for each written `choose`. */
export function topicsOf(program: Program, all: readonly Site[]): Topic[] {
  const cast = castOf(program);
  const placeOf = ({ stmt }: Site): string => {
    const { source, start } = program.choices[stmt.choice]!.at;
    return `${start} ${source.path}`;
  };
  return [...groupBy(all, placeOf).values()].map(topicOf);

  function topicOf(sites: readonly Site[]): Topic {
    const textsAt = (site: Site): string[] => program.choices[site.stmt.choice]!.options.map(({ text }) => text);
    const templatesOf = (text: string): [template: string, subject: string][] =>
      wordsOf(text).flatMap((word, place, words) =>
        cast.has(word) ? [[words.with(place, SOMEONE).join(''), word] as [string, string]] : [],
      );
    const counts = new Map<string, number>();
    for (const [template] of [...new Set(sites.flatMap(textsAt))].flatMap(templatesOf))
      counts.set(template, (counts.get(template) ?? 0) + 1);
    const byText = (generalises: boolean): Family[] => {
      const uses = new Map<string, Use[]>();
      for (const site of sites) {
        for (const [option, text] of textsAt(site).entries()) {
          const [template, subject] = templatesOf(generalises ? text : '')
            .filter(([each]) => counts.get(each)! > 1)
            .sort(([one], [other]) => counts.get(one)! - counts.get(other)!)
            .at(-1) ?? [text];
          uses.set(template, [...(uses.get(template) ?? []), { site, option, subject }]);
        }
      }
      return [...uses].map(([text, all]) => familyOf(text, all));
    };
    const isUniform = new Set(sites.map((site) => textsAt(site).join('\n'))).size === 1;
    const families = byText(true);
    const singles = families.every(({ size }) => size === 1) ? families : byText(false);
    return { sites, families, singles: isUniform ? singles : [] };
  }

  function familyOf(text: string, uses: readonly Use[]): Family {
    const subjects = new Set(uses.flatMap(({ subject }) => subject ?? []));
    const mentioned = namesIn(text, cast);
    const templates = new Set<string>();
    for (const { site, subject } of uses) {
      for (const label of site.slots.flatMap((slot) => program.slots[slot]!.label ?? [])) {
        const names = namesIn(label, cast);
        if (subject && names.includes(subject))
          templates.add(
            wordsOf(label)
              .map((word) => (word === subject ? SOMEONE : word))
              .join(''),
          );
        if (subjects.size <= FEW_CHARACTERS || names.every((name) => mentioned.includes(name))) templates.add(label);
      }
    }
    const members: Member[][] = [];
    const size = Math.max(...uses.map(({ site }) => uses.filter((other) => other.site === site).length));
    const stats = subjects.size > 0 ? statsOf(uses) : [];
    const columns = [...templates]
      .flatMap((template) => columnsOf(template, uses, size > 1 ? stats : []))
      .sort(([one], [other]) => plainness(one) - plainness(other) || +other.isOfSomeone - +one.isOfSomeone)
      .concat(stats);
    for (const [index, { site, option }] of uses.entries()) {
      members[site.index] ??= [];
      members[site.index]!.push({ option, gauges: columns.map(([, gauges]) => gauges[index]!) });
    }
    return { text, features: columns.map(([feature]) => feature), members, size };
  }

  /** The fixed numbers in which the characters differ. */
  function statsOf(uses: readonly Use[]): Column[] {
    const lines = program.sheet.lines.filter(
      ({ kind, value, divisor, format }) =>
        kind === 'stat' && format.kind === 'number' && value.op === 'const' && (divisor?.most ?? 1) === 1,
    );
    return [...new Set(lines.map(({ name }) => name))].flatMap((name): Column[] => {
      const values = uses.map(
        ({ subject }) => lines.find((line) => line.name === name && line.character === subject)?.value.least,
      );
      if (values.includes(undefined) || common(values) !== undefined) return [];
      const gauges = values.map((offset) => ({ place: 0, scale: 0, offset: offset! }));
      return [[{ name: `${SOMEONE}.${name}`, format: NUMBER, isOfSomeone: true }, gauges]];
    });
  }

  function columnsOf(template: string, uses: readonly Use[], stats: readonly Column[]): Column[] {
    const { slots } = program;
    const isOfSomeone = uses[0]!.subject !== undefined && wordsOf(template).includes(SOMEONE);
    const found = uses.map(({ site, subject }) => {
      const label = named(template, subject);
      const place = site.slots.findIndex((slot) => slots[slot]!.label === label);
      const info = place < 0 ? slots.find((slot) => slot.label === label) : slots[site.slots[place]!];
      return {
        info,
        gauge: { place: Math.max(0, place), scale: +(place >= 0), offset: (place < 0 && info?.initial) || 0 },
      };
    });
    const [least, full] = [common(found.map(({ info }) => info?.least)), common(found.map(({ info }) => info?.full))];
    const format = found.find(({ info }) => info)?.info?.format ?? NUMBER;
    const itself: Column = [
      { name: template, format, least, most: full, isOfSomeone },
      found.map(({ gauge }) => gauge),
    ];
    const fulls = found.map(({ info }) => info?.full ?? 0);
    if (found.some(({ info }) => info?.full === undefined) || Math.max(...fulls) <= SMALL_POOL) return [itself];
    const name = `${template}.missing`;
    const missing = found.map(({ gauge }, use) => ({
      ...gauge,
      scale: -gauge.scale,
      offset: fulls[use]! - gauge.offset,
    }));
    const ratios = ratesOf(isOfSomeone ? stats : [], fulls).map(([rate, divisors]): Column => {
      const gauges = missing.map(({ place, scale, offset }, use) => {
        const times = Math.round(RATIO_SCALE / divisors[use]!);
        return { place, scale: scale * times, offset: offset * times };
      });
      return [{ name: `${name} / ${rate}`, format, isOfSomeone, isRatio: true }, gauges];
    });
    return [[{ name, format, least: 0, isOfSomeone }, missing], ...(full === undefined ? [itself] : []), ...ratios];
  }
}
