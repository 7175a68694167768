import type { Query } from "../formats/text/scenario.js";
import type { Point, SearchStats } from "../index.js";
import type { Preparation } from "./entrants.js";

/** What is judged of a path, on a grid or a roadmap. */
interface Answer {
  readonly status: string;
  readonly cost: number;
}

/** How near to the best a finder's answers came. */
interface Score {
  /** How many queries have a path. */
  solvable: number;
  found: number;
  /** The mean and the worst of cost / optimum - 1, over the paths found. */
  excess: { mean: number; worst: number } | undefined;
}

/** A query whose answer is not the published one. */
export interface Mismatch {
  start: Point;
  goal: Point;
  length: number;
  cost: number;
}

/** The result of one finder on one course. */
export interface Row extends Score {
  scenario: string;
  map: string;
  name: string;
  algorithm: string;
  bounds?: string;
  backend?: string;
  queries: number;
  /** How many of them start or end on a blocked cell, and so are not judged. */
  blocked?: number;
  /** How many patches a dynamic scenario wrote. */
  patches?: number;
  /** For one query with its edits, on average, as are the `stats`. */
  milliseconds: number;
  stats?: SearchStats;
  preparation: Preparation | undefined;
  /** Whether every cost was held against its published length. */
  checked: boolean;
  wrong: Mismatch[];
}

/** Some files round their lengths to two decimals, and others to six digits. */
function matches(cost: number, length: number): boolean {
  return length === Infinity ? cost === Infinity : Math.abs(cost - length) <= 0.006 + 0.00001 * length;
}

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

export function score(answers: readonly Answer[], optima: readonly number[]): Score {
  const excesses = answers.flatMap(({ status, cost }, i) => {
    if (status !== "found" || optima[i] === Infinity) return [];
    return matches(cost, optima[i]) ? 0 : cost / optima[i] - 1;
  });
  const worst = excesses.reduce((most, value) => Math.max(most, value), -Infinity);
  return {
    solvable: optima.filter((optimum) => optimum < Infinity).length,
    found: answers.filter(({ status }) => status === "found").length,
    excess: excesses.length > 0 ? { mean: mean(excesses), worst } : undefined,
  };
}

export function meanStats(answers: readonly { stats: SearchStats }[]): SearchStats {
  const meanOf = (name: keyof SearchStats): number => mean(answers.map(({ stats }) => stats[name]));
  return { expanded: meanOf("expanded"), generated: meanOf("generated"), peakNodes: meanOf("peakNodes") };
}

export function findWrong(queries: readonly Query[], answers: readonly Answer[]): Mismatch[] {
  return queries
    .map(({ start, goal, length }, i) => ({ start, goal, length, cost: answers[i].cost }))
    .filter(({ cost, length }) => !matches(cost, length));
}
