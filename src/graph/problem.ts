import { show } from "../base/show.js";

/** What tells one state from another. */
export type Key = string | number;

/** A graph that is generated as the search asks for it. */
export interface Problem<State> {
  /** The state to search from. */
  start: State;
  /** Whether the search may end at this state. */
  isGoal: (state: State) => boolean;
  /** The states one step away, each with the step's cost. `parent` is the state before, or undefined at the start. */
  successors: (state: State, parent: State | undefined) => Iterable<readonly [next: State, cost: number]>;
  /** An estimate of the cost that remains; Infinity where no goal can be reached. Default: 0. */
  heuristic?: (state: State) => number;
  /** Equal for equal states, and only for them. Needed unless states are primitive values. */
  key?: (state: State) => Key;
}

/** The same problem with its defaults filled in, and with every answer of the user's functions checked. */
export function checkedProblem<State>(problem: Problem<State>): Required<Problem<State>> {
  const { start, isGoal, successors, heuristic = (): number => 0, key } = problem;
  if (start === undefined) throw new TypeError("start is undefined. Give the state to search from.");
  for (const [name, value] of Object.entries({ isGoal, successors, heuristic, key: key ?? primitiveKey })) {
    if (typeof value !== "function") throw new TypeError(`${name} is ${show(value)}. Give a function.`);
  }
  return {
    start,
    isGoal: (state) => checkVerdict(isGoal(state)),
    successors: (state, parent) => checkIterable(successors(state, parent)),
    heuristic: (state) => checkEstimate(heuristic(state), state),
    key: key ? (state): Key => checkKey(key(state)) : primitiveKey,
  };
}

/** Throws unless `step` is a `[next, cost]` pair with a cost that a search can add up. */
export function checkStep(step: unknown, from: unknown): void {
  if (!Array.isArray(step)) {
    throw new TypeError(`successors gave ${show(step)} as a step from ${show(from)}. Give [next, cost] pairs.`);
  }
  if (!isCost(step[1])) {
    throw new RangeError(
      `the step from ${show(from)} to ${show(step[0])} costs ${show(step[1])}. A cost is a number from 0.`,
    );
  }
}

function isCost(value: unknown): boolean {
  return typeof value === "number" && value >= 0;
}

function checkVerdict(verdict: boolean): boolean {
  // A promise is truthy, so an async test would make the start a goal.
  if ((verdict as unknown) instanceof Promise) throw new TypeError("isGoal returned a promise. Return true or false.");
  return verdict;
}

function checkIterable<Step>(steps: Iterable<Step>): Iterable<Step> {
  if (typeof steps?.[Symbol.iterator] === "function") return steps;
  throw new TypeError(`successors returned ${show(steps)}. Return an array or other iterable of [next, cost] pairs.`);
}

function checkEstimate(estimate: number, state: unknown): number {
  if (isCost(estimate)) return estimate;
  throw new RangeError(`the heuristic of ${show(state)} is ${show(estimate)}. Return a number from 0.`);
}

function checkKey(key: Key): Key {
  if (typeof key === "string" || (typeof key === "number" && !Number.isNaN(key))) return key;
  throw new TypeError(`key returned ${show(key)}. Return a string or a number.`);
}

function primitiveKey(state: unknown): Key {
  // Objects compare by identity, so a search would never recognize a state that it has seen.
  if (typeof state === "object" && state !== null) {
    throw new TypeError(
      `a state is ${show(state)}, so search needs a key: a function from a state to a string or number.`,
    );
  }
  return state as Key;
}
