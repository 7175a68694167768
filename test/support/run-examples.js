// Imports the modules named on the command line, one after another in this one process. When all their work is done,
// it writes `{ [module]: { error, printed: { [line]: texts } } }` to the file named first.
import { writeFileSync } from "node:fs";
import { format } from "node:util";

const [reportFile, ...modules] = process.argv.slice(2);
const report = Object.fromEntries(modules.map((url) => [url, { printed: {} }]));

console.log = (...values) => {
  const [, url, line] = /(file:\S+):(\d+):\d+\)?$/.exec(new Error().stack.split("\n")[2]) ?? [];
  if (url in report) (report[url].printed[line] ??= []).push(format(...values));
};
process.on("exit", () => writeFileSync(reportFile, JSON.stringify(report)));

for (const url of modules) await import(url).catch((error) => (report[url].error = error?.stack ?? String(error)));
