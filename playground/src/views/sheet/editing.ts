import { signal } from '@preact/signals';
import type { Edit, RulePath } from '../../../../src/index.ts';
import { addHouseRule } from '../../state/commands.ts';

/** The id of the button whose panel is open. */
export const openSpot = signal<string | undefined>(undefined);

/** Where the keyboard was, the most exact first. A change draws its line afresh, and may take it away. */
let lastSpots: readonly string[] = [];

export function keepPlace(...spots: string[]): void {
  lastSpots = spots;
}

export const spotOf = (entry: RulePath): string => `rule-${entry.join('.')}`;

export function openPanel(spot: string, ...fallbacks: string[]): void {
  keepPlace(spot, ...fallbacks);
  openSpot.value = spot;
}

/** The changed lines as the last edit began, until the sheet has been drawn with it. */
let changedBefore: Set<string | null> | undefined;

const changedLines = (): Element[] => [...document.querySelectorAll('.rule ins')];

/** For when the sheet is drawn afresh. A form at the head of a rule may have changed a line far below it. */
export function returnToPlace(): void {
  const rule = document.getElementById(lastSpots[0] ?? '')?.closest('.rule');
  const line = changedLines().find((each) => rule?.contains(each) && changedBefore?.has(each.textContent) === false);
  line?.scrollIntoView({ block: 'nearest' });
  changedBefore = undefined;
  if (document.activeElement !== document.body) return;
  const [button] = lastSpots.flatMap((spot) => document.getElementById(spot) ?? []);
  button?.focus({ preventScroll: true });
}

export function closePanel(): void {
  document.getElementById(openSpot.value ?? '')?.focus();
  openSpot.value = undefined;
}

/** Throws, with words for the user, if it cannot be made. */
export function makeEdit(edit: Edit, title: string): Promise<void> {
  changedBefore = new Set(changedLines().map(({ textContent }) => textContent));
  return addHouseRule((jobs, now) => jobs.withEdit(now, edit), `the change to ${title}`);
}
