import { LIMITS } from '../../../../grammar/limits.ts';
import type { DieChange } from '../../../../grammar/syntax.ts';
import {
  changedFace,
  FOLDS,
  mapReading,
  passes,
  READINGS,
  type Reading,
  worthOf,
} from '../../../core/dice/readings.ts';
import { amountsOf, mapRoll, mostDice, partsOf, type Roll, type RollOf } from '../../../core/dice/roll.ts';
import { dicePerNumber } from '../../../core/dice/seeds.ts';
import { ANY_NUMBER, slotValue } from '../../../core/expressions.ts';
import type { Draw, Expr, Slot } from '../../../core/program.ts';
import { STOPPED } from './machine.ts';
import { readFaces, type Tables } from './tables.ts';
import { type Code, type ExpressionWriter, numeral } from './write-expression.ts';
import { RANDOM, randomBelow } from './write-random.ts';

/** The variables, or numbers, that describe a die. */
interface Die {
  readonly value: Code;
  readonly sides: Code;
  readonly firstFace: Code;
}

/** Writes what is done with each die of a roll. */
type Take = (die: Die) => Code;

/** A reading while it is gathered in a variable. */
interface Gathering {
  readonly reading: Reading<Expr>;
  readonly name: Code;
}

/** The die in hand, in a slot that no program has. */
const FACE = slotValue(ANY_NUMBER.most, ANY_NUMBER);

const known = (amount: Expr): number => amount.least;

function underKeeps(roll: Roll<Expr>): Roll<Expr> {
  return roll.kind === 'keep' || roll.kind === 'drop' ? underKeeps(roll.of) : roll;
}

/** Adds what is known of some more dice to a reading. */
function gather({ reading: { kind }, name }: Gathering, more: Code): Code {
  const { fold } = READINGS[kind];
  return fold === 'add' ? `${name} += ${more};` : `${name} = Math.${fold}(${name}, ${more});`;
}

/** Writes each draw so that it takes the very random numbers that the roller would, and reads them alike. */
export class DrawWriter {
  /** The names of the trays that the code needs. */
  readonly trays = new Set<Code>();
  /** Those of them that last from one draw to another. */
  readonly heldTrays = new Set<Code>();
  private names = 0;
  private countsDice = false;

  /** A reading into `diceCounter` is of all the dice that were rolled, dropped ones too. */
  constructor(
    private readonly expressions: ExpressionWriter,
    private readonly tables: Tables,
    private readonly diceCounter: Slot,
  ) {}

  write({ roll, readings }: Draw): Code {
    const wanted = readings.filter(({ into }) => into !== this.diceCounter);
    const isCounted = wanted.length < readings.length;
    this.countsDice = isCounted || mostDice(roll) > LIMITS.diceInRoll;
    const before = this.countsDice ? ['let rolled = 0, compounded = 0;'] : [];
    const after = isCounted ? [`${this.expressions.slot(this.diceCounter)} = rolled - compounded;`] : [];
    const gatherings = wanted.map(({ reading, into }): Gathering => {
      const name = reading.kind === 'faces' ? this.tray() : this.name('read');
      const none = FOLDS[READINGS[reading.kind].fold];
      if (reading.kind === 'faces') {
        before.push(`${name}.size = 0;`);
        after.push(`${this.heldTray(into)}.copy(${name});`);
      } else {
        before.push(`let ${name} = ${none};`);
        after.push(`${this.expressions.slot(into)} = ${none === 0 ? name : `${name} === ${none} ? 0 : ${name}`};`);
      }
      return { reading, name };
    });
    return `{ ${before.join(' ')} ${this.read(roll, gatherings)} ${after.join(' ')} }`;
  }

  private read(roll: Roll<Expr>, gatherings: readonly Gathering[]): Code {
    if (roll.kind === 'join') return roll.parts.map((part) => this.read(part, gatherings)).join(' ');
    const readDie: Take = (die) => gatherings.map((gathering) => this.readDie(gathering, die)).join(' ');
    return this.readByTable(roll, gatherings) ?? this.each(roll, readDie);
  }

  private readDie(gathering: Gathering, { value, sides, firstFace }: Die): Code {
    const { reading, name } = gathering;
    if (reading.kind === 'faces') return `${name}.add(${value}, ${sides}, ${firstFace});`;
    return `{ ${this.show(value)} ${gather(gathering, this.expressions.value(worthOf(reading, FACE)))} }`;
  }

  private readByTable(roll: Roll<Expr>, gatherings: readonly Gathering[]): Code | undefined {
    const dice = underKeeps(roll);
    if (dice.kind !== 'dice' || dice.sides.op !== 'const') return undefined;
    const sides = dice.sides.value;
    const sharing = dicePerNumber(sides);
    const fixed = ({ reading }: Gathering): boolean =>
      reading.kind !== 'faces' && (reading.tests ?? []).flatMap(amountsOf).every(({ op }) => op === 'const');
    if (sharing === 1 || !gatherings.every(fixed)) return undefined;

    const lookUp = (outcomes: Code, table: (reading: Reading<number>) => Code): Code => {
      const reads = gatherings.map((each) => gather(each, `${table(mapReading(each.reading, known))}[entry]`));
      return `{ const entry = ${outcomes} + ${randomBelow(outcomes)}; ${reads.join(' ')} }`;
    };
    const plain = (reading: Reading<number>): Code => this.tables.plain(sides, dice.firstFace, reading);
    const count = known(dice.count);
    if (roll === dice) {
      if (dice.count.op === 'const' && count <= 2 * sharing) {
        const shares = [Math.min(count, sharing), count - sharing].filter((some) => some > 0);
        return shares.map((some) => this.makeRoom(`${some}`) + lookUp(`${sides ** some}`, plain)).join(' ');
      }
      return `for (let left = ${this.expressions.value(dice.count)}; left > 0; left -= ${sharing}) {
        const some = Math.min(left, ${sharing}), outcomes = ${this.tables.powers(sides)}[some];
        ${this.makeRoom('some')} ${lookUp('outcomes', plain)} }`;
    }
    if (count < 1 || count > sharing || partsOf(roll).some((part) => 'count' in part && part.count.op !== 'const'))
      return undefined;
    const [whole, handful] = [mapRoll(roll, known), mapRoll(dice, known) as RollOf<number, 'dice'>];
    // A table would give 0 as the highest of no dice, which is wrong beside the other dice of a pool.
    if (readFaces(whole, [], { kind: 'size' }) === 0) return undefined;
    return (
      this.makeRoom(`${count}`) + lookUp(`${sides ** count}`, (reading) => this.tables.whole(whole, handful, reading))
    );
  }

