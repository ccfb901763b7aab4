import type { Setup } from '../../report/results.ts';
import { overriddenName, valuesInForce } from './compilation.ts';
import type { LoadedScenario } from './loaded.ts';

const plain = (text: string): string => text.replaceAll('\r', '').trim();

/** It leaves out the values of the names that are `swept`. */
export function setupOf(scenario: LoadedScenario, swept: readonly string[] = []): Setup | undefined {
  const [game, ...houseRules] = scenario.checked.rules.document.layers;
  if (!game) return undefined;
  const { compilation, changes } = scenario.origin;
  const { host } = compilation;
  const shipped = /^[\w-]+$/.test(game.name) && host.realPath(`${host.shippedFolder}/${game.name}/ruleset.yaml`);
  return {
    game: game.name,
    ...(shipped && plain(host.read(shipped).text) !== plain(game.source.text) && { edited: true }),
    houseRules: houseRules.map(({ name }) => name),
    values: valuesInForce(changes).filter((text) => !swept.includes(overriddenName(text))),
    ...(changes.whatIf && { whatIf: true }),
  };
}
