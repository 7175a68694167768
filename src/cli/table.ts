/** A column of a table. One that is empty in every row is left out. */
export interface Column<Row> {
  readonly title: string;
  readonly cell: (row: Row) => string | undefined;
  /** Figures stand to the right. */
  readonly isFigure?: boolean;
}

export function formatTable<Row>(rows: readonly Row[], columns: readonly Column<Row>[]): string {
  const padded = columns.flatMap(({ title, cell, isFigure }) => {
    const cells = rows.map((row) => cell(row) ?? "");
    if (cells.every((text) => text === "")) return [];
    const width = cells.reduce((most, text) => Math.max(most, text.length), title.length);
    return [[title, ...cells].map((text) => (isFigure ? text.padStart(width) : text.padEnd(width)))];
  });
  const lineAt = (i: number): string => padded.map((column) => column[i]).join("  ");
  return padded[0].map((_, i) => lineAt(i).trimEnd()).join("\n");
}

/** Lines of 80 characters at most, each indented, that hold these words. */
export function wrapWords(words: readonly string[]): string {
  const lines = [" "];
  for (const word of words) {
    if (lines[lines.length - 1].length + word.length >= 80) lines.push(" ");
    lines[lines.length - 1] += ` ${word}`;
  }
  return lines.join("\n");
}
