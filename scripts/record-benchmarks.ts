// Fills docs/benchmarks.md from the last whole runs of `npm run bench -- SUBJECT FOLDER`, and draws the chart again.
// What stands between `<!-- NAME -->` and `<!-- end -->` is replaced; a subject that has no run keeps its table.
import { readFileSync, writeFileSync } from "node:fs";
import { format, resolveConfig } from "prettier";
import { markdownOf } from "../bench/harness/report.js";
import { loadRun } from "../bench/harness/saved.js";
import { TABLES } from "./record/tables.js";

const PAGE = "docs/benchmarks.md";
const MARKED = /<!-- (?!end )([\w-]+) -->\n[^]*?<!-- end -->/g;

function contentOf(name: string): string | undefined {
  if (name !== "machine" && !(name in TABLES)) throw new Error(`${PAGE} marks a table "${name}", which is not known.`);
  const { subject, rows } = TABLES[name] ?? TABLES.plain;
  const run = loadRun(subject);
  console.log(`${name}: ${run ? `from the run at ${run.commit}` : `KEPT, since ${subject} has no saved run`}`);
  return run && (name === "machine" ? `All figures are from ${run.machine}.` : markdownOf(rows(run.results)));
}

const page = readFileSync(PAGE, "utf8").replace(MARKED, (old, name: string) => {
  const content = contentOf(name);
  return content === undefined ? old : `<!-- ${name} -->\n\n${content}\n\n<!-- end -->`;
});
writeFileSync(PAGE, await format(page, { ...(await resolveConfig(PAGE)), filepath: PAGE }));

await import("./draw-chart.js");
