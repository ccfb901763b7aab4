import type { Source } from '../../../grammar/source.ts';
import type { RulePath, SheetValue } from '../../report/sheet/sheet-data.ts';

/** A change to a part of the sheet. Each `to` is as a player would type it. */
export type Change =
  | { readonly kind: 'set'; readonly value: SheetValue; readonly to: string }
  /** `to` is one of the amount's `offers`, a share such as `75%`, a bonus such as `+2`, or a new amount. */
  | { readonly kind: 'amount'; readonly path: RulePath; readonly index: number; readonly to: string }
  | { readonly kind: 'bonus'; readonly path: RulePath; readonly index: number; readonly by: string }
  /** For a limit, or an action's line about one: when its uses come back. */
  | { readonly kind: 'resets'; readonly path: RulePath; readonly to: string }
  /** For a row of a table: the numbers that it covers, such as `1 to 3`. */
  | { readonly kind: 'row'; readonly path: RulePath; readonly to: string }
  /** Of the house rule itself. */
  | { readonly kind: 'title'; readonly to: string }
  | { readonly kind: 'off'; readonly path: RulePath }
  /** Takes out whatever the house rule says there. */
  | { readonly kind: 'restore'; readonly path: RulePath };

/** Something new for an action. `who` is one of its roles, or `party` for one of the party's pools. */
export type Addition = { readonly action: string } & (
  | { readonly kind: 'limit'; readonly uses: string; readonly per?: string; readonly resets: string }
  /** With `stock`, `pool` is the title of a new pool, of which each character starts with that many. */
  | {
      readonly kind: 'cost';
      readonly who: string;
      readonly pool: string;
      readonly amount: string;
      readonly stock?: string;
    }
  | { readonly kind: 'requirement'; readonly that: string; readonly else?: string }
  /** A requirement on a new fact about the scene, such as `In a safe haven`, which is false unless it is given. */
  | { readonly kind: 'circumstance'; readonly title: string }
  /** `what` is a pool, which needs an `amount`, or a condition, which may last `for` a time. */
  | {
      readonly kind: 'effect';
      readonly who: string;
      readonly does: 'gains' | 'loses';
      readonly what: string;
      readonly amount?: string;
      readonly for?: string;
    }
  | { readonly kind: 'copy'; readonly title: string }
);

export type Edit = Change | Addition;

/** The house rule with the edit made, or else why it was not made. */
export type EditResult = { readonly houseRule: Source } | { readonly refused: string };

/** What an edit takes, and the same in words. */
export type EditOption = readonly [value: string, words: string];

/** How much a step gives or takes, what a value comes to, or how long an action takes. */
export interface EditableAmount {
  readonly path: RulePath;
  readonly index: number;
  readonly title: string;
  /** Such as `half`. */
  readonly offers: readonly string[];
  readonly isDuration: boolean;
  /** It is a gain in the game's health. */
  readonly heals: boolean;
}

/** What can be done to one part of the sheet. */
export interface EditChoices {
  /** A line's own, or all of an action's. */
  readonly amounts: readonly EditableAmount[];
  /** All that the value may be, if that is a list. */
  readonly words: readonly EditOption[];
  /** For a limit: when its uses might come back, besides after a length of time. */
  readonly resets: readonly EditOption[];
  /** It is a row of a table that covers some numbers. */
  readonly isRange: boolean;
  readonly canSwitchOff: boolean;
  /** The last house rule changes something inherited here. */
  readonly canRestore: boolean;
  /** For an action, what an addition may name. */
  readonly additions?: {
    readonly roles: readonly EditOption[];
    readonly pools: readonly EditOption[];
    readonly partyPools: readonly EditOption[];
    readonly conditions: readonly EditOption[];
    readonly resets: readonly EditOption[];
    readonly tests: readonly EditOption[];
  };
}
