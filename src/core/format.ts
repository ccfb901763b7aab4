import { greatestCommonDivisor } from '../../grammar/fractions.ts';
import { formatTimeOfDay, SECONDS_IN } from '../../grammar/time.ts';
import type { Die } from './dice/roller.ts';
import type { Calendar, Format } from './program.ts';

// How values read, in the trace and in every report.

const { minute: MINUTE, hour: HOUR, day: DAY } = SECONDS_IN;
const NIGHT_ENDS = 8 * HOUR;
export const UNITS = [
  { name: 'day', length: DAY },
  { name: 'hour', length: HOUR },
  { name: 'minute', length: MINUTE },
  { name: 'second', length: 1 },
] as const;

/** Such as `1 day` or `3 days`. */
export function counted(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** A whole number with its thousands marked. `toLocaleString` would spend longer loading its data than a play takes. */
export function formatCount(count: number): string {
  return String(count).replace(/(?<!\.\d*)\B(?=(\d{3})+(?!\d))/g, ',');
}

/** Such as `2 days 4 hours`, rounded to `mostUnits` units counted from its largest. */
export function formatDuration(seconds: number, mostUnits: number = UNITS.length): string {
  if (seconds < 0) return `-${formatDuration(-seconds, mostUnits)}`;
  if (seconds < MINUTE) return counted(Number(seconds.toFixed(2)), 'second');
  const largest = UNITS.findIndex(({ length }) => seconds >= length);
  const smallest = UNITS[Math.min(largest + mostUnits, UNITS.length) - 1]!.length;
  let rest = Math.round(seconds / smallest) * smallest;
  const parts: string[] = [];
  for (const { name, length } of UNITS) {
    if (rest >= length) parts.push(counted(Math.floor(rest / length), name));
    rest %= length;
  }
  return parts.join(' ');
}

/**
 * Such as `Day 2, 06:00`, with seconds only where there are some. A day runs from `dayStarts`, so the small hours
 * that end it read `Night 2, 03:00`, lest time seem to run backwards.
 */
export function formatMoment(elapsed: number, { dayStarts, playStarts }: Calendar): string {
  const sinceDayOne = playStarts + Math.round(elapsed);
  const clock = (dayStarts + sinceDayOne) % DAY;
  const part = clock < Math.min(dayStarts, NIGHT_ENDS) ? 'Night' : 'Day';
  return `${part} ${Math.floor(sinceDayOne / DAY) + 1}, ${formatTimeOfDay(clock)}`;
}

/** A decimal where a short one is exact (`3.5`), and otherwise lowest terms (`10/3`). */
export function formatFraction(value: number, divisor: number): string {
  if (divisor === 1 && Number.isInteger(value)) return String(value);
  if (!Number.isInteger(value)) return String(Number((value / divisor).toFixed(4)));
  const common = greatestCommonDivisor(value, divisor) * Math.sign(divisor);
  return 10_000 % (divisor / common) === 0 ? String(value / divisor) : `${value / common}/${divisor / common}`;
}

export function formatValue(value: number, format: Format, calendar: Calendar, divisor = 1): string {
  switch (format.kind) {
    case 'number':
      return formatFraction(value, divisor);
    case 'yes/no':
      return value ? 'yes' : 'no';
    case 'duration':
      return formatDuration(value / divisor);
    case 'moment':
      return formatMoment(value / divisor, calendar);
    case 'name':
      return format.names[value] ?? String(value);
  }
}

/** A value as JSON holds it. */
export function plainValue(value: number, format: Format): number | boolean | string {
  if (format.kind === 'yes/no') return value !== 0;
  return format.kind === 'name' ? (format.names[value] ?? value) : value;
}

const MOST_DICE_SHOWN = 100;

function facesOf(dice: readonly Die[]): string {
  const shown = dice.slice(0, MOST_DICE_SHOWN).map(({ story, dropped }) => (dropped ? `(${story})` : story));
  if (dice.length > shown.length) shown.push(`and ${formatCount(dice.length - shown.length)} more`);
  return shown.join(', ');
}

/** Such as `[6!, 4, (1)]`. A dropped die is in brackets. */
export function formatDice(dice: readonly Die[]): string {
  return formatRolls([dice], false);
}

/** One roll made again and again, such as `[3, 4; 1, 6; …]`. */
export function formatRolls(rolls: readonly (readonly Die[])[], thereAreMore: boolean): string {
  return `[${rolls.map(facesOf).join('; ')}${thereAreMore ? '; …' : ''}]`;
}
