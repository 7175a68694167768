import { checkChoice, checkNumber, checkOptionNames, checkWholeNumber } from "../base/options.js";
import { show } from "../base/show.js";
import { ALGORITHMS, type Feature, type GraphAlgorithm } from "./algorithms.js";
import { checkedProblem, type Problem } from "./problem.js";
import { Run, type SearchResult } from "./run.js";

/** A problem, and how to search it. */
export interface SearchOptions<State> extends Problem<State> {
  /** Default: `"astar"`. */
  algorithm?: GraphAlgorithm;
  /** Multiplies the heuristic: less work, for a path of at most this many times the best cost. Default: 1. */
  weight?: number;
  /** The most nodes that `"beam"` keeps waiting. Default: 100. */
  beamWidth?: number;
  /** Gives up with `"stopped"` after this many expansions. Default: no limit. */
  maxExpansions?: number;
}

const PROBLEM_NAMES = ["start", "isGoal", "successors", "heuristic", "key"];
const OPTION_NAMES = [...PROBLEM_NAMES, "algorithm", "weight", "beamWidth", "maxExpansions"];
const DEFAULT_BEAM_WIDTH = 100;
const MAX_WEIGHT = 1_000_000;

/** Finds a path from `start` to a goal, through states that `successors` generates. */
export function search<State>(options: SearchOptions<State>): SearchResult<State> {
  checkOptionNames(options, OPTION_NAMES, "search");
  const { algorithm: name = "astar", weight = 1, beamWidth = DEFAULT_BEAM_WIDTH, maxExpansions = Infinity } = options;
  checkChoice(name, Object.keys(ALGORITHMS), "algorithm");
  checkNumber(weight, 1, MAX_WEIGHT, "weight");
  checkWholeNumber(beamWidth, 1, Infinity, "beamWidth");
  checkWholeNumber(maxExpansions, 0, Infinity, "maxExpansions");
  if (weight !== 1) checkUses(name, "weight");
  if (options.beamWidth !== undefined) checkUses(name, "beamWidth");

  const algorithm = ALGORITHMS[name];
  const problem = checkedProblem(options);
  // The heuristic belongs to the problem, so that one problem can be given to every algorithm.
  if (!algorithm.uses.includes("heuristic")) problem.heuristic = () => 0;
  return algorithm.solve(new Run(problem, maxExpansions), (node) => node.g + weight * node.h, beamWidth);
}

function checkUses(name: GraphAlgorithm, feature: Feature): void {
  if (ALGORITHMS[name].uses.includes(feature)) return;
  const users = Object.entries(ALGORITHMS).flatMap(([user, { uses }]) => (uses.includes(feature) ? [show(user)] : []));
  throw new RangeError(
    `${feature} does not apply to algorithm ${show(name)}. Leave it out, or use ${users.join(", ")}.`,
  );
}
