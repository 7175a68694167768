// What does not combine. Each algorithm's own list is in its row of the table of algorithms.
import { show } from "../base/show.js";
import type { Grid } from "../grid/grid.js";
import type { KernelView } from "../kernel/kernel-view.js";
import { Trait } from "../kernel/names.js";
import type { Conditions } from "../kernel/records.js";
import { ALGORITHM_NAMES, algorithms, type AlgorithmInfo } from "./algorithms.js";
import type { PathfinderOptions } from "./finder-options.js";

/** An option of a grid, a finder or a query that something else may refuse, or a call that may. */
type Feature =
  | "layout"
  | "wrap"
  | "diagonals"
  | "diagonalCost"
  | "agentSize"
  | "fewestTurns"
  | "turnCost"
  | "smooth"
  | "penalties"
  | "flowField"
  | "range"
  | "reachable";

/** For each feature that a finder cannot be used with, what it clashes with, as messages name that. */
export type Clashes = Partial<Record<Feature, string>>;

/** What each feature rules out, besides itself being ruled out by another. */
const RULED_OUT: Readonly<Partial<Record<Feature, readonly Feature[]>>> = {
  layout: ["diagonals", "diagonalCost", "agentSize", "smooth"],
  wrap: ["agentSize", "smooth"],
  turnCost: ["smooth", "flowField", "range", "reachable"],
};
const NOT_UNIFORM: readonly Feature[] = ["layout", "wrap", "turnCost"];
const OWN_OPTIONS: AlgorithmInfo["takes"] = ["bounds", "beamWidth", "clusterSize"];

/** Throws for a finder's options that do not combine, and returns what its queries must not ask for. */
export function findClashes(
  grid: Grid,
  options: PathfinderOptions,
  label: string,
  needs: AlgorithmInfo["needs"],
): Clashes {
  const { algorithm = "auto", diagonals, diagonalCost, agentSize = 1, turnCost = 0 } = options;
  const info = algorithms[algorithm];
  for (const name of OWN_OPTIONS) {
    if (options[name] === undefined || info.takes.includes(name)) continue;
    const takers = ALGORITHM_NAMES.filter((each) => algorithms[each].takes.includes(name)).map(show);
    throw new Error(`${name} is for algorithm ${takers.join(" or ")}, not ${show(algorithm)}.`);
  }
  if (needs === "standard" && diagonals !== undefined && diagonals !== "no-corner-cutting") {
    throw new Error(`${label} needs diagonals "no-corner-cutting", not ${show(diagonals)}. Use "auto" or "landmarks".`);
  }
  const used: [Feature, string][] = [];
  if (grid.layout !== "square") used.push(["layout", `layout ${show(grid.layout)}`]);
  if (grid.wrap !== undefined) used.push(["wrap", `wrap ${show(grid.wrap)}`]);
  if (diagonals !== undefined) used.push(["diagonals", `diagonals "${diagonals}"`]);
  if (diagonalCost !== undefined && diagonalCost !== Math.SQRT2 && diagonals !== "never") {
    used.push(["diagonalCost", `diagonalCost ${diagonalCost}`]);
  }
  if (agentSize > 1) used.push(["agentSize", `agentSize ${agentSize}`]);
  if (options.fewestTurns) used.push(["fewestTurns", "fewestTurns"]);
  if (turnCost > 0) used.push(["turnCost", `turnCost ${turnCost}`]);

  const clashes: Clashes = {};
  for (const feature of needs === "nothing" ? info.refuses : [...info.refuses, ...NOT_UNIFORM])
    clashes[feature] = label;
  for (const [feature, name] of used) for (const other of RULED_OUT[feature] ?? []) clashes[other] ??= name;
  for (const [feature, name] of used) refuse(clashes, feature, name);
  return clashes;
}

export function refuse(clashes: Clashes, feature: Feature, name: string = feature): void {
  if (clashes[feature] !== undefined)
    throw new Error(`${name} does not combine with ${clashes[feature]}. Leave one of them out.`);
}

export function checkConditions(clashes: Clashes, { smooth, penalties }: Conditions): void {
  if (smooth) refuse(clashes, "smooth");
  if (penalties.length > 0) refuse(clashes, "penalties");
}

/** For an algorithm that needs a uniform grid: throws unless the view is one now. */
export function checkUniform(label: string, view: KernelView): void {
  const traits = view.traits();
  if (traits === 0) return;
  const advice = 'Use "auto" or "landmarks".';
  if (traits === Number(Trait.Links))
    throw new Error(`${label} does not combine with links, and this grid has some. ${advice}`);
  const fault = (traits & Trait.BlockedMoves) !== 0 ? "has blocked moves" : "has mixed costs";
  throw new Error(`${label} needs equal costs and no blocked moves, but this grid ${fault}. ${advice}`);
}
