import { LIMITS } from '../../../grammar/limits.ts';
import type { Place } from '../../../grammar/source.ts';
import { formatCount, formatMoment } from '../../core/format.ts';
import type { Calendar, Note } from '../../core/program.ts';
import { FoldedLine } from './folded-line.ts';
import { type Phrase, showPhrase } from './phrase.ts';
import type { TraceEntry } from './play.ts';
import { RollOrder } from './roll-order.ts';

export interface Line {
  readonly note: Note;
  readonly depth: number;
  readonly elapsed: number;
  readonly phrase: Phrase;
}

/** Up to this many ticks of one shape are each told whole. */
const FEW_TICKS = 4;
/** Under one heading, ticks are told in order for this many changes of shape. After that they are gathered by shape. */
const CHANGES_TOLD = 4;
/** A tick is compared with no more shapes than this. */
const SHAPES_SEARCHED = 16;

interface Tick {
  /** Its place among all ticks. */
  readonly place: number;
  readonly lines: readonly Line[];
}

/** Ticks of one shape. */
interface Ticks {
  readonly first: readonly Line[];
  /** The first few. */
  readonly whole: Tick[];
  readonly folded: readonly FoldedLine[];
  /** Its shape had not been seen before, so what comes after it is not gathered with what came before. */
  readonly isNews: boolean;
  times: number;
  until: number;
}

/** The same rule in the same words, whatever its figures and dice. */
function sameShape(one: Line, other: Line): boolean {
  return (
    one.note.at === other.note.at &&
    one.depth === other.depth &&
    one.phrase.length === other.phrase.length &&
    one.phrase.every((piece, index) => {
      const counterpart = other.phrase[index];
      return typeof piece === 'string'
        ? piece === counterpart
        : typeof counterpart !== 'string' && Array.isArray(piece) === Array.isArray(counterpart);
    })
  );
}

/** Collects the lines of a play, folding repeated ticks as they come. */
export class Trace {
  readonly rolls = new RollOrder();
  private readonly entries: TraceEntry[] = [];
  /** The lines of the tick under way. */
  private tick: Line[] = [];
  /** All ticks since the last event of another kind, in the order that they began. */
  private waiting: Ticks[] = [];
  private waitingLines = 0;
  private ticksEnded = 0;
  /** The same ticks by their rule, and then by the words of their heading, such as a character's name. */
  private readonly series = new Map<Place, Ticks[][]>();

  constructor(private readonly calendar: Calendar) {}

  get isCut(): boolean {
    return this.entries.length > LIMITS.traceEntries;
  }

  add(line: Line): void {
    for (const { at, phrase } of this.rolls.before(line.phrase)) {
      const note: Note = { kind: line.depth > 0 ? 'value' : 'statement', depth: line.note.depth, text: [], at };
      this.append({ ...line, note, phrase });
    }
    this.append(line);
  }

  private append(line: Line): void {
    if (line.depth === 0) this.endTick();
    if (line.depth === 0 ? line.note.tick : this.tick.length > 0) {
      this.tick.push(line);
      if (this.waitingLines + this.tick.length > LIMITS.traceEntries) this.writeTicks();
    } else {
      this.writeTicks();
      this.write(line, showPhrase(line.phrase, this.calendar));
    }
  }

  finish(): readonly TraceEntry[] {
    this.writeTicks();
    return this.entries;
  }

  private endTick(): void {
    const lines = this.tick;
    const heading = lines[0];
    if (!heading) return;
    this.tick = [];
    const tick = { place: this.ticksEnded++, lines };
    const series = this.seriesOf(heading);
    const recent = series.slice(-SHAPES_SEARCHED);
    const alike = recent.findLastIndex(
      ({ first }) => first.length === lines.length && lines.every((line, index) => sameShape(line, first[index]!)),
    );
    const since = recent.slice(alike + 1);
    const ticks = recent[alike];
    if (ticks && (since.length === 0 || (series.length > CHANGES_TOLD && !since.some(({ isNews }) => isNews)))) {
      if (++ticks.times <= FEW_TICKS) ticks.whole.push(tick);
      ticks.until = heading.elapsed;
      for (let index = 0; index < lines.length; index++) ticks.folded[index]!.add(lines[index]!.phrase);
      return;
    }
    const folded = lines.map(({ phrase }) => new FoldedLine(phrase));
    const begun = { first: lines, whole: [tick], folded, isNews: !ticks, times: 1, until: heading.elapsed };
    series.push(begun);
    this.waiting.push(begun);
    this.waitingLines += lines.length;
  }

  private seriesOf(heading: Line): Ticks[] {
    const ofRule = this.series.get(heading.note.at) ?? [];
    const found = ofRule.find(([ticks]) => sameShape(heading, ticks!.first[0]!));
    if (found) return found;
    const begun: Ticks[] = [];
    this.series.set(heading.note.at, [...ofRule, begun]);
    return begun;
  }

  private writeTicks(): void {
    this.endTick();
    if (this.waiting.length === 0) return;
    const told = this.waiting.flatMap((ticks): (Tick & { readonly ticks?: Ticks })[] =>
      ticks.times > FEW_TICKS ? [{ ...ticks.whole[0]!, ticks }] : ticks.whole,
    );
    for (const { lines, ticks } of told.sort((one, other) => one.place - other.place)) {
      const repeats = ticks
        ? ` (${formatCount(ticks.times)} times, until ${formatMoment(ticks.until, this.calendar)})`
        : '';
      for (const [index, line] of lines.entries()) {
        const text = ticks ? ticks.folded[index]!.show(this.calendar) : showPhrase(line.phrase, this.calendar);
        this.write(line, index === 0 ? text + repeats : text);
      }
    }
    this.waiting = [];
    this.waitingLines = 0;
    this.series.clear();
  }

  private write({ note: { kind, at, houseRule }, depth, elapsed }: Line, text: string): void {
    if (this.isCut) return;
    const latest = this.entries.at(-1);
    const time = latest?.elapsed === elapsed ? latest.time : formatMoment(elapsed, this.calendar);
    if (this.entries.length < LIMITS.traceEntries) {
      const entry = { kind, depth, elapsed, time, text, at };
      this.entries.push(houseRule === undefined ? entry : { ...entry, houseRule });
    } else {
      const cut = `The trace is cut here, at its limit of ${formatCount(LIMITS.traceEntries)} entries. The play went on.`;
      this.entries.push({ kind: 'cut', depth: 0, elapsed, time, text: cut, at });
    }
  }
}
