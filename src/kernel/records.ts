// Writing the request record, and reading the result record. Their fields are named in assembly/boundary/records.ts.
import type { Instance } from "./instance.js";
import { In, Out, type Distance, type IndexKind, type MethodId } from "./names.js";

/** How a finder searches. */
export interface Strategy {
  readonly method: MethodId;
  readonly distance: Distance;
  readonly weight: number;
  readonly highGFirst: boolean;
  readonly beamWidth: number;
  /** Whether the estimate never overestimates. */
  readonly isSafe: boolean;
  readonly fewestTurns: boolean;
  readonly turnCost: number;
}

/** A query's options, checked and in the kernel's terms. */
export interface Conditions {
  readonly avoid: readonly number[];
  /** A point and a cost for each. */
  readonly penalties: readonly number[];
  /** -1 if the unit must be placed on the goal. */
  readonly within: number;
  readonly closest: boolean;
  readonly smooth: boolean;
  readonly maxCost: number;
  readonly maxExpansions: number;
}

/** A whole query in that form. It shares nothing with the caller's objects, so they may change afterward. */
export interface Question {
  readonly start: number;
  /** Two corners for each. */
  readonly goals: readonly number[];
  readonly conditions: Conditions;
}

/** Which index to make. */
export interface IndexPlan {
  readonly kind: IndexKind;
  readonly hasCanonicalBounds: boolean;
  readonly clusterSize: number;
}

const NO_LIST: readonly number[] = [];

/** Writes a question, and after it the call's own list. Returns the record. */
export function writeQuestion(instance: Instance, { start, goals, conditions }: Question, own = NO_LIST): Float64Array {
  const { avoid, penalties } = conditions;
  const record = instance.request(goals.length + avoid.length + penalties.length + own.length);
  record[In.Start] = start;
  record[In.Within] = conditions.within;
  record[In.Closest] = Number(conditions.closest);
  record[In.Smooth] = Number(conditions.smooth);
  record[In.MaxCost] = conditions.maxCost;
  record[In.MaxExpansions] = conditions.maxExpansions;
  record[In.GoalCount] = goals.length / 2;
  record[In.AvoidCount] = avoid.length;
  record[In.PenaltyCount] = penalties.length / 2;
  record[In.Count] = own.length;
  append(record, append(record, append(record, append(record, In.Lists, goals), avoid), penalties), own);
  return record;
}

export function writeStrategy(record: Float64Array, strategy: Strategy): void {
  record[In.Method] = strategy.method;
  record[In.Distance] = strategy.distance;
  record[In.Weight] = strategy.weight;
  record[In.HighGFirst] = Number(strategy.highGFirst);
  record[In.BeamWidth] = strategy.beamWidth;
  record[In.IsSafe] = Number(strategy.isSafe);
  record[In.FewestTurns] = Number(strategy.fewestTurns);
  record[In.TurnCost] = strategy.turnCost;
}

export function writeIndexPlan(instance: Instance, plan: IndexPlan): void {
  const record = instance.request(0);
  record[In.IndexKind] = plan.kind;
  record[In.HasCanonicalBounds] = Number(plan.hasCanonicalBounds);
  record[In.ClusterSize] = plan.clusterSize;
}

/** A window on the list of a result record. */
export function listOf(result: Float64Array): Float64Array {
  return result.subarray(Out.List, Out.List + result[Out.Count]);
}

function append(record: Float64Array, at: number, values: readonly number[]): number {
  for (let i = 0; i < values.length; i++) record[at + i] = values[i];
  return at + values.length;
}
