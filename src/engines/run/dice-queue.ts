import { type Place, textAt } from '../../../grammar/source.ts';
import type { ListedFace } from '../../../grammar/syntax.ts';
import type { DiceSource } from '../../core/dice/dice-source.ts';
import { faceDoesNotFit, facesLeftOver, facesRanOut } from './halt.ts';

/** Faces that are taken in order, each with its place among all that were listed. */
interface Lane {
  readonly faces: (ListedFace & { readonly place: number })[];
  used: number;
}

const keyOf = (die: ListedFace['die']): string => (die ? `${die.firstFace} ${die.sides}` : '');

/** The faces that a scenario's `dice` lines have listed. A die takes one that is marked for its kind before any other. */
export class DiceQueue {
  private readonly lanes = new Map<string, Lane>();
  private listed = 0;
  private last?: Place;

  add(faces: readonly ListedFace[]): void {
    for (const face of faces) {
      const lane = this.lanes.get(keyOf(face.die)) ?? { faces: [], used: 0 };
      this.lanes.set(keyOf(face.die), lane);
      lane.faces.push({ ...face, place: this.listed++ });
      this.last = face.at;
    }
  }

  sourceFor(roll: Place): DiceSource {
    return {
      face: (sides, firstFace) => {
        const lane = [keyOf({ sides, firstFace }), keyOf(undefined)]
          .map((key) => this.lanes.get(key))
          .find((each) => each && each.used < each.faces.length);
        // The mistake is in the scenario, so point at its last face and not into the rules.
        if (!lane) throw facesRanOut(sides, firstFace, textAt(roll), this.last ?? roll);
        const next = lane.faces[lane.used++]!;
        if (next.face < firstFace || next.face >= firstFace + sides) {
          throw faceDoesNotFit(next.face, sides, firstFace, textAt(roll), next.at);
        }
        return next.face;
      },
    };
  }

  checkAllUsed(): void {
    if (this.listed === 0) return;
    const unused = [...this.lanes.values()].flatMap(({ faces, used }) => faces.slice(used));
    const [first] = unused.sort((one, other) => one.place - other.place);
    if (first) throw facesLeftOver(unused.length, first.at);
  }
}
