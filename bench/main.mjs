// Times Poultice beside its peers. See docs/performance.md.
import { execFileSync, execSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { Command } from 'commander';
import { build } from 'rolldown';

const SECTIONS = [
  'sampling',
  'independence',
  'threads',
  'exact',
  'best',
  'party',
  'stopping',
  'command',
  'review',
  'growth',
  'games',
  'table',
  'edits',
  'playground',
];
const PAGE = 'docs/performance.md';

const command = new Command('npm run bench --')
  .argument('[section...]', `any of ${SECTIONS.join(', ')}`, SECTIONS)
  .option('--write', `put the figures in ${PAGE}`)
  .option('--no-build', 'time the command as it was last built')
  .parse();
const [sections] = command.processedArgs;
const options = command.opts();
const unknown = sections.find((name) => !SECTIONS.includes(name));
if (unknown) command.error(`There is no section "${unknown}". Choose from ${SECTIONS.join(', ')}.`);

function report(name, text) {
  console.log(`## ${name}\n\n${text}\n`);
  if (!options.write) return;
  const figures = new RegExp(`(?<=<!-- bench ${name} -->\n)[^]*?(?=<!-- end -->)`);
  writeFileSync(
    PAGE,
    readFileSync(PAGE, 'utf8').replace(figures, () => `${text}\n`),
  );
}

const toStandardError = ['ignore', 2, 2];
if (!existsSync('bench/node_modules')) execSync('npm ci', { cwd: 'bench', stdio: toStandardError });
if (options.build) execSync('npm run --silent build', { stdio: toStandardError });

const peers = Object.keys(JSON.parse(readFileSync('bench/package.json', 'utf8')).dependencies);
const versions = peers.map(
  (peer) => `${peer} ${JSON.parse(readFileSync(`bench/node_modules/${peer}/package.json`, 'utf8')).version}`,
);
report(
  'machine',
  `Node ${process.version} on ${availableParallelism()} cores of ${cpus()[0]?.model}. Peers: ${versions.join(', ')}.`,
);

const outputOf = (file) =>
  execFileSync(process.execPath, [file], { encoding: 'utf8', stdio: ['ignore', 'pipe', 2] }).trimEnd();

// Each section has a process of its own, so that what V8 learns in one does not help or hinder the next.
async function figuresOf(name) {
  if (name === 'playground') return `~~~text\n${outputOf('bench/playground.mjs')}\n~~~`;
  const file = `bench/dist/${name}.js`;
  const external = (id) => peers.some((peer) => id.startsWith(peer));
  await build({
    input: `bench/sections/${name}.ts`,
    platform: 'node',
    external,
    output: { file, codeSplitting: false },
  });
  return outputOf(file);
}

for (const name of sections) report(name, await figuresOf(name));
if (options.write) execSync(`npx biome format --write ${PAGE}`, { stdio: toStandardError });
