import { MAX_CELLS, MAX_COST, MAX_SIDE } from "../base/limits.js";
import { checkChoice, checkFlag, checkNumber, checkOptionNames, checkWholeNumber } from "../base/options.js";
import { show } from "../base/show.js";
import type { Grid } from "../grid/grid.js";
import type { Movement } from "../kernel/kernel-view.js";
import { Distance, MethodId, Rule, safeDistance } from "../kernel/names.js";
import type { IndexPlan, Strategy } from "../kernel/records.js";
import { ALGORITHM_NAMES, algorithms, type Algorithm } from "./algorithms.js";
import type { Heuristic, PathfinderOptions } from "./finder-options.js";
import { RULES, checkCosts, checkKeepAway, movementOf } from "./movement.js";
import { findClashes, type Clashes } from "./refusals.js";

/** A finder's options, checked and in the kernel's terms. They are plain data, and go to workers as they are. */
export interface Settings extends Strategy {
  readonly movement: Movement;
  readonly algorithm: Algorithm;
  /** The algorithm as error messages name it. */
  readonly label: string;
  readonly needsUniform: boolean;
  readonly clashes: Clashes;
  readonly optimal: boolean;
  /** Undefined where there is nothing to prepare. */
  readonly plan: IndexPlan | undefined;
}

const DISTANCES: Readonly<Record<Heuristic, Distance>> = {
  octile: Distance.Octile,
  manhattan: Distance.Manhattan,
  euclidean: Distance.Euclidean,
  chebyshev: Distance.Chebyshev,
};

const DEFAULT_BEAM_WIDTH = 256;
const DEFAULT_CLUSTER_SIZE = 16;

type Checks = {
  readonly [Name in keyof PathfinderOptions]-?: (value: NonNullable<PathfinderOptions[Name]>, name: string) => void;
};

const oneOf =
  (choices: readonly string[]) =>
  (value: unknown, name: string): void =>
    checkChoice(value, choices, name);

/** How each option is checked by itself. */
const CHECKS: Checks = {
  algorithm: oneOf(ALGORITHM_NAMES),
  diagonals: oneOf(Object.keys(RULES)),
  diagonalCost: (value, name) => checkNumber(value, 1, 2, name),
  agentSize: (value, name) => checkWholeNumber(value, 1, MAX_SIDE, name),
  costs: checkCosts,
  keepAway: checkKeepAway,
  turnCost: (value, name) => checkNumber(value, 0, MAX_COST, name),
  fewestTurns: checkFlag,
  heuristic: oneOf(Object.keys(DISTANCES)),
  weight: (value, name) => checkNumber(value, 1, MAX_COST, name),
  tieBreak: oneOf(["high-g", "low-g"]),
  bounds: oneOf(["plain", "canonical"]),
  beamWidth: (value, name) => checkWholeNumber(value, 1, Infinity, name),
  clusterSize: (value, name) => checkWholeNumber(value, 2, 256, name),
  // It is checked as it is read.
  index: () => {},
};

export const OPTION_NAMES = Object.keys(CHECKS) as readonly (keyof PathfinderOptions)[];

export function checkFinderOptions(options: PathfinderOptions): void {
  checkOptionNames(options, OPTION_NAMES, "Pathfinder");
  for (const name of OPTION_NAMES) if (options[name] !== undefined) CHECKS[name](options[name] as never, name);
}

/** Works out what checked options mean together on a grid, and refuses those that cannot combine. */
export function resolveSettings(grid: Grid, options: PathfinderOptions): Settings {
  const { algorithm = "auto", weight = 1, turnCost = 0, bounds } = options;
  const info = algorithms[algorithm];
  const label = bounds === undefined ? `"${algorithm}"` : `"${algorithm}" with bounds`;
  const needs = bounds === undefined ? info.needs : "standard";
  const clashes = findClashes(grid, options, label, needs);
  const movement = movementOf(grid, options);

  const fallback = info.method === MethodId.Theta ? Distance.Euclidean : safeDistance(movement.rule);
  const distance = options.heuristic === undefined ? fallback : DISTANCES[options.heuristic];
  const isAdmissible = grid.layout !== "square" || neverOverestimates(distance, movement);
  const isSafe = info.method === MethodId.Dijkstra || (weight === 1 && isAdmissible);
  const isPlainAStar = algorithm === "auto" && (!isSafe || turnCost > 0);
  if (isPlainAStar && options.index !== undefined) {
    const cause = isSafe
      ? `turnCost ${turnCost}`
      : weight === 1
        ? `heuristic ${show(options.heuristic)}`
        : `weight ${weight}`;
    throw new Error(`${cause} does not combine with an index of "auto", since "auto" runs plain A* with it.`);
  }
  const kind = isPlainAStar ? undefined : bounds === undefined ? info.kind : info.boundedKind;
  const clusterSize = options.clusterSize ?? DEFAULT_CLUSTER_SIZE;
  return {
    movement,
    algorithm,
    label,
    needsUniform: needs !== "nothing",
    clashes,
    method: isPlainAStar ? MethodId.AStar : info.method,
    distance,
    weight,
    highGFirst: options.tieBreak !== "low-g",
    beamWidth: Math.min(options.beamWidth ?? DEFAULT_BEAM_WIDTH, MAX_CELLS),
    isSafe,
    fewestTurns: options.fewestTurns ?? false,
    turnCost,
    optimal: isSafe && info.optimal,
    plan: kind === undefined ? undefined : { kind, hasCanonicalBounds: bounds === "canonical", clusterSize },
  };
}

function neverOverestimates(distance: Distance, { rule, diagonalCost }: Movement): boolean {
  if (rule === Rule.Never) return true;
  if (distance === Distance.Manhattan) return diagonalCost === 2;
  return distance !== Distance.Euclidean || diagonalCost >= Math.SQRT2;
}
