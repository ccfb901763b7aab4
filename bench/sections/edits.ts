import { type Edit, editRules, openProject, publication, publishedHtml, type Source, sheet } from '../../src/index.ts';
import { remedy } from '../playground.inputs.mjs';
import { figure, printTable } from '../table.ts';
import { time, warmUp } from '../timing.ts';

const gameOf = (actions: number): Source => ({
  path: `game-${actions}.yaml`,
  text: `ruleset: large\ncharacter:\n  pools:\n    hp: { max: 50 }\nactions:\n${Array.from({ length: actions }, (_, index) => remedy(index, 'hp')).join('')}`,
});

const GAMES: readonly (readonly [name: string, game: string | Source, action: string])[] = [
  ['Worlds Without Number', 'worlds-without-number', 'sleep'],
  ['D&D 5e (2024)', 'dnd-5e-2024', 'long_rest'],
  ['250 actions', gameOf(250), 'remedy_7'],
  ['2,500 actions', gameOf(2500), 'remedy_7'],
];

const rows: string[][] = [];
for (const [name, game, action] of GAMES) {
  const project = openProject(typeof game === 'string' ? [] : [game]);
  const under = typeof game === 'string' ? game : game.path;
  let count = 0;
  // Each edit gives a text that has not been seen, so that no cache answers for it.
  function edit(): Source {
    const change: Edit = { kind: 'amount', path: ['actions', action, 'takes'], index: 0, to: `${++count} minutes` };
    const result = editRules(under, change, { project });
    if ('refused' in result) throw new Error(result.refused);
    return result.houseRule;
  }
  const rule = edit();
  const redraw = (): unknown => sheet(project.loadRules({ ...rule, text: `${rule.text}# ${++count}\n` }));
  const publish = (): string => publishedHtml(publication(project, rule));
  if (rows.length === 0) await warmUp([edit, redraw, publish]);
  const times = await time([edit, redraw, publish], { rounds: 3 });
  rows.push([name, ...times.map(figure), figure(Buffer.byteLength(publish()) / 1000)]);
}

printTable(['Game', 'An edit, checked, ms', 'The sheet after it, ms', 'The page, ms', 'The page, kB'], rows);
