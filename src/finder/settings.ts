import { Rule } from "../../assembly/grid/movement.js";
import { IndexKind } from "../../assembly/prepared/kinds.js";
import { Method } from "../../assembly/query/engine.js";
import { Distance, safeDistance } from "../../assembly/search/heuristic.js";
import { MAX_CELLS, MAX_COST, MAX_SIDE } from "../base/limits.js";
import type { Terrain } from "../grid/terrain.js";
import { checkChoice, checkFlag, checkNumber, checkOptionNames, checkWholeNumber } from "../base/options.js";
import { show } from "../base/show.js";
import { ALGORITHM_NAMES, algorithms, type Algorithm, type AlgorithmInfo } from "./algorithms.js";
import type { Diagonals, Heuristic, PathfinderOptions } from "./finder-options.js";

/** How a unit moves. */
export interface Movement {
  readonly rule: Rule;
  readonly agentSize: number;
  readonly diagonalCost: number;
}

/** Which index a finder builds. */
export interface IndexPlan extends Movement {
  readonly kind: IndexKind;
  /** 1 for canonical bounds, or the size of clusters. */
  readonly setting: number;
  readonly algorithm: Algorithm;
}

/** A finder's options, checked and in the kernel's terms. */
export interface Settings extends Movement {
  readonly algorithm: Algorithm;
  /** The algorithm as error messages name it. */
  readonly label: string;
  readonly needsUniform: boolean;
  readonly method: Method;
  readonly distance: Distance;
  readonly weight: number;
  readonly highGFirst: boolean;
  readonly beamWidth: number;
  readonly fewestTurns: boolean;
  /** Whether its search with no index finds a cheapest path. */
  readonly exact: boolean;
  readonly optimal: boolean;
  /** Undefined where there is nothing to prepare. */
  readonly plan: IndexPlan | undefined;
}

const RULES: Readonly<Record<Diagonals, Rule>> = {
  "no-corner-cutting": Rule.NoCornerCutting,
  "one-side-free": Rule.OneSideFree,
  always: Rule.Always,
  never: Rule.Never,
};
const DISTANCES: Readonly<Record<Heuristic, Distance>> = {
  octile: Distance.Octile,
  manhattan: Distance.Manhattan,
  euclidean: Distance.Euclidean,
  chebyshev: Distance.Chebyshev,
};
const RULE_NAMES = Object.keys(RULES);
const DISTANCE_NAMES = Object.keys(DISTANCES);
const OWN_OPTIONS: AlgorithmInfo["takes"] = ["bounds", "beamWidth", "clusterSize"];
export const OPTION_NAMES: readonly (keyof PathfinderOptions)[] = [
  "algorithm",
  "diagonals",
  "diagonalCost",
  "agentSize",
  "fewestTurns",
  "heuristic",
  "weight",
  "tieBreak",
  ...OWN_OPTIONS,
  "index",
];

/** Checks each option by itself. */
export function checkFinderOptions(options: PathfinderOptions): void {
  checkOptionNames(options, OPTION_NAMES, "Pathfinder");
  if (options.algorithm !== undefined) checkChoice(options.algorithm, ALGORITHM_NAMES, "algorithm");
  if (options.diagonals !== undefined) checkChoice(options.diagonals, RULE_NAMES, "diagonals");
  if (options.diagonalCost !== undefined) checkNumber(options.diagonalCost, 1, 2, "diagonalCost");
  if (options.agentSize !== undefined) checkWholeNumber(options.agentSize, 1, MAX_SIDE, "agentSize");
  if (options.fewestTurns !== undefined) checkFlag(options.fewestTurns, "fewestTurns");
  if (options.heuristic !== undefined) checkChoice(options.heuristic, DISTANCE_NAMES, "heuristic");
  if (options.weight !== undefined) checkNumber(options.weight, 1, MAX_COST, "weight");
  if (options.tieBreak !== undefined) checkChoice(options.tieBreak, ["high-g", "low-g"], "tieBreak");
  if (options.bounds !== undefined) checkChoice(options.bounds, ["plain", "canonical"], "bounds");
  if (options.beamWidth !== undefined) checkWholeNumber(options.beamWidth, 1, Infinity, "beamWidth");
  if (options.clusterSize !== undefined) checkWholeNumber(options.clusterSize, 2, 256, "clusterSize");
}

