import { expect, onTestFinished, test, vi } from 'vitest';
import { Proofs } from '../../src/engines/sample/proofs.ts';
import { loadScenario, odds } from '../../src/index.ts';

const text = `scenario: Six who may all be dead
rules: dnd-5e
characters: { ${['ana', 'bo', 'cy', 'dee', 'eve', 'fay'].map((name) => `${name}: { level: 3, hp: 0 }`)} }
play: |
  repeat until all(c.hp > 0 for c in everyone)
    try heal(highest(c for c in everyone where c.hp == 0 by c.failures), 1d4 + 3)
    wait 1 round
  end
measure: { time: elapsed, hp: "sum(c.hp for c in everyone)" }
`;

test.each([{}, { every: '1 round' }])('a trial played again after a paused proof is counted once: %o', async (how) => {
  const scenario = loadScenario({ path: 'six.yaml', text });
  const clock = vi.spyOn(performance, 'now');
  const pauses = vi.spyOn(Proofs.prototype, 'finish');
  onTestFinished(() => void vi.restoreAllMocks());
  const sampled = (tick) => {
    let now = 0;
    clock.mockImplementation(() => (now += tick));
    return odds(scenario, { method: 'sample', trials: 50, seed: 'paused', ...how });
  };

  const unpaused = await sampled(0);
  expect(pauses).not.toHaveBeenCalled();
  expect(await sampled(30)).toEqual(unpaused);
  expect(pauses).toHaveBeenCalled();
});