  /** The roller's own method, unrolled for one roll: each die is handed on as soon as it is rolled. */
  private each(roll: Roll<Expr>, take: Take): Code {
    switch (roll.kind) {
      case 'dice':
        return this.eachOfHandful(roll, take);
      case 'held': {
        const tray = this.heldTray(roll.slot);
        return this.makeRoom(`${tray}.size`) + this.eachInTray(tray, take);
      }
      case 'join':
        return roll.parts.map((part) => this.each(part, take)).join(' ');
      case 'keep':
      case 'drop': {
        const tray = this.tray();
        const fill = this.each(roll.of, (die) => `${tray}.add(${die.value}, ${die.sides}, ${die.firstFace});`);
        const count = this.expressions.value(roll.count);
        const kept = roll.kind === 'keep' ? count : `${tray}.size - ${count}`;
        const sign = (roll.kind === 'keep') === (roll.end === 'highest') ? 1 : -1;
        return `${tray}.size = 0; ${fill} ${tray}.keep(${kept}, ${sign}); ${this.eachInTray(tray, take)}`;
      }
      default:
        return this.each(roll.of, (die) => this.change(roll, die, take));
    }
  }

  private change(roll: DieChange<Expr>, die: Die, take: Take): Code {
    const value = this.name('value');
    const taken = take({ ...die, value });
    const another = `${die.firstFace} + (${RANDOM} * ${die.sides} | 0)`;
    if ('face' in roll)
      return `{ ${this.show(die.value)} const ${value} = ${this.expressions.value(changedFace(roll, FACE))}; ${taken} }`;
    const matches = roll.test
      ? this.expressions.test(passes(roll.test, FACE))
      : `(${this.expressions.value(FACE)} === ${die.firstFace} + ${die.sides} - 1)`;
    const again = (next: Code): Code => `{ let ${value} = ${die.value};
      for (let face = ${value}; ; ${next}) { ${this.show('face')} if (!${matches}) break; compounded++; ${this.makeRoom('1')} }
      ${taken} }`;
    switch (roll.kind) {
      case 'explode':
        return `for (let ${value} = ${die.value}; ; ${value} = ${another}) {
          ${taken} ${this.show(value)} if (!${matches}) break; ${this.makeRoom('1')} }`;
      case 'explode_once':
        return `for (let ${value} = ${die.value}, isAdded = false; ; ${value} = ${another}, isAdded = true) {
          ${taken} ${this.show(value)} if (isAdded || !${matches}) break; ${this.makeRoom('1')} }`;
      case 'reroll':
        return `{ ${this.show(die.value)} const ${value} = ${matches} ? ${another} : ${die.value}; ${taken} }`;
      case 'reroll_while':
        return again(`${value} = face = ${another}`);
      case 'compound':
        return again(`${value} += (face = ${another})${roll.penetrates ? ' - 1' : ''}`);
    }
  }

  private eachOfHandful(dice: RollOf<Expr, 'dice'>, take: Take): Code {
    const [left, digits, unused] = ['left', 'digits', 'unused'].map((stem) => this.name(stem));
    const value = this.name('value');
    const sides = this.expressions.value(dice.sides);
    const sharing = dice.sides.op === 'const' ? dicePerNumber(dice.sides.value) : `dicePerNumber(${sides})`;
    const firstFace = numeral(dice.firstFace);
    return `for (let ${left} = ${this.expressions.value(dice.count)}, ${digits} = 0, ${unused} = 0; ${left} > 0; ${left}--) {
      ${this.makeRoom('1')} if (${unused}-- === 0) { ${digits} = ${RANDOM}; ${unused} = ${sharing} - 1; }
      const ${value} = ${firstFace} + ((${digits} *= ${sides}) | 0); ${digits} -= ${digits} | 0;
      ${take({ value, sides, firstFace })} }`;
  }

  private eachInTray(tray: Code, take: Take): Code {
    const index = this.name('index');
    const part = (list: Code): Code => `${tray}.${list}[${index}]`;
    const die = { value: part('values'), sides: part('sides'), firstFace: part('firstFaces') };
    return `for (let ${index} = 0; ${index} < ${tray}.size; ${index}++) { ${take(die)} }`;
  }

  /** Makes this the value of `FACE`, for the rest of a block. */
  private show(value: Code): Code {
    return `const ${this.expressions.value(FACE)} = ${value};`;
  }

  private makeRoom(count: Code): Code {
    return this.countsDice ? `if ((rolled += ${count}) > ${LIMITS.diceInRoll}) return ${STOPPED};` : '';
  }

  private name(stem: string): Code {
    return `${stem}${this.names++}`;
  }

  private tray(name = this.name('tray')): Code {
    this.trays.add(name);
    return name;
  }

  private heldTray(slot: Slot): Code {
    const name = this.tray(`held${slot}`);
    this.heldTrays.add(name);
    return name;
  }
}
