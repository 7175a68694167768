// Draws the README's chart from the first table of docs/benchmarks.md.
import { readFileSync, writeFileSync } from "node:fs";

const BARS = [
  { column: "prepared", label: "gridleap, after prepare()", color: "#4f46e5" },
  { column: "JPS", label: "gridleap", color: "#4f46e5" },
  { column: "JPS, pure TS", label: "gridleap without WebAssembly", color: "#818cf8" },
  { column: "easystarjs", label: "easystarjs", color: "#64748b" },
  { column: "pathfinding", label: "pathfinding, A*", color: "#64748b" },
];
const [LEFT, LONGEST, ROW, TOP] = [245, 350, 32, 50];

const lines = readFileSync("docs/benchmarks.md", "utf8").split("\n");
const cellsOf = (start: string): string[] => lines.find((line) => line.startsWith(start))!.split(/\s*\|\s*/);
const [columns, means] = [cellsOf("| map "), cellsOf("| geometric mean ")];
const rates = BARS.map(({ column }) => 1e6 / Number(means[columns.indexOf(column)].replaceAll(",", "")));

const bars = BARS.map(({ label, color }, i) => {
  const y = TOP + i * ROW;
  const length = Math.max(1, Math.round((LONGEST * rates[i]) / Math.max(...rates)));
  const rate = rates[i].toLocaleString("en-US", { maximumSignificantDigits: 2 });
  return `<text x="${LEFT - 10}" y="${y + 16}" text-anchor="end">${label}</text>
<rect x="${LEFT}" y="${y}" width="${length}" height="22" fill="${color}"/>
<text x="${LEFT + length + 8}" y="${y + 16}" font-weight="bold">${rate}</text>`;
});
const height = TOP + BARS.length * ROW + 8;
writeFileSync(
  "docs/images/speed.svg",
  `<svg xmlns="http://www.w3.org/2000/svg" width="680" height="${height}" viewBox="0 0 680 ${height}" font-family="sans-serif" font-size="14" fill="#1e293b">
<rect width="680" height="${height}" rx="10" fill="#f4f5fa"/>
<text x="20" y="30" font-size="16" font-weight="bold">Paths per second, over eight public benchmark maps</text>
${bars.join("\n")}
</svg>
`,
);
