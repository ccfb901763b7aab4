import { SECONDS_IN } from '../../../../grammar/time.ts';
import { formatDuration } from '../../../core/format.ts';
import type { ReviewFinding } from '../../../report/review/review-data.ts';
import type { Subject } from '../subject.ts';
import type { Bench } from './bench.ts';
import { caseEvidence } from './case-study.ts';
import { titleOfCase, whereOf } from './case-words.ts';
import { ALLOWED, type Case, type Stage } from './cases.ts';
import { PATIENT, titleOf } from './levers.ts';
import { type Pair, simplest } from './pair.ts';
import type { Verb } from './verbs.ts';

// Healing is what brings a pool back toward where it starts. It is free if it can be had again and again, on a patient
// who is hurt afresh each time, while nothing else moves.

const USES = 24;
/** Whatever takes longer than this is paid for in time. */
const QUICK = SECONDS_IN.hour;
const MOST_CASES = 8;

/** The seconds that each use takes, if the case's one move is free healing of that pool. */
function freeIn(bench: Bench, made: Case, pool: string, figure: number, toward: number): number | undefined {
  const move = made.moves[0]!;
  const [early, late] = [USES / 2, USES].map((uses) => {
    const moves = Array.from({ length: uses }, (_, dice) => ({ ...move, dice }));
    return bench.play({ ...made, moves }, 0, undefined, pool);
  });
  if (late!.ending !== 'finished' || early!.ending !== 'finished' || late!.refusals > 0) return undefined;
  const gains = late!.figures.map((value, index) => value - early!.figures[index]!);
  const seconds = gains.at(-1)! / (USES / 2);
  const isCostless = gains.slice(0, -2).every((gain, index) => index === figure || gain === 0);
  return isCostless && gains[figure]! * toward > 0 && seconds <= QUICK ? seconds : undefined;
}

/** Free healing that the game did not have, or that now takes no time at all. */
export function loopholeIn(
  subject: Subject,
  stage: Stage,
  pair: Pair,
  verb: Verb,
  cases: readonly Case[],
): ReviewFinding | undefined {
  for (const pool of subject.after.pools.values()) {
    // What the house rules add is theirs to give away.
    if (!subject.before.pools.has(pool.name)) continue;
    const key = `${PATIENT}.${pool.name}`;
    const figure = stage.gauges.findIndex(({ text }) => text === key);
    const toward = pool.max && !pool.start ? 1 : -1;
    const heals = (made: Case): boolean => key in made.givens && pair.after.play(made).figures[figure]! * toward > 0;
    const isFree = (made: Case): boolean =>
      key in made.givens && freeIn(pair.after, made, key, figure, toward) !== undefined;
    const found = cases.filter(heals).slice(0, MOST_CASES).find(isFree);
    if (!found) continue;
    let made = simplest(found, isFree);
    for (const given in made.givens) {
      const tries = stage.levers
        .get(given)!
        .values.map((value) => ({ ...made, givens: { ...made.givens, [given]: value } }));
      made = tries.find(isFree) ?? made;
    }
    const [was, is] = [pair.before, pair.after].map((bench) => freeIn(bench, made, key, figure, toward));
    if (was !== undefined && (was === 0 || is! > 0)) continue;
    const attempt = stage.statement(made.moves[0]!, true);
    const play = [
      `let hurt = ${key}`,
      ...['uses', 'healed'].map((name) => `let ${name} = 0`),
      `repeat ${USES} times`,
      ...[`let ${ALLOWED} = false`, `set ${key} to hurt`, ...attempt].map((line) => `  ${line}`),
      `  if ${ALLOWED} then raise uses by 1`,
      `  raise healed by abs(${key} - hurt)`,
      'end',
    ];
    const title = titleOfCase(made);
    const script = stage.script(`${title}, ${USES} times running`, made.givens, play, {
      uses: { title: 'uses allowed', is: 'uses' },
      healed: { title: `${titleOf(pool.entry)} restored`, is: 'healed' },
      time: { title: 'time taken', is: 'elapsed' },
    });
    const { [key]: _, ...givens } = made.givens;
    const where = whereOf(stage, { ...made, givens });
    const pace = is! > 0 ? `each takes ${formatDuration(is!)}` : 'they take no time';
    const inTheGame = was === undefined ? '' : ` In the game each takes ${formatDuration(was)}.`;
    const deed = `${toward > 0 ? 'restores' : 'clears'} ${titleOf(pool.entry)}`;
    return {
      kind: 'loophole',
      brief: `It opens a loophole: ${title} ${deed} without limit.`,
      text: `${title}${where && `, ${where},`} ${deed} without limit: ${USES} uses running are all allowed, nothing runs out, and ${pace}.${inTheGame}`,
      evidence: caseEvidence(subject, stage.load(script), `${verb.action!.name}-loop`, script.set)({ set: {} }),
    };
  }
  return undefined;
}
