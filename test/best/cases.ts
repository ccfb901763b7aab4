import { readFileSync } from 'node:fs';
import { loadScenario } from '../../src/index.ts';

const read = (path: string) => readFileSync(new URL(`../cases/${path}.yaml`, import.meta.url), 'utf8');

export const loadCase = (path: string) => loadScenario({ path: 'case.yaml', text: read(path) });

/** Under Pathfinder's rules of 0.1.0, in which nobody is ever dying. */
export function loadWithoutDying(path: string) {
  const text = read(path).replace('rules: pathfinder-2e', 'rules: ./pathfinder.yaml');
  const files = [{ path: 'pathfinder.yaml', text: read('best/pathfinder-without-dying') }];
  return loadScenario({ path: 'case.yaml', text }, { files });
}
