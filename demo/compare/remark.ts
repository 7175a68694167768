import type { Algorithm, PathStatus } from "gridleap";
import { element } from "../page/element.js";
import type { Report } from "./inquiry.js";
import { titleOf } from "./side-form.js";
import type { Inspection } from "./solver.worker.js";

const STATUS_TEXTS: Readonly<Record<PathStatus, string>> = {
  found: "",
  none: "There is no path.",
  partial: "The goal is out of reach. This path ends as near as it can.",
  stopped: "The search stopped at its limit. This is its best path so far.",
};

/** The line over a pane's map that says what the figures cannot. */
export class Remark {
  private readonly text = element("span", { role: "status" });
  private readonly progress = element("progress", { "aria-label": "Preparing the index" });
  private readonly reset = element("button", { type: "button" }, "Use auto");
  /** What it says when no cell is being inspected. */
  private standing = "";
  readonly element = element("div", { class: "remark", hidden: "" }, this.text, this.progress, this.reset);

  constructor(onReset: () => void) {
    this.reset.addEventListener("click", onReset);
  }

  get isRefusal(): boolean {
    return this.element.dataset.kind === "refusal";
  }

  onPreparing(fraction: number): void {
    this.progress.value = fraction;
    this.show("preparing", `Preparing the index… ${Math.floor(100 * fraction)}%`);
  }

  onRefusal(message: string): void {
    this.show("refusal", message);
  }

  onReport({ outcome, isAtEnd, picture }: Report, isStandIn: boolean, asked: Algorithm): void {
    if (isStandIn) return this.onPreparing(this.progress.value);
    if (outcome === undefined) return this.show("news", "Still searching…");
    const texts = [
      outcome.algorithm === asked ? "" : `Answered by: ${titleOf(outcome.algorithm)}.`,
      isAtEnd ? STATUS_TEXTS[outcome.status] : "",
      picture ? "" : "The search has too many nodes to draw.",
    ];
    this.show("news", texts.join(" ").trim());
  }

  onInspection(inspection: Inspection | undefined): void {
    if (this.element.dataset.kind === "news") this.write(inspection ? describe(inspection) : this.standing);
  }

  private show(kind: "news" | "preparing" | "refusal", text: string): void {
    this.element.dataset.kind = kind;
    this.progress.hidden = kind !== "preparing";
    this.reset.hidden = kind !== "refusal";
    this.write((this.standing = text));
  }

  private write(text: string): void {
    this.element.hidden = text === "";
    if (this.text.textContent !== text) this.text.textContent = text;
  }
}

function describe({ cell: { x, y }, boxes }: Inspection): string {
  if (boxes === undefined) return `Canonical paths from (${x}, ${y}), colored by first move`;
  if (boxes.length === 0) return `(${x}, ${y}) has no boxes. With JPS+, only jump points do.`;
  return `Goal bounds of (${x}, ${y}): ${boxes.length} of 8 moves have a box`;
}
