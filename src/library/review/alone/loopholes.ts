import { titleOf } from '../../../../grammar/phrases.ts';
import { SECONDS_IN } from '../../../../grammar/time.ts';
import { formatDuration } from '../../../core/format.ts';
import type { Pool } from '../../../language/check/model/rules.ts';
import type { ReviewFinding } from '../../../report/review/review-data.ts';
import type { Subject } from '../subject.ts';
import type { Bench, Seen } from './bench.ts';
import { caseEvidence } from './case-study.ts';
import { titleOfCase, whereOf } from './case-words.ts';
import { ALLOWED, type Case, type Move, type Stage } from './cases.ts';
import { PATIENT } from './levers.ts';
import { type Pair, simplest, without } from './pair.ts';
import type { Verb } from './verbs.ts';

// Healing is free if it can be had again and again, on a patient who is hurt afresh each time, while nothing else moves.

const USES = 24;
/** Whatever takes longer than this is paid for in time. */
const QUICK = SECONDS_IN.hour;
const MOST_CASES = 8;

/** Something that healing puts right. */
interface Hurt {
  readonly name: string;
  /** Such as `restores hit points`. */
  readonly deed: string;
  readonly measure: string;
  /** The given that holds it, if it is a pool. */
  readonly key?: string;
  /** The statements that begin a run of uses, that hurt the patient afresh, and that say how much one use healed. */
  readonly script: { readonly first: string[]; readonly afresh: string[]; readonly healed: string };
  /** Halfway through a run of the case's one move and at its end, unless the second half heals nothing. */
  run(bench: Bench, made: Case): [early: Seen, late: Seen] | undefined;
}

/** A pool that begins full is healed by rising. Of those that begin empty, only health is no mere supply. */
function poolHurt({ gauges, health }: Stage, { name, entry, max, start }: Pool): Hurt[] {
  const key = `${PATIENT}.${name}`;
  const figure = gauges.findIndex(({ text }) => text === key);
  const toward = max && !start ? 1 : -1;
  const run: Hurt['run'] = (bench, made) => {
    if (!(key in made.givens)) return undefined;
    const after = (length: number): Seen =>
      bench.play(
        { ...made, moves: Array.from({ length }, (_, dice) => ({ ...made.moves[0]!, dice })) },
        0,
        undefined,
        key,
      );
    const early = after(USES / 2);
    const late = early.refusals === 0 && early.figures[figure]! * toward > 0 ? after(USES) : early;
    return (late.figures[figure]! - early.figures[figure]!) * toward > 0 ? [early, late] : undefined;
  };
  const script = { first: [`let hurt = ${key}`], afresh: [`set ${key} to hurt`], healed: `abs(${key} - hurt)` };
  const deed = `${toward > 0 ? 'restores' : 'clears'} ${titleOf(entry)}`;
  return toward > 0 || key === health ? [{ name, deed, measure: `${titleOf(entry)} healed`, key, script, run }] : [];
}

function listHurt(stage: Stage, verb: Verb): Hurt {
  const { name, entry } = verb.list!;
  const size = `size(${PATIENT}.${name})`;
  const figure = stage.gauges.findIndex(({ text }) => text === size);
  const wound: Move = { verb, inputs: {}, dice: 0 };
  const run: Hurt['run'] = (bench, made) => {
    const [moves, seen]: [Move[], Seen[]] = [[], []];
    for (let dice = 0; dice < USES && !seen.at(-1)?.refusals; dice++) {
      moves.push(...(seen.at(-1)?.figures[figure] ? [] : [wound]), { ...made.moves[0]!, dice });
      seen.push(bench.play({ ...made, moves }));
    }
    const heals = seen.slice(USES / 2).some(({ figures }) => figures[figure] === 0);
    return heals ? [seen[USES / 2 - 1]!, seen.at(-1)!] : undefined;
  };
  const afresh = [`if ${size} == 0 then ${stage.statement(wound)[0]}`];
  const script = { first: [], afresh, healed: `1 - ${size}` };
  return { name, deed: `heals ${titleOf(entry)}`, measure: `${titleOf(entry)} healed`, script, run };
}

