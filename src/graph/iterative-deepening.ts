// IDA* (Korf, "Depth-First Iterative-Deepening: An Optimal Admissible Tree Search", 1985). It searches depth first
// under a threshold on f, then raises the threshold to the lowest f that was over it and starts again. It assumes a
// heuristic that never overestimates, and few ways to each state, since it explores every one of them.
import { isBelow, type Priority, type SearchNode } from "./node.js";
import { checkStep, type Key } from "./problem.js";
import type { Run, SearchResult } from "./run.js";

/** A node on the current path, with the steps out of it that are still to try. */
interface Frame<State> {
  node: SearchNode<State>;
  steps: Iterator<readonly [State, number]>;
}

/** Probes until one finds a goal or meets no threshold. It remembers nothing but the path that it is on. */
export function iterativeDeepening<State>(run: Run<State>, priority: Priority): SearchResult<State> {
  const root = run.root();
  for (let threshold = priority(root); threshold < Infinity;) {
    const outcome = probe(run, root, priority, threshold);
    if (typeof outcome !== "number") return outcome;
    threshold = outcome;
  }
  return run.none();
}

/** Tries every path without a loop that stays within `threshold`. Gives a result, or the lowest priority past it. */
function probe<State>(
  run: Run<State>,
  root: SearchNode<State>,
  priority: Priority,
  threshold: number,
): SearchResult<State> | number {
  // An explicit stack, because paths can be far deeper than the call stack.
  const stack: Frame<State>[] = [];
  const onPath = new Set<Key>();
  let nextThreshold = Infinity;

  function advance(): SearchNode<State> | undefined {
    while (stack.length > 0) {
      const { node, steps } = stack[stack.length - 1];
      const step = steps.next();
      if (step.done) {
        stack.pop();
        onPath.delete(node.key);
        continue;
      }
      checkStep(step.value, node.state);
      const [state, cost] = step.value;
      if (cost === Infinity) continue;
      const key = run.problem.key(state);
      if (!onPath.has(key)) return run.generate(state, key, node, node.g + cost);
    }
    return undefined;
  }

  for (let node: SearchNode<State> | undefined = root; node; node = advance()) {
    run.hold(stack.length + 1);
    const f = priority(node);
    if (isBelow(threshold, f)) {
      nextThreshold = Math.min(nextThreshold, f);
      continue;
    }
    if (run.problem.isGoal(node.state)) return run.found(node);
    if (run.isAtLimit) return run.stopped();
    stack.push({ node, steps: run.expand(node)[Symbol.iterator]() });
    onPath.add(node.key);
  }
  return nextThreshold;
}
