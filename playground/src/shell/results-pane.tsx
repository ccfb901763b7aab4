import type { VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { isFirstPage } from '../state/navigation.ts';
import { outline } from '../state/outline.ts';
import { change, opening, question, view } from '../state/work.ts';
import { BestView } from '../views/best.tsx';
import { OddsView } from '../views/odds.tsx';
import { StoryView } from '../views/play/story.tsx';
import { TableView } from '../views/play/table.tsx';
import { ReviewView } from '../views/review/review.tsx';
import { SheetView } from '../views/sheet/sheet.tsx';
import { SweepView } from '../views/sweep.tsx';
import { TestsView } from '../views/tests.tsx';
import { Refused } from '../widgets/outcome.tsx';
import { Showing } from '../widgets/showing.tsx';
import { TabList } from '../widgets/tab-list.tsx';
import { InPlay } from './in-play.tsx';
import { SkipLinks } from './skip-links.tsx';
import { CommonQuestions, WaysIn } from './welcome.tsx';

const VIEWS = [
  { id: 'sheet', content: 'Sheet', View: SheetView },
  { id: 'review', content: 'Review', View: ReviewView },
  { id: 'odds', content: 'Odds', View: OddsView },
  { id: 'sweep', content: 'Sweep', View: SweepView },
  { id: 'story', content: 'Story', View: StoryView },
  { id: 'table', content: 'Table', View: TableView },
  { id: 'best', content: 'Best play', View: BestView },
  { id: 'tests', content: 'Tests', View: TestsView },
];

export function ResultsPane(): VNode {
  const { id, content, View } = VIEWS.find((candidate) => candidate.id === view.value) ?? VIEWS[1]!;
  const { scenario, scenarioIndex } = question.value;
  const isWelcome = isFirstPage() && id === 'odds';
  return (
    <section class="pane results" aria-label="Results">
      <div class="pane-head">
        <TabList label="Results" panel="view" tabs={VIEWS} chosen={id} onChoose={(view) => change({ view })} />
        <SkipLinks from="results" />
      </div>
      <div id="view" key={id} role="tabpanel" aria-label={content} class="stack">
        {isWelcome && <WaysIn />}
        <InPlay withScenario={id !== 'review' && id !== 'sheet'} />
        {id === 'table' && outline.value?.description && <Showing description={outline.value.description} />}
        {opening.value > 0 && <Guarded key={`${scenarioIndex} ${scenario}`} View={View} />}
        {isWelcome && (
          <section class="card">
            <h3>Common questions</h3>
            <CommonQuestions />
          </section>
        )}
      </div>
    </section>
  );
}

/** A fault in one view must leave the editor, and the work in it, standing. */
function Guarded({ View }: { View: () => VNode }): VNode {
  const [error] = useErrorBoundary();
  return error ? <Refused refusal={{ diagnostics: [], failure: String(error) }} /> : <View />;
}
