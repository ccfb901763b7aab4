import type { VNode } from 'preact';
import type { ReviewChart } from '../../../../src/index.ts';
import { PALETTES } from '../../charts/chart.ts';
import { theme } from '../../state/theme.ts';

const [WIDTH, HEIGHT, INSET] = [168, 46, 4];

/** One figure before and after, from zero, along one axis. A dot marks each real difference. */
export function Spark({ chart: { label, points } }: { chart: ReviewChart }): VNode {
  const { original, changed } = PALETTES[theme.value];
  const figures = points.flatMap(({ before, after }) => [before ?? 0, after ?? 0]);
  const [least, most] = [Math.min(0, ...figures), Math.max(0, ...figures)];
  const x = (index: number): number => INSET + ((WIDTH - 2 * INSET) * index) / (points.length - 1 || 1);
  const y = (figure: number): number =>
    HEIGHT - INSET - ((HEIGHT - 2 * INSET) * (figure - least)) / (most - least || 1);
  // The line breaks where there is no figure.
  const path = (side: 'before' | 'after'): string =>
    points
      .map(({ [side]: figure }, index) =>
        figure === null ? '' : `${points[index - 1]?.[side] == null ? 'M' : 'L'}${x(index)} ${y(figure)}h0`,
      )
      .join('');
  return (
    <span class="spark">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} fill="none" stroke-width="2" stroke-linecap="round" aria-hidden>
        <path d={`M0 ${y(0)}H${WIDTH}`} stroke="var(--line)" />
        <path d={path('before')} stroke={original} stroke-dasharray="3 4" />
        <path d={path('after')} stroke={changed} />
        {points.map(
          ({ after, differs }, index) =>
            differs && after !== null && <circle cx={x(index)} cy={y(after)} r="2.5" fill={changed} />,
        )}
      </svg>
      <small>{String(points[0]?.value)}</small>
      <small>{label}</small>
      <small>{String(points.at(-1)?.value)}</small>
    </span>
  );
}
