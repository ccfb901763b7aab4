import { readFileSync } from 'node:fs';
import { type LoadedScenario, loadScenario, odds, type Source, shipped } from '../../src/index.ts';
import { triageByHand, triageByJsonLogic } from '../party-peers.ts';
import { atLeast, atMost, figure, milliseconds, printTable } from '../table.ts';
import { time } from '../timing.ts';
import { checkAnswer, firstMean } from '../workloads.ts';
import { meanOf } from '../yardstick.ts';

const seed = 'benchmark';
const MEAN_MISSING = 48.89;
const PLAYS = { ours: 1_000_000, byHand: 300_000, byJsonLogic: 100_000 };

const source = (path: string): Source => ({ path, text: readFileSync(`test/${path}.yaml`, 'utf8') });
const party = (name: string): LoadedScenario => loadScenario(source(`cases/party/${name}`));

async function reportPeers(): Promise<void> {
  const [week, byJsonLogic] = [party('axiom-6-triage-week'), triageByJsonLogic()];
  const sampled = async (tallies: boolean): Promise<number> =>
    (await odds(week, { method: 'sample', trials: PLAYS.ours, seed, tallies })).measures.missing!.mean!;
  const checked = (who: string, mean: () => number | Promise<number>) => async () =>
    checkAnswer(who, await mean(), MEAN_MISSING, 0.2);
  const times = await time(
    [
      checked('Poultice', () => sampled(false)),
      checked('Poultice', () => sampled(true)),
      checked('The hand-written loop', () => meanOf(triageByHand, PLAYS.byHand)),
      checked('json-logic-engine', () => meanOf(byJsonLogic, PLAYS.byJsonLogic)),
    ],
    { rounds: 3 },
  );
  const plays = [PLAYS.ours, PLAYS.ours, PLAYS.byHand, PLAYS.byJsonLogic];
  const [ours, withTallies, hand, logic] = times.map((taken, index) => (1000 * plays[index]!) / taken);
  const row = (work: string, own: number, peer: string, theirs: number, goal: number): string[] => [
    work,
    figure(own),
    peer,
    figure(theirs),
    ...atLeast(own / theirs, goal),
  ];
  printTable(
    ['Work', 'Poultice, a second', 'Peer', 'Peer, a second', 'Ratio', 'Goal'],
    [
      row('Triage', ours!, 'a hand-written loop', hand!, 1),
      row('Triage', ours!, 'json-logic-engine', logic!, 2),
      row('Triage, counting actions and healing too', withTallies!, 'json-logic-engine', logic!, 2),
    ],
  );
}

/** The time of default odds, that of sampling alone, and the first as a share of what it is allowed. */
async function wasteIn(name: string, scenario: LoadedScenario): Promise<{ share: number; cells: string[] }> {
  let method = '';
  const [usual, sampled] = await time(
    [async () => ({ method } = await odds(scenario, { seed })), () => odds(scenario, { seed, method: 'sample' })],
    { rounds: 1, atLeast: 0 },
  );
  const share = usual / (1.25 * sampled + 100);
  const how = method === 'exact' ? 'exact' : 'sampled';
  return { share, cells: [`\`${name}\``, milliseconds(usual), how, milliseconds(sampled), ...atMost(share, 1)] };
}

async function reportWaste(): Promise<void> {
  const rows: string[][] = [];
  for (const name of [
    '5e-6-dying-alone',
    '5e-6-dying-one-medic',
    '5e-6-level10-week-cleric',
    'axiom-6-triage-week',
    'axiom-6-triage-month',
    'pf2e-4-one-medic',
    'pf2e-6-one-medic',
  ])
    rows.push((await wasteIn(name, party(name))).cells);
  const games: { share: number; cells: string[] }[] = [];
  for (const { name } of shipped().filter(({ kind }) => kind === 'scenario'))
    games.push(await wasteIn(name, loadScenario(name, { scenario: 1 })));
  const worst = games.sort((one, other) => other.share - one.share).slice(0, 3);
  printTable(
    ['Scenario', '`odds`', 'Which are', '`--method sample`', 'Share of allowed', 'Goal'],
    [...rows, ...worst.map(({ cells }) => cells)],
  );
}

async function reportLongPlays(): Promise<void> {
  const rows: string[][] = [];
  for (const path of [
    'cases/party/regen-each-round-3-months',
    'cases/party/ring-six-months',
    'library/endings/four-down-by-rounds',
    'library/endings/four-down-by-minutes',
  ]) {
    const scenario = loadScenario(source(path));
    const [taken] = await time([() => odds(scenario, { seed })], { rounds: 1 });
    rows.push([`\`${path.split('/').at(-1)}\``, ...atMost(taken / 1000, 2)]);
  }
  printTable(['Long plays', 'Seconds for `odds`', 'Goal'], rows);
}

async function reportExactParties(): Promise<void> {
  const rows: string[][] = [];
  for (const [name, deaths] of [
    ['5e-6-dying-alone', 2.42925],
    ['5e-6-dying-one-medic', 0.7969286972],
  ] as const) {
    const scenario = party(name);
    const solve = async (): Promise<void> =>
      checkAnswer(name, firstMean(await odds(scenario, { method: 'exact' })), deaths, 1e-9);
    const [taken] = await time([solve], { rounds: 1 });
    rows.push([`\`${name}\``, ...atMost(taken / 1000, 1)]);
  }
  printTable(['Tied parties', 'Seconds for `--method exact`', 'Goal'], rows);
}

/** Triage, for any number of patients and of days. */
function triage(patients: number, days: number): LoadedScenario {
  const { path, text } = source('cases/party/axiom-6-triage-week');
  const cast = Array.from(
    { length: patients },
    (_, index) => `  patient_${index}: { body: 3, fortitude: ${index % 3} }\n`,
  );
  return loadScenario({
    path,
    text: text.replace(/ {2}ana:.*?(?= {2}doc:)/s, cast.join('')).replace('repeat 7', `repeat ${days}`),
  });
}

async function reportGrowth(): Promise<void> {
  const rows: string[][] = [];
  for (const [name, usual, large] of [
    ['6 and 60 characters', triage(5, 7), triage(59, 7)],
    ['7 and 70 days', triage(5, 7), triage(5, 70)],
  ] as const) {
    const [small, big] = await time([() => odds(usual, { seed }), () => odds(large, { seed })], { rounds: 1 });
    rows.push([name, milliseconds(small), milliseconds(big), ...atMost(big / small, 12)]);
  }
  printTable(['Triage', 'Usual', 'Ten times', 'Ratio', 'Goal'], rows);
}

await reportPeers();
await reportWaste();
await reportExactParties();
await reportLongPlays();
await reportGrowth();
