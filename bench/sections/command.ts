import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { check } from '../../src/index.ts';
import { atMost, milliseconds, printTable } from '../table.ts';
import { time, type Work, wallClock, warmUp } from '../timing.ts';
import { workloadPath } from '../workloads.ts';
import { yardstick } from '../yardstick.ts';

const COMMANDS = [
  [`run ${workloadPath('week')}`, 4.5],
  ['run reserve-points/the-sickroom', 6],
  ['roll 4d6kh3', 6],
  ['list', 6],
  ['show axiom', 6],
  ['check reserve-points', 6],
  ['test rulesets/axiom/scenarios/test-medicine.yaml', 6],
  ['odds 4d6kh3', 6],
  [`odds ${workloadPath('week')}`, 6],
  ['odds reserve-points/back-to-full', 6],
  ['compare axiom/back-to-full reserve-points/back-to-full', 6],
  ['best axiom/best-play', 6],
  ['odds pathfinder-2e/patching-up', 6],
  ['odds chronicles-of-darkness/bar-fight', 6],
  ['best dnd-5e/best-play', 6],
] as const;

const node =
  (...args: string[]): Work =>
  () =>
    execFileSync(process.execPath, args, { stdio: 'pipe' });

const commands = COMMANDS.map(([line]) => node('dist/cli/main.js', ...line.split(' ')));
const [start, ...times] = await time([node('-e', '0'), ...commands], { rounds: 15, clock: wallClock, atLeast: 0 });
printTable(
  ['Command', 'Time', `Ratio to starting Node (${milliseconds(start)})`, 'Goal'],
  COMMANDS.map(([line, goal], index) => [
    `\`${line}\``,
    milliseconds(times[index]!),
    ...atMost(times[index]! / start, goal),
  ]),
);

const SECONDS_ALLOWED = [
  ['odds dnd-5e/hard-day', 1],
  ['odds pathfinder-2e/healing-the-party', 1],
  ['odds pathfinder-2e/hard-day', 1],
  ['odds reserve-points/hard-week', 1],
] as const;
const heavy = SECONDS_ALLOWED.map(([line]) => node('dist/cli/main.js', ...line.split(' ')));
const heavyTimes = await time(heavy, { rounds: 3, clock: wallClock, atLeast: 0 });
printTable(
  ['Command', 'Seconds', 'Goal'],
  SECONDS_ALLOWED.map(([line, goal], index) => [`\`${line}\``, ...atMost(heavyTimes[index]! / 1000, goal)]),
);

const rows: string[][] = [];
for (const game of ['axiom', 'reserve-points']) {
  const text = readFileSync(`rulesets/${game}/ruleset.yaml`, 'utf8');
  let edits = 0;
  // The text differs each time, as it does while someone types, so no parse can be used again.
  const checkAfresh: Work = () => check({ path: 'edited.yaml', text: `${text}# ${edits++}\n` });
  await warmUp([checkAfresh]);
  const [unit, own] = await time([yardstick, checkAfresh], { atLeast: 300 });
  rows.push([
    `\`check\` of \`${game}\`, warm`,
    milliseconds(own),
    milliseconds(15 * unit),
    ...atMost(own / (15 * unit), 1),
  ]);
}
printTable(['Work', 'Poultice', 'Allowed', 'Share of that', 'Goal'], rows);