export class Loopholes {
  private readonly hurts: readonly Hurt[];

  constructor(
    private readonly subject: Subject,
    private readonly stage: Stage,
    private readonly pair: Pair,
  ) {
    const { before, after } = subject;
    // What the house rules add is theirs to give away.
    this.hurts = [
      ...[...after.pools.values()].flatMap((pool) => (before.pools.has(pool.name) ? poolHurt(stage, pool) : [])),
      ...stage.verbs.flatMap((verb) => (verb.list ? listHurt(stage, verb) : [])),
    ];
  }

  /** Free healing that the game did not have, or that has come to take no time. Each case is of the one action. */
  in(cases: readonly Case[]): ReviewFinding | undefined {
    const { pair, stage } = this;
    for (const hurt of this.hurts) {
      const isFree = (made: Case): boolean => this.pace(pair.after, made, hurt) !== undefined;
      const found = cases
        .filter(({ givens }) => !hurt.key || hurt.key in givens)
        .slice(0, MOST_CASES)
        .find(isFree);
      if (!found) continue;
      let made = simplest(found, isFree);
      for (const given in made.givens) {
        const { values } = stage.levers.get(given)!;
        made = values.map((value) => ({ ...made, givens: { ...made.givens, [given]: value } })).find(isFree) ?? made;
      }
      const [was, is] = [pair.before, pair.after].map((bench) => this.pace(bench, made, hurt));
      if (was === undefined || (was > 0 && is === 0)) return this.finding(made, hurt, was, is!);
    }
    return undefined;
  }

  /** The seconds that each use takes, if it is free. */
  private pace(bench: Bench, made: Case, hurt: Hurt): number | undefined {
    const { gauges, figure } = this.stage;
    const [early, late] = hurt.run(bench, made) ?? [];
    if (!early || late?.ending !== 'finished' || late.refusals > 0) return undefined;
    const gainOf = (index: number): number => late.figures[index]! - early.figures[index]!;
    const isCost = ({ owner, part }: (typeof gauges)[number]): boolean =>
      !(owner === PATIENT && part === hurt.name) && !this.subject.after.stats.has(part);
    const seconds = gainOf(figure.time) / (USES / 2);
    return seconds <= QUICK && gauges.every((gauge, index) => !isCost(gauge) || gainOf(index) === 0)
      ? seconds
      : undefined;
  }

  private finding(
    made: Case,
    { key = '', deed, measure, script }: Hurt,
    was: number | undefined,
    is: number,
  ): ReviewFinding {
    const { subject, stage } = this;
    const [move] = made.moves;
    const use = [
      `let ${ALLOWED} = false`,
      ...script.afresh,
      ...stage.statement(move!, true),
      `if ${ALLOWED} then raise uses by 1`,
      `raise healed by ${script.healed}`,
    ];
    const play = [
      ...script.first,
      'let uses = 0',
      'let healed = 0',
      `repeat ${USES} times`,
      ...use.map((line) => `  ${line}`),
      'end',
    ];
    const title = titleOfCase(made);
    const written = stage.script(`${title}, ${USES} times running`, made.givens, play, {
      uses: { title: 'uses allowed', is: 'uses' },
      healed: { title: measure, is: 'healed' },
      time: { title: 'time taken', is: 'elapsed' },
    });
    const where = whereOf(stage, { ...made, givens: without(made.givens, key) });
    const pace = is > 0 ? `each takes ${formatDuration(Math.round(is))}` : 'they take no time';
    const inTheGame = was ? ` In the game each takes ${formatDuration(Math.round(was))}.` : '';
    return {
      kind: 'loophole',
      brief: `It opens a loophole: ${title} ${deed} without limit.`,
      text: `${title}${where && `, ${where},`} ${deed} without limit: ${USES} uses running are all allowed, nothing runs out, and ${pace}.${inTheGame}`,
      evidence: caseEvidence(subject, stage.load(written), `${move!.verb.key}-loop`, written.set)({ set: {} }),
    };
  }
}
