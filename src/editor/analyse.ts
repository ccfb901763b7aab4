import type { Place, Problem, Source } from '../../grammar/source.ts';
import type { Reference, Rules, Scenario } from '../language/check/model/rules.ts';
import type { Host } from '../language/load/files/host.ts';
import { allProblems, type Survey, survey } from '../library/project/check.ts';
import { Compilation } from '../library/project/compilation.ts';
import type { Project } from '../library/project/project.ts';
import { sortProblems } from '../report/problems.ts';
import { holds, outline, type Part, type Piece } from './outline.ts';

/** What one document of a file is about. */
export interface Subject {
  readonly rules: Rules;
  readonly scenario?: Scenario;
}

/** One text, loaded and checked with the files that it names. Each answer is worked out when first asked for. */
export class Analysis {
  private readonly found: Survey;
  private knownProblems?: readonly Problem[];
  private knownPieces?: readonly Piece[];

  constructor(
    readonly source: Source,
    readonly host: Host,
  ) {
    this.found = survey(new Compilation(host), [source], {});
  }

  /** The same as `check` gives, those in other files included. */
  get problems(): readonly Problem[] {
    this.knownProblems ??= sortProblems([...this.found.problems, ...this.found.scenarios.flatMap(allProblems)]);
    return this.knownProblems;
  }

  get pieces(): readonly Piece[] {
    this.knownPieces ??= outline(this.source.text);
    return this.knownPieces;
  }

  /** Gives nothing if the document is too broken to load. */
  subjectOf(part: Part): Subject | undefined {
    if (part.kind === 'ruleset') {
      const isHere = ({ source, start }: Place): boolean => source.path === this.source.path && holds(part, start + 1);
      const rules = this.found.rules.find(({ document }) => document.layers.at(-1)!.extents.some(isHere));
      return rules && { rules };
    }
    const { scenario } = this.found.scenarios.find(({ document }) => holds(part, document.at.start)) ?? {};
    return scenario && { rules: scenario.rules, scenario };
  }

  /** The piece at an offset, what its document is about, and the name that is written there. */
  at(offset: number): { piece: Piece; subject?: Subject; reference?: Reference } | undefined {
    const piece = this.pieces.find((each) => holds(each, offset));
    if (!piece || piece.kind === 'comment') return undefined;
    const subject = this.subjectOf(piece.part);
    const here = ((subject?.scenario ?? subject?.rules)?.references ?? []).filter(
      ({ at }) => holds(at, offset) && at.source.path === this.source.path,
    );
    // A formula's body is checked first with no types, and then with those of each call.
    return { piece, subject, reference: here.find(({ type }) => type && type.kind !== 'unknown') ?? here[0] };
  }
}

/** The text stands in for the project's file at its path, if there is one. */
export const analyse = (source: Source, { host }: Pick<Project, 'host'>): Analysis => new Analysis(source, host);
