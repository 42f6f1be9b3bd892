// A table as rows of cells, with its headings in the first.
export type Grid = readonly (readonly string[])[];

/** Reads what a spreadsheet puts on the clipboard: tabs between cells, and quotes round a cell of several lines. */
export function gridOfPasted(text: string): Grid {
  const rows: string[][] = [[]];
  const cells = /(?:"((?:[^"]|"")*)"|([^\t\n]*))(\t|\n|$)/g;
  for (const [, quoted, bare = "", end] of text.replace(/\r\n?/g, "\n").replace(/\n$/, "").matchAll(cells)) {
    rows.at(-1)?.push(quoted?.replaceAll('""', '"') ?? bare);
    if (end === "") break;
    if (end === "\n") rows.push([]);
  }
  return rows;
}

/** Lays `cells` over the grid from that row and column, and grows the grid to hold them. */
export function withCells(grid: Grid, top: number, left: number, cells: Grid): Grid {
  return Array.from({ length: Math.max(grid.length, top + cells.length) }, (_, row) => {
    const own = grid[row] ?? [];
    const laid = cells[row - top];
    if (!laid) return own;
    return Array.from(
      { length: Math.max(own.length, left + laid.length) },
      (_, column) => laid[column - left] ?? own[column] ?? "",
    );
  });
}

export function widthOf(grid: Grid): number {
  return grid.reduce((most, row) => Math.max(most, row.length), 0);
}

export function asCsv(grid: Grid): string {
  const quoted = (cell: string): string =>
    /[",;|\t\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
  const width = widthOf(grid);
  return grid
    .map((row) => `${Array.from({ length: width }, (_, column) => quoted(row[column] ?? "")).join(",")}\n`)
    .join("");
}
