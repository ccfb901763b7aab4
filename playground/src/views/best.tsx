import { Compass } from 'lucide-preact';
import type { VNode } from 'preact';
import { type BestReport, bestWords, formatNumber, spaced } from '../../../src/index.ts';
import { catalogue } from '../state/catalogue.ts';
import { playShipped } from '../state/commands.ts';
import { outline } from '../state/outline.ts';
import { useAnswer } from '../state/use-answer.ts';
import { Button } from '../widgets/button.tsx';
import { DataTable } from '../widgets/data-table.tsx';
import { Outcome } from '../widgets/outcome.tsx';
import { Showing } from '../widgets/showing.tsx';
import { inWords } from '../widgets/words.ts';
import type { BestFigures } from '../worker/figures/best.ts';

const PATTERN = `play: |
  repeat until …
    choose
      first_action(…)
      second_action(…)
    end
  end
measure:
  time: elapsed
goal: least time`;

export function BestView(): VNode {
  const reply = useAnswer<BestFigures | null>((jobs, question, tell) => jobs.best(question, tell));
  return <Outcome reply={reply}>{(figures) => (figures ? <Best figures={figures} /> : <Invitation />)}</Outcome>;
}

function Invitation(): VNode {
  const example = catalogue.value.find(({ game, hasGoal }) => hasGoal && game === outline.value?.game);
  return (
    <>
      <div class="headline">
        <h2>Find the loophole before your players do</h2>
        <p>
          Give a scenario some options under <code>choose</code>, and a <code>goal</code>. Poultice then works out the
          best way to play it. This scenario has no goal yet.
        </p>
      </div>
      {example && (
        <div class="row">
          <Button
            label={`Try “${example.title}”`}
            icon={Compass}
            look="primary"
            onClick={() => playShipped(example.name)}
          />
        </div>
      )}
      <pre class="card pattern">{PATTERN}</pre>
    </>
  );
}

function Best({
  figures: { description, sides, results, caveat, headline, verdict },
}: {
  figures: BestFigures;
}): VNode {
  const report = results.at(-1)!;
  const original = results.length > 1 ? results[0] : undefined;
  const { direction, measure, title, second } = report.goal;
  const words = results.map(bestWords);
  const approximate = words.findLast(({ approximation }) => approximation)?.approximation;
  return (
    <>
      <div class="headline">
        <Showing description={description} />
        <h2>{headline}</h2>
        <p>
          The goal is the {direction} {spaced(measure)}
          {second && `, then the ${second.direction} ${spaced(second.measure)}`}, on average. A choice knows only what
          has already been rolled. {caveat}
        </p>
        {approximate && <p>{approximate}</p>}
        {verdict && <p>{verdict}</p>}
      </div>
      <section class="card">
        <h3>{inWords({ name: title })}</h3>
        <DataTable
          label="Best play beside the order as written"
          headings={['Way of playing', ...sides.map((side) => side.label)]}
          rows={[
            [approximate ? 'The best play found' : 'The best play', ...words.map(({ best }) => best)],
            ['The order as written', ...words.map(({ asWritten }) => asWritten)],
          ]}
        />
      </section>
      {results
        .map((each, index) => <Advice report={each} label={sides[index]!.label} original={each === original} />)
        .reverse()}
    </>
  );
}

function Advice({ report, label, original }: { report: BestReport; label: string; original: boolean }): VNode {
  const { advice, options } = report;
  const { shortfall, without } = bestWords(report);
  // The tables already say the rest.
  const findings = report.findings.filter(({ kind }) => kind !== 'needed' && kind !== 'beats-written');
  return (
    <section class="card advice">
      <h3>
        How to play it <span class={original ? 'badge' : 'badge changed'}>{label}</span>
      </h3>
      <p class="muted">Each time, take the first of these that applies and is not refused.</p>
      {advice.map(({ line, file, steps }) => (
        <>
          {advice.length > 1 && (
            <p class="muted">
              At the choice on line {line}
              {file && ` of ${file}`}:
            </p>
          )}
          <ol>
            {steps.map((step) => (
              <li>{step}</li>
            ))}
          </ol>
        </>
      ))}
      {advice.length > 0 && <p class="muted">{shortfall}</p>}
      {findings.length > 0 && <h4>What stands out</h4>}
      <ul>
        {findings.map(({ text }) => (
          <li>{text}</li>
        ))}
      </ul>
      <DataTable
        label={`Options: ${label}`}
        headings={['Option', 'Times taken', ...(without ? ['The best without it'] : [])]}
        rows={options.map((option, index) => [
          option.text,
          option.taken === 0 ? 'never' : formatNumber(option.taken),
          ...(without ? [without[index]!] : []),
        ])}
      />
    </section>
  );
}
