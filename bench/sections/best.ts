import { readFileSync } from 'node:fs';
import { best, type LoadedScenario, loadScenario } from '../../src/index.ts';
import { atMost, figure, milliseconds, printTable } from '../table.ts';
import { time, warmUp } from '../timing.ts';
import { checkAnswer, workload } from '../workloads.ts';
import { yardstick } from '../yardstick.ts';

const alone = workload('fastest-recovery');
checkAnswer('best', (await best(alone)).value!, 37.920080695714 * 60, 1e-6);

await warmUp([() => best(alone)]);

const rows: string[][] = [];
for (const [name, scenario, goal] of [
  ['One patient', alone, 50],
  ['Two who share a healer', workload('shared-healer'), 2000],
] as const) {
  const [unit, own] = await time([yardstick, () => best(scenario)], { rounds: 3, atLeast: 300 });
  rows.push([name, milliseconds(own), milliseconds(goal * unit), ...atMost(own / (goal * unit), 1)]);
}
printTable(['Work', 'Poultice', 'Allowed', 'Share of that', 'Goal'], rows);

const party = (name: string): LoadedScenario =>
  loadScenario({ path: `${name}.yaml`, text: readFileSync(`test/cases/party/${name}.yaml`, 'utf8') });

const parties: string[][] = [];
for (const [name, right] of [
  ['axiom-4-best-whom-to-treat', 256407.2175594],
  ['axiom-6-best-whom-to-treat', 3.1490077559 * 86_400],
  ['pf2e-6-best-half-hour', 145.772044564517],
  ['5e-6-dying-best', 0.7934627979],
  ['5e-4-best-three-cures'],
  ['axiom-5-best-four-days'],
  ['pf2e-4-best-continual-recovery', 4881.08],
  ['pf2e-5-best-first-aid', 0.6859032508],
  ['gurps-5-best-one-physician'],
  ['axiom-6-best-deep-wounds'],
  ['pf2e-5-best-until-full'],
] as const) {
  const scenario = party(name);
  const began = performance.now();
  const { method, value, adviceResult } = best(scenario);
  const taken = performance.now() - began;
  if (right) checkAnswer(name, value!, right, 0.01 * right);
  const loses = `${((100 * adviceResult!.loses!) / value!).toFixed(2)}%`;
  parties.push([`\`${name}\``, method, loses, milliseconds(taken), ...atMost(taken / 5000, 1)]);
}
printTable(['Party', 'Method', 'The advice loses', 'Poultice', 'Share of 5 s', 'Goal'], parties);
console.log(`The most memory that any of these took was ${figure(process.resourceUsage().maxRSS / 1024)} MB.\n`);
