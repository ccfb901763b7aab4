import type { VNode } from 'preact';
import { useAnswer } from '../../state/use-answer.ts';
import { seed } from '../../state/work.ts';
import { Outcome, Refused } from '../../widgets/outcome.tsx';
import { Showing } from '../../widgets/showing.tsx';
import { Trace } from '../../widgets/trace.tsx';
import { inWords } from '../../widgets/words.ts';
import type { StoryFigures } from '../../worker/figures/story.ts';
import { CharacterCards } from './character-cards.tsx';
import { Seed } from './seed.tsx';

const MOST_MEASURES = 12;

export function StoryView(): VNode {
  const dice = seed.value;
  const reply = useAnswer((jobs, question) => jobs.story(question, dice), [dice]);
  return <Outcome reply={reply}>{(figures) => <Story figures={figures} />}</Outcome>;
}

function Story({ figures: { description, play, measures } }: { figures: StoryFigures }): VNode {
  return (
    <>
      <div class="headline">
        <Showing description={description} />
        <h2>One way that it could go</h2>
        <p>Choose any line to see the rule that made it.</p>
      </div>
      <div class="row">
        <Seed />
      </div>
      {play.diagnostic && <Refused refusal={{ diagnostics: [play.diagnostic] }} />}
      {measures.length > 0 && (
        <dl class="figures">
          {measures.slice(0, MOST_MEASURES).map((measure) => (
            <div class="card">
              <dt>{inWords(measure)}</dt>
              <dd>{measure.shown}</dd>
            </div>
          ))}
        </dl>
      )}
      <section class="card" aria-label="What happened">
        {play.trace.length > 0 ? <Trace lines={play.trace} /> : <p class="muted">Nothing happens in this scenario.</p>}
      </section>
      <h3>
        {play.ending === 'finished' ? 'At the end' : 'When it stopped'}: {play.time}
      </h3>
      <CharacterCards sheets={play.sheets} />
    </>
  );
}
