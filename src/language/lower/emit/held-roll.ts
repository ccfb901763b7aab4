import { LIMITS } from '../../../../grammar/limits.ts';
import type { Place } from '../../../../grammar/source.ts';
import { slotValue } from '../../../core/expressions.ts';
import type { Stmt } from '../../../core/program.ts';
import type { Builder } from './builder.ts';
import { Junction } from './junction.ts';
import { STORED } from './numbers.ts';
import type { Rolled } from './values.ts';

/** Never rolled. It gives a junction room for whatever dice are put there later. */
const ANY_DICE: Rolled = {
  kind: 'roll',
  size: { least: 0, most: LIMITS.diceInRoll },
  face: STORED,
  read: () => slotValue(0, STORED),
  faces: () => 0,
};

/** The dice of a name that steps set to other dice. It keeps only those readings that some rule asks for. */
export class HeldRoll {
  private readonly junction: Junction;

  constructor(
    private readonly code: Builder,
    private readonly at: Place,
  ) {
    this.junction = new Junction(code, [{ body: [], value: ANY_DICE }], at);
  }

  get dice(): Rolled {
    return this.junction.value as Rolled;
  }

  put(value: Rolled | undefined, body: Stmt[] = this.code.placeholder()): void {
    this.junction.add({ body, value });
  }

  /** The dice as they are here, whatever is put later. `changed` follows each replacement. */
  now(changed?: () => void): Rolled {
    const copy = new Junction(this.code, [{ body: this.code.placeholder(), value: this.dice }], this.at);
    const replace = (dice: Rolled): void => {
      this.put(dice);
      changed?.();
    };
    return { ...(copy.value as Rolled), replace };
  }
}
