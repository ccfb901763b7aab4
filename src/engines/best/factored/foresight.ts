import { TooLarge, type Work } from '../../exact/budget.ts';
import type { Box } from './boxes.ts';
import { cellsIn } from './hulls.ts';

/** The share of the budget that unfolding may be foreseen to take. */
const MOST_STEPS = 0.45;
/** The next layer is taken to outgrow this one as this one did the last, by at most this much, and a few more to match it. */
const [MOST_GROWTH, MOST_LAYERS] = [3, 3];
/** A play that still spreads after this many choices, over this many cells for each step of the budget, will not stop. */
const SPREADING = { choices: 8, cells: 1 / 50 };

const movesOf = ({ cut }: Box): number => (cut.isEnd ? 0 : cut.stmt.allowed.length);

/** Gives up unfolding a play as soon as it is seen to be too large. */
export class Foresight {
  /** Of each layer that has choices. */
  private readonly cells: number[] = [];
  /** The steps of any layer before this one. */
  private costliest = 1;
  private layerBegan = 0;
  private boxBegan = 0;
  /** In the boxes of this layer that are yet to be done. */
  private movesLeft = 0;
  /** For each layer that has choices, the steps of a move in its cheapest box so far. */
  private readonly rates: number[] = [];

  /** Some play is known to make `depth` choices. */
  constructor(
    private readonly work: Work,
    private readonly depth: number,
  ) {}

  begin(layer: readonly Box[]): void {
    const { cells, work } = this;
    this.costliest = Math.max(this.costliest, work.steps - this.layerBegan);
    [this.layerBegan, this.boxBegan] = [work.steps, work.steps];
    this.movesLeft = layer.reduce((moves, box) => moves + movesOf(box), 0);
    const choosing = layer.filter(({ cut }) => cut.original);
    if (choosing.length === 0) return;
    this.rates.push(Infinity);
    cells.push(choosing.reduce((sum, box) => sum + cellsIn(box), 0));
    const [last, earlier] = [cells.at(-1)!, cells.slice(0, -1)];
    const isSpreading = cells.length > SPREADING.choices && last > Math.max(...earlier);
    if (isSpreading && cells.reduce((sum, each) => sum + each) > SPREADING.cells * work.budget.steps)
      throw new TooLarge('the party can be in too many states');
  }

  afterMove(box: Box, option: number): void {
    const { steps, budget } = this.work;
    const [rate, movesInBox] = [(steps - this.boxBegan) / (option + 1), movesOf(box) - option - 1];
    const rest = rate * movesInBox + Math.min(rate, ...this.rates.slice(-2)) * (this.movesLeft - movesOf(box));
    const layer = steps - this.layerBegan + rest;
    const growth = Math.max(1, Math.min(MOST_GROWTH, layer / this.costliest));
    const goesOn = box.edges.some(({ target }) => !target.cut.isEnd);
    const next = growth * layer * Math.min(MOST_LAYERS, Math.max(+goesOn, this.depth - this.cells.length));
    if (steps + rest + next > MOST_STEPS * budget.steps) throw new TooLarge('the play can take too many courses');
    if (movesInBox > 0) return;
    [this.boxBegan, this.movesLeft] = [steps, this.movesLeft - movesOf(box)];
    if (box.cut.original) this.rates.push(Math.min(rate, this.rates.pop()!));
  }
}
