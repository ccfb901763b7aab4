import { readFileSync } from 'node:fs';
import {
  bestAsync,
  type LoadedScenario,
  loadExpression,
  loadScenario,
  odds,
  PoulticeError,
  sweep,
} from '../../src/index.ts';
import { atMost, printTable } from '../table.ts';
import { workload } from '../workloads.ts';

const fromFile = (path: string): LoadedScenario => loadScenario({ path, text: readFileSync(path, 'utf8') });
const fourDown = fromFile('test/library/endings/four-down-by-rounds.yaml');
const party = (name: string): LoadedScenario => fromFile(`test/cases/party/${name}.yaml`);
const triage = workload('triage');
const patchingUp = loadScenario('pathfinder-2e/patching-up');
const [fourDays, halfHour] = [party('axiom-5-best-four-days'), party('pf2e-6-best-half-hour')];
const skills = [{ name: 'doc.medicine', values: [7, 8, 9, 10] }];

function unlessTooLarge(error: unknown): void {
  if (!(error instanceof PoulticeError && error.diagnostics[0]?.code === 'too-large-for-exact')) throw error;
}

/** The longest that a timer, and so a signal, has to wait while some work goes on. */
async function longestWait(work: () => Promise<unknown>): Promise<number> {
  let [last, longest] = [performance.now(), 0];
  const tick = (): void => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  };
  const timer = setInterval(tick, 1);
  await work();
  tick();
  clearInterval(timer);
  return longest;
}

const rows: string[][] = [];
for (const [name, work] of Object.entries({
  'Four down: tried exactly, then sampled': () => odds(fourDown),
  'Triage: tried exactly, then sampled': () => odds(triage),
  'Exact odds of `500d100`': () => odds(loadExpression('500d100'), { method: 'exact' }),
  'Exact odds of `200d20kh100`': () => odds(loadExpression('200d20kh100'), { method: 'exact' }),
  'Exact odds of six dying, with a medic': () => odds(party('5e-6-dying-one-medic'), { method: 'exact' }),
  'Exact odds of a party, refused': () => odds(party('pf2e-4-one-medic'), { method: 'exact' }).catch(unlessTooLarge),
  'A sweep of exact odds': () => sweep(patchingUp, skills),
  'The best play of five, exactly': () => bestAsync(fourDays),
  'The best play of six, by simulation': () => bestAsync(halfHour),
})) {
  rows.push([name, ...atMost(await longestWait(work), 100)]);
}
printTable(['Work', 'Longest wait for a signal, ms', 'Goal'], rows);