/** Works out what checked options mean together, and refuses those that cannot combine. */
export function resolveSettings(options: PathfinderOptions): Settings {
  const { algorithm = "auto", diagonals = "no-corner-cutting", agentSize = 1, weight = 1, bounds } = options;
  const info = algorithms[algorithm];
  const label = bounds === undefined ? `"${algorithm}"` : `"${algorithm}" with bounds`;
  const rule = RULES[diagonals];
  // Without diagonal steps, only smoothed lines run diagonally, and they have their true length.
  const diagonalCost = rule === Rule.Never ? Math.SQRT2 : (options.diagonalCost ?? Math.SQRT2);
  refuseCombinations(options, info, label, rule, diagonalCost);

  const fallback = info.method === Method.Theta ? Distance.Euclidean : safeDistance(rule);
  const distance = options.heuristic === undefined ? fallback : DISTANCES[options.heuristic];
  const isSafe = info.method === Method.Dijkstra || (weight === 1 && neverOverestimates(distance, rule, diagonalCost));
  if (algorithm === "auto" && !isSafe && options.index !== undefined) {
    const cause = weight === 1 ? `heuristic ${show(options.heuristic)}` : `weight ${weight}`;
    throw new Error(`${cause} does not combine with an index of "auto", since "auto" runs plain A* with it.`);
  }
  const movement = { rule, agentSize, diagonalCost };
  return {
    rule,
    agentSize,
    diagonalCost,
    algorithm,
    label,
    needsUniform: info.needs !== "nothing" || bounds !== undefined,
    method: algorithm === "auto" && !isSafe ? Method.AStar : info.method,
    distance,
    weight,
    highGFirst: options.tieBreak !== "low-g",
    beamWidth: Math.min(options.beamWidth ?? 256, MAX_CELLS),
    fewestTurns: options.fewestTurns ?? false,
    exact: isSafe && (info.optimal || info.prepares),
    optimal: isSafe && info.optimal,
    plan:
      algorithm === "auto" && (!isSafe || rule !== Rule.NoCornerCutting)
        ? undefined
        : planFor(algorithm, options, movement),
  };
}

/** Throws if the settings cannot be used on the grid as it is now. */
export function checkTerrain({ agentSize, needsUniform, label }: Settings, terrain: Terrain): void {
  if (agentSize > 1 && terrain.hasBlockedMoves) {
    throw new Error(`agentSize ${agentSize} does not combine with setMoveBlocked, and this grid has blocked moves.`);
  }
  if (!needsUniform || terrain.isUniform) return;
  const fault = terrain.hasBlockedMoves ? "has blocked moves" : "has mixed costs";
  throw new Error(`${label} needs equal costs and no blocked moves, but this grid ${fault}. Use "auto" or "astar".`);
}

function refuseCombinations(
  options: PathfinderOptions,
  info: AlgorithmInfo,
  label: string,
  rule: Rule,
  diagonalCost: number,
): void {
  for (const name of OWN_OPTIONS) {
    if (options[name] === undefined || info.takes.includes(name)) continue;
    const takers = ALGORITHM_NAMES.filter((each) => algorithms[each].takes.includes(name)).map(show);
    throw new Error(`${name} is for algorithm ${takers.join(" or ")}, not ${show(options.algorithm ?? "auto")}.`);
  }
  if ((info.needs === "standard" || options.bounds !== undefined) && rule !== Rule.NoCornerCutting) {
    throw new Error(
      `${label} needs diagonals "no-corner-cutting", not ${show(options.diagonals)}. Use "auto" or "jps".`,
    );
  }
  if (options.fewestTurns && (info.method === Method.Theta || info.method === Method.BreadthFirst)) {
    throw new Error(`fewestTurns does not combine with ${label}, which does not look for cheapest grid paths.`);
  }
  if (info.method === Method.Theta && diagonalCost !== Math.SQRT2) {
    throw new Error(`diagonalCost ${diagonalCost} does not combine with ${label}, whose lines cost their length.`);
  }
}

function neverOverestimates(distance: Distance, rule: Rule, diagonalCost: number): boolean {
  if (rule === Rule.Never) return true;
  if (distance === Distance.Manhattan) return diagonalCost === 2;
  return distance !== Distance.Euclidean || diagonalCost >= Math.SQRT2;
}

function planFor(algorithm: Algorithm, options: PathfinderOptions, movement: Movement): IndexPlan | undefined {
  const { rule, agentSize, diagonalCost } = movement;
  let { kind } = algorithms[algorithm];
  if (options.bounds !== undefined) kind = kind === IndexKind.Jumps ? IndexKind.BoundedJumps : IndexKind.BoundedSteps;
  if (kind === undefined) return undefined;
  const setting = kind === IndexKind.Clusters ? (options.clusterSize ?? 16) : Number(options.bounds === "canonical");
  return { rule, agentSize, diagonalCost, kind, setting, algorithm };
}
