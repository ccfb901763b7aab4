import { doubles } from '../../../core/doubles.ts';

/** Gives each distinct row of whole numbers a number of its own, counting from 0. */
export class RowIndex {
  size = 0;
  private readonly cells = doubles(0);
  /** Open addressing: a row's number plus one, or 0. */
  private buckets: Int32Array;

  constructor(
    readonly width: number,
    expected = 0,
  ) {
    this.buckets = new Int32Array(2 ** Math.ceil(Math.log2(2 * expected + 16)));
  }

  value(id: number, column: number): number {
    return this.cells[id * this.width + column]!;
  }

  column(column: number): number[] {
    return doubles(this.size).map((_, id) => this.value(id, column));
  }

  /** Unless `adds`, a row that is new gives -1. */
  idOf(row: readonly number[], adds = true): number {
    const { width, cells, buckets } = this;
    const mask = buckets.length - 1;
    for (let bucket = this.hash(row, 0) & mask; ; bucket = (bucket + 1) & mask) {
      const id = buckets[bucket]! - 1;
      if (id < 0) {
        if (!adds) return -1;
        for (let column = 0; column < width; column++) cells.push(row[column]!);
        buckets[bucket] = ++this.size;
        if (2 * this.size > mask) this.grow();
        return this.size - 1;
      }
      let column = 0;
      while (column < width && cells[id * width + column] === row[column]) column++;
      if (column === width) return id;
    }
  }

  private hash(cells: readonly number[], start: number): number {
    let hash = 0;
    for (let index = start; index < start + this.width; index++) {
      const cell = cells[index]!;
      hash = Math.imul(hash ^ cell ^ (cell / 2 ** 32), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    return hash;
  }

  private grow(): void {
    const buckets = new Int32Array(4 * this.buckets.length);
    const mask = buckets.length - 1;
    for (let id = 0; id < this.size; id++) {
      let bucket = this.hash(this.cells, id * this.width) & mask;
      while (buckets[bucket] !== 0) bucket = (bucket + 1) & mask;
      buckets[bucket] = id + 1;
    }
    this.buckets = buckets;
  }
}
