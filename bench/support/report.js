// Results are printed as Markdown, ready for the docs.

/** Three significant digits, with thousands grouped. */
export const figure = (value) => value.toLocaleString("en-US", { maximumSignificantDigits: 3 });

export function printTable(title, header, rows) {
  const lines = [header, ...rows].map((row) => row.map((cell) => (typeof cell === "number" ? figure(cell) : cell)));
  const widths = header.map((_, column) => Math.max(3, ...lines.map((line) => line[column].length)));
  lines.splice(
    1,
    0,
    widths.map((width, column) => (column === 0 ? "-".repeat(width) : ":".padStart(width, "-"))),
  );
  const pad = (cell, column) => (column === 0 ? cell.padEnd(widths[0]) : cell.padStart(widths[column]));
  console.log(`\n${title}\n\n${lines.map((line) => `| ${line.map(pad).join(" | ")} |`).join("\n")}`);
}

export const atLeast = (name, value, aim) => [name, value, `at least ${figure(aim)}`, value >= aim ? "yes" : "NO"];

export const atMost = (name, value, aim) => [name, value, `at most ${figure(aim)}`, value <= aim ? "yes" : "NO"];

export function printRatios(rows) {
  printTable("Ratios", ["ratio", "measured", "aim", "met"], rows);
}
