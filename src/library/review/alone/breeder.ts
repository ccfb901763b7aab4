import { memoised } from '../../../../grammar/maps.ts';
import { seededDice } from '../../../core/dice/seeds.ts';
import type { PlainValue } from '../../../engines/run/play.ts';
import { keyOf, type Path } from '../../changes/changes.ts';
import { RuleGraph } from '../../changes/reach.ts';
import { SEED, type Subject } from '../subject.ts';
import { type Case, type Move, partsIn, type Stage } from './cases.ts';
import { DURATION_RANGE, DURATIONS, healthOf, type Lever, landmarksIn, PARTY, PATIENT } from './levers.ts';
import { isNeeded, type Verb, WAIT } from './verbs.ts';

const MOST_MOVES = 12;
const MOST_REPEATS = 5;
const MOST_DICE = 1_000_000;
/** Multiples of a length of time that fall to either side of it. */
const NEAR = [0.5, 0.75, 0.875, 1.25, 1.5, 2, 3, 5];
const SECTIONS: Readonly<Record<string, Path>> = {
  setting: ['settings'],
  situation: ['situation'],
  stat: ['character', 'stats'],
  pool: ['character', 'pools'],
  [PARTY]: ['party', 'pools'],
  condition: ['character', 'conditions'],
};

/** An action or a trigger to try, with the levers that it reads and the cases that have got somewhere with it. */
export interface Target {
  /** Of the action or trigger, if the house rules are written for it. It is not given up while it has no find. */
  readonly wanted?: string | undefined;
  readonly verbs: readonly Verb[];
  readonly levers: readonly Lever[];
  readonly stock: Case[];
  /** Those of them that came to a changed rule or branch. */
  readonly close: Case[];
}

/** Makes up cases, afresh or from earlier ones, by varying what their rules read. */
export class Breeder {
  /** The stats that bear on how much health the patient can have. */
  readonly hardiness: readonly Lever[];
  private readonly dice = seededDice(SEED);
  private readonly landmarks: ReturnType<typeof landmarksIn>;
  /** A patient so hurt, and so hardy, that no healing is lost to the maximum. */
  private readonly roomToHeal: Case['givens'];
  private readonly bearsOnStart: boolean;
  private readonly readBy = new Map<string, Lever[]>();
  private readonly leversOfVerb = memoised(({ action, meanwhile }: Verb) =>
    [action, meanwhile?.action].flatMap((each) => (each ? this.leversReadBy(['actions', each.name]) : [])),
  );

  constructor(
    private readonly subject: Subject,
    private readonly stage: Stage,
  ) {
    this.landmarks = landmarksIn(subject.changedTexts);
    const health = healthOf(subject.before)?.name ?? '';
    const bearing = this.leversReadBy(['character', 'pools', health]).filter(({ owner }) => owner === PATIENT);
    this.hardiness = bearing.filter(({ of }) => of.kind === 'stat' && of.type.kind === 'whole');
    this.roomToHeal = Object.fromEntries([
      ...bearing.filter(({ key }) => key === stage.health).map(({ key, values }) => [key, values[0]!]),
      ...this.hardiness.map(({ key, range }) => [key, range.most]),
    ]);
    const read = RuleGraph.of(subject.after).spread(
      [...subject.after.pools.keys()].map((name) => ['character', 'pools', name]),
    );
    this.bearsOnStart = subject.changes.some(
      ({ path }) => path[0] === 'character' || path[0] === 'triggers' || read.has(keyOf(path.slice(0, 2))),
    );
  }

  next(target: Target): Case {
    const breeds = target.stock.length > 0 && this.chance(0.65);
    return this.stage.withoutBystanders(breeds ? this.varied(this.parent(target), target) : this.fresh(target));
  }

