// Runs one subject: sets its cases up on each build, checks their answers, races them and prints the tables.
import { register } from "node:module";
import { TARGETS } from "../targets.js";
import { Answers } from "./answers.js";
import { buildOf, RELEASE, ROOT } from "./builds.js";
import { TIME } from "./figures.js";
import { collectGarbage } from "./memory.js";
import type { Options } from "./options.js";
import { Runner, type Pace } from "./race.js";
import { markdownOf, targetTable, usualTables } from "./report.js";
import { saveRun } from "./saved.js";
import type { Case, Measured, Results, Side, Subject, Trial } from "./subject.js";

type Input = { name: string };

interface Entrant {
  name: string;
  side: Side;
  trial: Trial;
  runner: Runner;
}

const TURN_MS = 40;
const ROUNDS = 3;

const subjectName = process.argv[2];
const options: Options = JSON.parse(process.argv[3]);
const targets = TARGETS[subjectName] ?? [];

register("./resolve.ts", import.meta.url);

/** The subject's copy for one build. With no query it is the copy that makes the inputs, which is never timed. */
async function load(query: Record<string, string> = {}): Promise<Subject> {
  const url = new URL(`../${subjectName}.ts`, import.meta.url);
  url.search = String(new URLSearchParams(query));
  return (await import(url.href)).default;
}

const subject = await load();
const baselineRoot = options.baseline === false ? undefined : buildOf(options.baseline ?? RELEASE);
const pace: Pace = {
  turn: options.quick ? 1 : (subject.turn ?? TURN_MS),
  rounds: options.rounds ?? (options.quick ? 1 : ROUNDS),
  patient: options.rounds !== undefined,
};

/** The cases that were asked for, with those that their targets and answers are compared with. */
function chosenCases(): string[] {
  const all = Object.keys(subject.cases).filter((name) => options.slow || !subject.cases[name].slow);
  const asked = (options.only ?? [""]).flatMap((wanted) => {
    const matches = all.includes(wanted) ? [wanted] : all.filter((name) => name.includes(wanted));
    if (matches.length === 0) throw new Error(`${subjectName} has no case "${wanted}". It has:\n${all.join("\n")}`);
    return matches;
  });
  const yardsticks = targets.flatMap(([, { cases }]) => (asked.includes(cases[0]) ? cases : []));
  const wanted = new Set([...asked, ...yardsticks, ...asked.map((name) => subject.cases[name].agreesWith)]);
  return all.filter((name) => wanted.has(name));
}

/** The baseline is first, so that where two sides disagree, it is ours that is called wrong. */
function sidesOf({ baseline, peer }: Case<Input>): Side[] {
  const sitsOut = baseline === "never" || (baseline === "if named" && options.baseline === undefined);
  const takesPart = { baseline: baselineRoot !== undefined && !sitsOut, peer, ours: baseline !== "only" };
  return (["baseline", "peer", "ours"] as const).filter((side) => takesPart[side]);
}

async function enter(name: string, side: Side, input: Input, answers: Answers): Promise<Entrant> {
  const { pure, agreesWith } = subject.cases[name];
  const copy = await load({
    root: side === "baseline" ? baselineRoot! : ROOT,
    ...(pure && { gridleap: "gridleap/pure" }),
    ...(side === "peer" && { "gridleap/pathfinding": "pathfinding" }),
  });
  const trial = await copy.cases[name].setUp(input);
  const runner = new Runner(trial, pace);
  await runner.firstPass();
  answers.check(trial, agreesWith ?? name, `${name} (${side})`);
  return { name, side, trial, runner };
}

async function measure(names: string[], input: Input): Promise<Measured> {
  const answers = new Answers();
  const entrants: Entrant[] = [];
  for (const name of names.filter((each) => subject.cases[each].fits?.(input) ?? true)) {
    for (const side of sidesOf(subject.cases[name])) {
      try {
        entrants.push(await enter(name, side, input, answers));
      } catch (error) {
        // The other cases go on. An older commit may lack a call, which is no failure.
        console.error(`${side === "baseline" ? "left out" : "FAILED"}: ${name} (${side}) on ${input.name}: ${error}`);
        if (side !== "baseline") process.exitCode = 1;
      }
    }
  }
  collectGarbage();
  for (let round = 0; round < pace.rounds; round++) {
    for (const { runner } of entrants) await runner.takeTurn(round);
  }
  const measured: Measured = {};
  for (const { name, side, trial, runner } of entrants) {
    (measured[name] ??= {})[side] = { [TIME]: runner.microsecondsPerCall, ...trial.facts?.() };
    await trial.close?.();
  }
  return measured;
}

const names = chosenCases();
const results: Results = {};
for (const input of await subject.inputs(options)) {
  console.error(`${subjectName}: ${input.name}`);
  results[input.name] = await measure(names, input);
  collectGarbage();
}

console.log(`\n# ${subjectName}${options.quick ? " (a quick run: its figures mean nothing)" : ""}`);
for (const { title, rows } of [...(subject.tables ?? usualTables)(results), targetTable(targets, results)]) {
  if (rows.length > 1) console.log(`\n${title}\n\n${markdownOf(rows)}`);
}

const isWhole = !options.quick && !options.only && !options.maps && !options.queries && !process.exitCode;
if (isWhole && options.folder !== undefined) saveRun(subjectName, results);
