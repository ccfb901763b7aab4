import { spaced } from '../../../grammar/phrases.ts';
import { shownFigures } from '../review/contrast.ts';
import type { ReviewChange } from '../review/review-data.ts';
import { html, type Markup } from './markup.ts';

const WIDTH = 340;
const LABEL_WIDTH = 90;
const LONGEST_BAR = 150;
const MOST_ROWS = 8;
const BAR = 14;
const ROW = 2 * BAR + 10;

interface Row {
  readonly label: string;
  readonly figures: readonly (number | null)[];
  readonly shown: readonly string[];
}

function rowsOf({ chart, before, after, shown, unit, standardError }: ReviewChange): Row[] {
  // A loss may be a figure below 0, whose words give its size.
  const isLoss = Math.min(before ?? 0, after ?? 0) < 0 && !shown.some((words) => /[-−]\d/.test(words));
  const sized = (...figures: (number | null)[]): (number | null)[] =>
    figures.map((each) => (isLoss && each ? -each : each));
  if (!chart) return [{ label: '', figures: sized(before, after), shown }];
  const step = Math.max(1, (chart.points.length - 1) / (MOST_ROWS - 1));
  const points = Array.from(
    { length: Math.min(MOST_ROWS, chart.points.length) },
    (_, row) => chart.points[Math.round(row * step)]!,
  );
  return points.map((point) => {
    const figures = sized(point.before, point.after);
    const label = spaced(`${chart.label.replace(/^.*'s /, '')} ${point.value}`);
    const [was, is] = shownFigures(figures, { unit, standardError, absent: 'no figure' }, 3);
    // Sampled figures may differ by chance alone.
    return { label, figures, shown: [was!, point.differs || was === is ? is! : 'much the same'] };
  });
}

/** Bars from zero, before above after. They differ in fill as well as colour, for a page printed in grey. */
export function chartMarkup(change: ReviewChange): Markup {
  const rows = rowsOf(change);
  const figures = rows.flatMap((row) => row.figures.map((figure) => figure ?? 0));
  const [least, most] = [Math.min(0, ...figures), Math.max(0, ...figures)];
  const left = change.chart ? LABEL_WIDTH : 1;
  const x = (figure: number): number => left + Math.round((LONGEST_BAR * (figure - least)) / (most - least || 1));
  const marks = rows.map(({ label, figures: pair, shown }, place) => [
    label !== '' && html`<text x="${left - 8}" y="${place * ROW + BAR + 5}" text-anchor="end">${label}</text>`,
    pair.map((figure, side) => {
      const [from, to, y] = [x(Math.min(0, figure ?? 0)), x(Math.max(0, figure ?? 0)), 1 + place * ROW + side * BAR];
      return [
        figure !== null &&
          html`<rect class="${side ? 'after' : 'before'}" x="${from}" y="${y}" width="${Math.max(1, to - from)}" height="${BAR - 3}"/>`,
        html`<text x="${to + 6}" y="${y + BAR - 4}">${shown[side]}</text>`,
      ];
    }),
  ]);
  const inWords = rows.map(({ label, shown }) => `${label} ${shown.join(' before, ')} after`.trim()).join('; ');
  const estimated = change.standardError === undefined ? '' : ', estimated from sampled plays';
  return html`<figure><figcaption>${change.label}${estimated}: <i class="before"></i>&nbsp;before, <i class="after"></i>&nbsp;after</figcaption>
<svg viewBox="0 0 ${WIDTH} ${rows.length * ROW - 6}" role="img" aria-label="${inWords}">${marks}</svg></figure>`;
}