  /** A patient with room to heal, and a helper who is as good as can be at all that a case reads. */
  gifted(made: Case): Case['givens'] {
    const stats = this.leversBearingOn(made).filter(({ of, owner }) => of.kind === 'stat' && owner !== PATIENT);
    const best = ({ values, range }: Lever): PlainValue =>
      typeof values[0] === 'number' ? range.most : typeof values[0] === 'boolean' || values.at(-1)!;
    return { ...Object.fromEntries(stats.map((lever) => [lever.key, best(lever)])), ...this.roomToHeal };
  }

  /** Each of the patient's pools that a case reads, and that begins full, nearly empty. */
  drained(made: Case): Case['givens'] {
    const pools = this.leversBearingOn(made).filter(
      ({ of, owner }) => owner === PATIENT && of.kind === 'pool' && of.max && !of.start,
    );
    return Object.fromEntries(pools.map(({ key, values }) => [key, values[0]!]));
  }

  leversReadBy(entry: Path): Lever[] {
    const key = keyOf(entry);
    if (!this.readBy.has(key)) {
      const { before, after } = this.subject;
      const read = new Set([before, after].flatMap((rules) => [...RuleGraph.of(rules).spread([entry])]));
      const isRead = ({ of, owner }: Lever): boolean =>
        (of.kind === 'option' ? of.offeredBy : [[...SECTIONS[owner === PARTY ? PARTY : of.kind]!, of.name]]).some(
          (path) => read.has(keyOf(path)),
        );
      this.readBy.set(key, [...this.stage.levers.values()].filter(isRead));
    }
    return this.readBy.get(key)!;
  }

  /** The levers that a case's actions read, and its trigger if it has one. */
  leversBearingOn({ moves }: Case, target?: Target): Lever[] {
    const parts = partsIn(moves);
    const read = moves.map(({ verb }) => this.leversOfVerb(verb));
    const first = target?.levers ?? (moves.some(({ verb }) => verb.action) ? [] : [...this.stage.levers.values()]);
    return first.concat(...read).filter(({ owner }) => this.stage.cast.indexOf(owner ?? PATIENT) < parts);
  }

  private fresh(target: Target): Case {
    const first = this.move(this.chance(0.4) ? target.verbs[0]! : this.oneOf(target.verbs));
    let made: Case = { givens: {}, moves: [first] };
    if (first.verb.action?.limits.length && this.chance(0.3)) made = this.repeated(made);
    while (this.chance(0.35)) made = this.longer(made, target);
    const eagerness = this.oneOf([0.15, 0.3, 0.6]);
    const likelihood = ({ of }: Lever): number => (of.kind === 'condition' ? eagerness / 2 : eagerness);
    const levers = [...new Set(this.leversBearingOn(made, target))].filter((lever) => this.chance(likelihood(lever)));
    // An input may name a condition or a pool, which the patient then needs to have.
    const named = Object.values(first.inputs).flatMap((word) => this.stage.levers.get(`${PATIENT}.${word}`) ?? []);
    const givens = Object.fromEntries([...levers, ...named].map((lever) => [lever.key, this.value(lever)]));
    if (this.bearsOnStart && this.chance(0.1)) return { givens, moves: [] };
    return { ...made, givens: this.chance(0.4) ? { ...givens, ...this.roomToHeal } : givens };
  }

  /** With its last move again after a while, and perhaps begun later in the day. This is what shows a limit. */
  private repeated(made: Case): Case {
    const [late, gap] = [0.5, 0.8].map((likelihood) => (this.chance(likelihood) ? [this.move(WAIT)] : []));
    const length = this.chance(0.6) ? 1 : this.upTo(MOST_REPEATS);
    const repeats = Array.from({ length }, () => [...gap!, { ...made.moves.at(-1)!, dice: this.upTo(MOST_DICE) }]);
    return { ...made, moves: [...late!, ...made.moves, ...repeats.flat()] };
  }

