import type { VNode } from 'preact';
import { Dialog } from './dialog.tsx';

const PHRASES = [
  ['base + 2', 'The original rule, plus 2'],
  ['floor(base / 2)', 'Half of it, rounded down'],
  ['2d6, 4d6kh3, 1d6!', 'Dice: added up, the highest three kept, exploding'],
  ['count(5d6 >= 5)', 'How many dice show 5 or more'],
  ['if A then B else C', 'One or the other'],
  ['8 hours', 'A length of time'],
  ['null', 'Takes a rule away'],
];

const KEYS = [
  ['Ctrl+Space', 'What can be written here'],
  ['Point at a name', 'What it means, and the rule that it replaces'],
  ['F12, or Ctrl+click', 'Go to where a name is defined'],
  ['Ctrl+.', 'Fix the problem on this line'],
  ['Escape, then Tab', 'Leave the editor'],
];

const PAGE_KEYS = [
  ['Ctrl+Z, Ctrl+Shift+Z', 'Undo and redo any change to your work'],
  ['Ctrl+V', 'Open a link that you have copied'],
  ['Up and Down', 'Step a number'],
];

export function HelpDialog({ onClose }: { onClose: () => void }): VNode {
  return (
    <Dialog title="How it works" onClose={onClose}>
      <div class="dialog-body stack">
        <p>
          A <strong>ruleset</strong> says how healing works in a game. A <strong>house rule</strong> changes a part of
          it. A <strong>scenario</strong> says who is hurt and what they do. Change any of them, or a “What if” control,
          and the results follow as you type.
        </p>
        <p>
          You need not write any of them: <strong>Change a rule</strong> shows the rules as sentences, to change in
          place.
        </p>
        <Glossary heading="In a house rule" entries={PHRASES} />
        <Glossary heading="In the editor" entries={KEYS} />
        <Glossary heading="Elsewhere" entries={PAGE_KEYS} />
        <p class="muted">
          All of it runs in your browser. The games belong to their authors. Here are the licences of the libraries in{' '}
          <a href="licenses.txt">the page</a> and in <a href="workers/licenses.txt">its engine</a>.
        </p>
      </div>
    </Dialog>
  );
}

function Glossary({ heading, entries }: { heading: string; entries: string[][] }): VNode {
  return (
    <section>
      <h3>{heading}</h3>
      <dl class="glossary">
        {entries.map(([term, meaning]) => (
          <>
            <dt>
              <code>{term}</code>
            </dt>
            <dd>{meaning}</dd>
          </>
        ))}
      </dl>
    </section>
  );
}
