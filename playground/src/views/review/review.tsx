import { PencilLine } from 'lucide-preact';
import type { VNode } from 'preact';
import { counted, type Review, type ReviewFinding } from '../../../../src/index.ts';
import { PALETTES } from '../../charts/chart.ts';
import { theme } from '../../state/theme.ts';
import { change, question } from '../../state/work.ts';
import { Button } from '../../widgets/button.tsx';
import { Outcome } from '../../widgets/outcome.tsx';
import { Paged } from '../../widgets/paged.tsx';
import { Prose } from '../../widgets/prose.tsx';
import { ChangeLine, FindingLine } from './lines.tsx';
import { useReview } from './use-review.ts';

const HEADINGS: Record<ReviewFinding['kind'], string> = {
  fault: 'What goes wrong',
  loophole: 'Loopholes and best play',
  'best-play': 'Loopholes and best play',
  new: 'New and gone',
  target: 'Targets',
  interaction: 'Where the rules meet',
  example: 'The game’s own examples',
  'not-covered': 'Not covered',
};

export function ReviewView(): VNode {
  const reply = useReview();
  return (
    <div class="review">
      <Outcome reply={reply}>{(review) => (review ? <Reviewed review={review} /> : <Invitation />)}</Outcome>
    </div>
  );
}

function Invitation(): VNode {
  return (
    <>
      <div class="headline">
        <h2>What does your rule do to the game?</h2>
        <p>No house rule is on. Make one or switch one on, and this says what it changes, for whom, and by how much.</p>
      </div>
      <div class="row">
        <Button label="Go to the rules" icon={PencilLine} onClick={() => change({ view: 'sheet' })} />
      </div>
    </>
  );
}

function Reviewed({ review }: { review: Review }): VNode {
  const { game, houseRules, verdict, findings, covered, done } = review;
  const headings = [...new Set(findings.map(({ kind }) => HEADINGS[kind]))];
  const sections = headings.map((heading) => (
    <section key={heading} class="card">
      <h3>{heading}</h3>
      <Paged items={findings.filter(({ kind }) => HEADINGS[kind] === heading)} pageSize={6}>
        {(shown) => shown.map((finding) => <FindingLine finding={finding} />)}
      </Paged>
    </section>
  ));
  const faults = headings[0] === HEADINGS.fault ? sections.shift() : undefined;
  return (
    <>
      <div class="headline">
        <p class="showing">
          Under {[game, ...houseRules].join(' + ')}, against {game}.
          {question.value.set.length > 0 && ' The “What if” values do not apply here.'}
        </p>
        <h2>
          <Prose text={verdict} />
        </h2>
      </div>
      {faults}
      {review.changes.length > 0 && <Changes review={review} />}
      {sections}
      <p class="muted" role="status" data-coming={done ? undefined : true}>
        {done ? <Prose text={covered} /> : 'Still looking…'}
      </p>
    </>
  );
}

function Changes({ review: { game, houseRules, changes } }: { review: Review }): VNode {
  const { original, changed } = PALETTES[theme.value];
  const [leading, lesser] = [changes.filter(({ leads }) => leads), changes.filter(({ leads }) => !leads)];
  return (
    <section class="card">
      <div class="row legend">
        <h3 class="spread">What changes</h3>
        <span class="legend-entry" data-muted style={{ '--colour': original }}>
          {game}
        </span>
        <span class="legend-entry" style={{ '--colour': changed }}>
          {houseRules.join(' + ')}
        </span>
      </div>
      {leading.map((each) => (
        <ChangeLine change={each} />
      ))}
      {lesser.length > 0 && (
        <details>
          <summary>{counted(lesser.length, 'more change')}</summary>
          <Paged items={lesser} pageSize={30}>
            {(shown) => shown.map((each) => <ChangeLine change={each} />)}
          </Paged>
        </details>
      )}
    </section>
  );
}
