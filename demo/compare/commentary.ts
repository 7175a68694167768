// What a pane says about its search.
import { count } from "../page/figures.js";
import { titleOf, type Side } from "../state/side.js";
import type { Outcome, Report } from "./inquiry.js";
import type { Preparation } from "./preparing-finder.js";
import type { Inspection } from "./solver.worker.js";

export function describeReport({ outcome, isAtEnd, picture }: Report, asked: Side): string {
  if (outcome === undefined) return "Still searching…";
  const texts = [
    outcome.algorithm === asked.algorithm ? "" : `Answered by: ${titleOf(outcome.algorithm)}.`,
    isAtEnd ? describeEnd(outcome, asked) : "",
    picture ? "" : "The search has too many nodes to draw.",
  ];
  return texts.join(" ").trim();
}

function describeEnd({ status, stats: { expanded } }: Outcome, { maxCost }: Side): string {
  const none = `There is no path${maxCost === undefined ? "" : ` that costs ${maxCost} or less`}`;
  return {
    found: "",
    none:
      expanded > 0
        ? `${none}: nothing was left open after ${count(expanded)} ${expanded > 1 ? "expansions" : "expansion"}.`
        : `${none}: that is known with no search.`,
    partial: "The goal is out of reach. This path ends as near as it can.",
    stopped: "The search stopped at its limit. This is its best path so far.",
  }[status];
}

/** `standIn` is the search that is drawn while the index is built. */
export function describePreparation({ secondsLeft }: Preparation, standIn: Outcome | undefined): string {
  const left = secondsLeft && (secondsLeft < 90 ? `${Math.ceil(secondsLeft)} s` : `${count(secondsLeft / 60)} min`);
  const drawn = standIn ? ` Drawn meanwhile: ${titleOf(standIn.algorithm)}, with no index.` : "";
  return `Preparing the index${left ? `, about ${left} left.` : "…"}${drawn}`;
}

export function describeInspection({ cell: { x, y }, boxes }: Inspection): string {
  if (boxes === undefined) return `Canonical paths from (${x}, ${y}), colored by first move`;
  if (boxes.length === 0) return `(${x}, ${y}) has no boxes. With JPS+, only jump points do.`;
  return `Goal bounds of (${x}, ${y}): ${boxes.length} of 8 moves have a box`;
}
