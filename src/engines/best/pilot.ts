import { seededDice } from '../../core/dice/seeds.ts';
import type { Body, Program } from '../../core/program.ts';
import type { Task } from '../../core/task.ts';
import { mapBlocks } from '../../core/walk.ts';
import { Interpreter } from '../run/interpreter.ts';
import { Vigil } from '../run/vigil.ts';
import { PILOT } from './measure.ts';

/** A loop with a choice in each pass is ended by counting those, and nothing need be proved of it. */
export function unwatched(program: Program): Program {
  const closed = (body: Body): Body =>
    body.map((stmt) => {
      const inner = mapBlocks(stmt, closed);
      return inner.op === 'loop' && inner.body.some(({ op }) => op === 'choose')
        ? { ...inner, open: undefined }
        : inner;
    });
  return { ...program, main: closed(program.main) };
}

/** Of some plays with choices made at random: the interpreter's steps for each choice, and the most choices in one. */
export function* pilot(plain: Program, plays = PILOT.plays): Task<{ stepsForChoice: number; mostChoices: number }> {
  const program = unwatched(plain);
  const vigil = new Vigil(program, false);
  let [steps, choices, mostChoices] = [0, 0, 0];
  for (let trial = 1; trial <= plays && steps < PILOT.steps; trial++) {
    const [dice, before] = [seededDice('pilot', trial), choices];
    const anyAllowed = (_: unknown, allowed: readonly boolean[]): number => {
      const open = [...allowed.keys()].filter((option) => allowed[option]);
      choices++;
      return open[dice.face(open.length, 0)]!;
    };
    const interpreter = new Interpreter(program, dice, anyAllowed, vigil);
    interpreter.mostSteps = PILOT.steps;
    interpreter.play();
    steps += interpreter.steps;
    mostChoices = Math.max(mostChoices, choices - before);
    yield;
  }
  return { stepsForChoice: steps / Math.max(1, choices), mostChoices };
}
