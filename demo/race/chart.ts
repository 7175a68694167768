import { algorithms, type Algorithm } from "gridleap";
import { element } from "../page/element.js";
import { duration, ratio } from "../page/figures.js";
import { pictureKey, type Terms } from "../page/key.js";
import type { Heat } from "./race.worker.js";

const LANES = [
  ["wasm", "WebAssembly"],
  ["ts", "TypeScript"],
] as const;

/** A pair of bars for each algorithm. It is a table, so that it can be read aloud. */
export class Chart {
  private readonly body = element("tbody");
  private readonly head = element(
    "tr",
    {},
    ...["Algorithm", "Time per path, each pair to its own scale", "Speedup"].map((text) =>
      element("th", { scope: "col" }, text),
    ),
  );
  readonly element = element("table", { class: "chart" }, element("thead", {}, this.head), this.body);

  /** Starts over with empty rows. */
  enter(names: readonly Algorithm[]): void {
    const rows = names.map((name) => {
      const lanes = LANES.map(([lane, title]) =>
        element("div", { class: `lane ${lane}` }, element("i", { role: "img", "aria-label": title }), element("span")),
      );
      return element(
        "tr",
        {},
        element("th", { scope: "row" }, algorithms[name].title),
        element("td", {}, ...lanes),
        element("td", { class: "speedup" }),
      );
    });
    this.body.replaceChildren(...rows);
  }

  /** Says why an algorithm has no result. */
  excuse(place: number, reason: string): void {
    this.body.rows[place].cells[1].replaceChildren(element("span", { class: "excuse" }, reason));
  }

  show(place: number, heat: Heat): void {
    const row = this.body.rows[place];
    for (const [lane] of LANES) {
      row
        .querySelector<HTMLElement>(`.${lane} i`)!
        .style.setProperty("--share", String(heat[lane] / Math.max(heat.wasm, heat.ts)));
      row.querySelector(`.${lane} span`)!.textContent = duration(heat[lane]);
    }
    row.cells[2].textContent = ratio(heat.ts / heat.wasm);
  }
}

export function chartKey(): HTMLElement {
  const terms: Terms = {
    wasm: ["WebAssembly", "The search, compiled ahead of time. The library uses it wherever it can run."],
    ts: ["TypeScript", "The very same source, run as JavaScript where WebAssembly cannot be."],
  };
  return pictureKey(terms, "benchmarks");
}
