import widthOf from 'fast-string-width';

/** Lines up rows of cells. `align` has an `l` or an `r` for each column, and its last letter serves for the rest. */
export function columns(rows: readonly (readonly string[])[], align = 'l', indent = '  '): string {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((cell, column) => {
      widths[column] = Math.max(widths[column] ?? 0, widthOf(cell));
    });
  }
  const padded = (cell: string, column: number): string => {
    const gap = ' '.repeat(widths[column]! - widthOf(cell));
    return (align[column] ?? align.at(-1)) === 'r' ? gap + cell : cell + gap;
  };
  return rows.map((row) => (indent + row.map(padded).join('  ')).trimEnd()).join('\n');
}

const WIDTH = 100;

/** Breaks at spaces. A line's own indent carries over to its later parts, `hang` further in. */
export function wrapped(text: string, indent: number, hang = 0, width = WIDTH): string[] {
  return text.split('\n').flatMap((line) => {
    const own = Math.max(0, line.search(/\S/));
    const room = Math.max(30, width - indent - own - hang);
    const parts = line.match(new RegExp(`\\S(?:.{0,${room - 1}}(?!\\S)|\\S*)`, 'g')) ?? [];
    return parts.map((part, index) => ' '.repeat(indent + own + (index > 0 ? hang : 0)) + part.trimEnd());
  });
}
