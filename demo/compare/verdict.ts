import { element } from "../page/element.js";
import { ratio } from "../page/figures.js";
import { titleOf } from "../state/side.js";
import type { Outcome } from "./inquiry.js";
import type { Timing } from "./stopwatch.js";

/** A sentence on how the second search did against the first. It speaks of time only once both timings are final. `unit` is the second's, if they differ. */
export function verdict(
  first: Outcome,
  second: Outcome,
  timings: readonly (Timing | undefined)[],
  unit?: string,
): (Node | string)[] {
  const strong = (text: string): HTMLElement => element("strong", {}, text);
  const name = first.algorithm === second.algorithm ? `The ${unit ?? "second search"}` : titleOf(second.algorithm);
  const against = (before: number, after: number, less: string, more: string, same: string): Node | string => {
    const factor = before / after;
    if (factor > 0.95 && factor < 1.05) return same;
    return strong(factor > 1 ? `${ratio(factor)} ${less}` : `${ratio(1 / factor)} ${more}`);
  };
  const [before, after] = [first.stats.expanded, second.stats.expanded];
  if (first.status !== "found" || second.status !== "found" || !(first.cost > 0 && before > 0)) return [];
  const [timeBefore, timeAfter] = timings.map((timing) => (timing?.isFinal ? timing.milliseconds : undefined));
  const extra = second.cost / first.cost - 1;
  const percent = Math.abs(100 * extra) < 0.1 ? "slightly" : `${Math.abs(100 * extra).toFixed(1)}%`;
  return [
    `${name} ${name.endsWith("s") ? "find" : "finds"} `,
    ...(Math.abs(extra) < 1e-7
      ? ["an equally cheap"]
      : ["a ", strong(`${percent} ${extra > 0 ? "dearer" : "cheaper"}`)]),
    " path with ",
    after === 0 ? strong("no search") : against(before, after, "fewer nodes", "more nodes", "as many nodes"),
    ...(timeBefore && timeAfter ? [", ", against(timeBefore, timeAfter, "faster", "slower", "as fast")] : []),
    ".",
  ];
}
