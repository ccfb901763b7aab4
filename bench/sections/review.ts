import { execFileSync } from 'node:child_process';
import { openProject, Project, review, shipped } from '../../src/index.ts';
import { atMost, figure, printTable } from '../table.ts';
import { time, type Work, wallClock } from '../timing.ts';

const SECONDS_ALLOWED = 2;
const SLOWEST = 5;
const EDITED = ['axiom/gritty', 'dnd-5e/slow-healing', 'pathfinder-2e/continual-recovery'];

const houseRules = shipped().filter(({ kind }) => kind === 'house rule');
const commands = houseRules.map(
  ({ name }): Work =>
    () =>
      execFileSync(process.execPath, ['dist/cli/main.js', 'review', name], { stdio: 'pipe' }),
);
const timed = (await time(commands, { rounds: 1, clock: wallClock, atLeast: 0 }))
  .map((milliseconds, index) => ({ name: houseRules[index]!.name, seconds: milliseconds / 1000 }))
  .sort((one, other) => other.seconds - one.seconds);
const inTime = timed.filter(({ seconds }) => seconds <= SECONDS_ALLOWED);
printTable(
  ['`review` of', 'Seconds', 'Goal'],
  [
    ...timed.slice(0, SLOWEST).map(({ name, seconds }) => [`\`${name}\``, ...atMost(seconds, SECONDS_ALLOWED)]),
    [
      `The median of ${timed.length}, of which ${inTime.length} meet the goal`,
      ...atMost(timed[timed.length >> 1]!.seconds, SECONDS_ALLOWED),
    ],
  ],
);

/** Projects in memory share their work on a shipped game, so this one reads copies of the files. */
function afresh(): Project {
  const { host } = openProject();
  return new Project({ ...host, read: (path) => ({ ...host.read(path) }) });
}

const rows: string[][] = [];
for (const { name, text } of houseRules.filter((each) => EDITED.includes(each.name))) {
  const project = openProject();
  let edits = 0;
  // The text differs each time, so none of the house rule's half can be used again.
  const edited = (): { path: string; text: string } => ({ path: 'edited.yaml', text: `${text}# ${edits++}\n` });
  const times = await time([() => review(afresh(), edited()), () => review(project, edited())], {
    rounds: 3,
    clock: wallClock,
    atLeast: 0,
  });
  rows.push([`\`${name}\``, ...times.map((milliseconds) => figure(milliseconds / 1000))]);
}
printTable(['Through the library, warm', 'With nothing kept, seconds', 'After an edit, seconds'], rows);