  /** The latest have got furthest. */
  private parent({ stock, close }: Target): Case {
    const cases = close.length > 0 && this.chance(0.6) ? close : stock;
    return this.oneOf(this.chance(0.4) ? cases.slice(-4) : cases);
  }

  private varied(parent: Case, target: Target): Case {
    let made: Case = { ...parent, moves: parent.moves.map((move) => ({ ...move, dice: this.upTo(MOST_DICE) })) };
    do {
      const how = this.upTo(10);
      const levers = this.chance(0.9) ? this.leversBearingOn(made, target) : [...this.stage.levers.values()];
      if (how === 1 && this.chance(0.5)) made = { ...made, givens: { ...made.givens, ...this.roomToHeal } };
      else if (how <= 6 && levers.length > 0) {
        const lever = this.oneOf(levers);
        const { [lever.key]: _, ...others } = made.givens;
        made = { ...made, givens: this.chance(0.8) ? { ...others, [lever.key]: this.value(lever) } : others };
      } else if (how <= 8 || made.moves.length === 0) made = this.longer(made, target);
      else {
        const at = this.upTo(made.moves.length) - 1;
        made = { ...made, moves: made.moves.with(at, this.move(made.moves[at]!.verb)) };
      }
    } while (this.chance(0.45));
    return made;
  }

  /** With a wait, one of its moves again, another of its target's, or any other. */
  private longer(made: Case, target: Target): Case {
    const { moves } = made;
    const { verbs } = this.stage;
    if (moves.length >= MOST_MOVES) return { ...made, moves: moves.toSpliced(this.upTo(moves.length) - 1, 1) };
    if (moves.length === 1 && this.chance(0.25)) return this.repeated(made);
    const how = this.upTo(4);
    if (how === 1 || moves.length === 0) return { ...made, moves: [...moves, this.move(WAIT)] };
    if (how > 2)
      return {
        ...made,
        moves: moves.toSpliced(
          this.upTo(moves.length + 1) - 1,
          0,
          this.move(this.oneOf(this.chance(0.25) ? target.verbs : verbs)),
        ),
      };
    const again = { ...this.oneOf(moves), dice: this.upTo(MOST_DICE) };
    return { ...made, moves: [...moves, ...(this.chance(0.5) ? [this.move(WAIT)] : []), again] };
  }

  private move(verb: Verb): Move {
    const given = verb.inputs.filter((lever) => isNeeded(lever) || this.chance(0.3));
    const isTimed = verb === WAIT || verb.meanwhile || (verb.action?.takes && this.chance(0.12));
    return {
      verb,
      inputs: Object.fromEntries(given.map((lever) => [lever.key, this.value(lever)])),
      seconds: isTimed ? this.duration() : undefined,
      dice: this.upTo(MOST_DICE),
    };
  }

  private value({ values, range, of }: Lever): PlainValue {
    if ('type' in of && of.type.kind === 'duration') return this.duration();
    const isFree = of.kind === 'pool' || ('type' in of && of.type.kind === 'whole' && !of.among);
    if (!isFree || this.chance(0.65)) return this.oneOf(values);
    const near = this.landmarks.numbers.filter((number) => number >= range.least && number <= range.most);
    if (near.length > 0 && this.chance(0.5)) return this.oneOf(near);
    return range.least + this.upTo(range.most - range.least + 1) - 1;
  }

  private duration(): number {
    const { seconds } = this.landmarks;
    const length = this.oneOf(seconds.length > 0 && this.chance(0.4) ? seconds : DURATIONS);
    return Math.min(DURATION_RANGE.most, this.chance(0.7) ? length : Math.ceil(length * this.oneOf(NEAR)));
  }

  private upTo(most: number): number {
    return this.dice.face(most, 1);
  }

  private chance(likelihood: number): boolean {
    return this.upTo(1000) <= 1000 * likelihood;
  }

  oneOf<Item>(items: readonly Item[]): Item {
    return items[this.upTo(items.length) - 1]!;
  }
}
