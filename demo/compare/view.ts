import { labeled, segments, type Segment } from "../page/controls.js";
import { element } from "../page/element.js";
import type { ViewContext } from "../page/view.js";
import { takes, withAlgorithm } from "../state/side.js";
import type { HoverMode } from "../state/state.js";
import type { Store } from "../state/store.js";
import { Pane, type PaneEvents } from "./pane.js";
import { Tools } from "./tools.js";
import { Transport } from "./transport.js";
import { verdict } from "./verdict.js";

const HOVER_CHOICES: Readonly<Record<HoverMode, Segment>> = {
  off: { label: "Off" },
  paths: { label: "Paths", hint: "Show the canonical ordering of paths from the cell under the pointer" },
  bounds: { label: "Bounds", hint: "Show the goal-bounding boxes of the cell under the pointer" },
};

const KEY = { closed: "closed", open: "open", jump: "jump point", path: "path" };

/** Two algorithms side by side on one map. */
export function compareView({ store, signal, mapPicker }: ViewContext): HTMLElement[] {
  const tools = new Tools(store);
  const transport = new Transport(store, signal);
  const headline = element("p", { class: "headline" });
  const events: PaneEvents = {
    onHover: (cell) => panes.forEach((pane) => pane.pointAt(cell)),
    onChange: () => {
      const [first, second] = panes.map(({ report, isStandIn }) => (isStandIn ? undefined : report?.outcome));
      const sentence =
        first && second
          ? verdict(
              first,
              second,
              panes.map(({ timing }) => timing),
            )
          : [];
      headline.replaceChildren(
        ...(sentence.length > 0 ? sentence : ["Drag S and G, draw on the map, or drop in a map file."]),
      );
      transport.setLength(Math.max(...panes.map(({ report }) => report?.length ?? 0)));
    },
  };
  const panes = (["left", "right"] as const).map((name) => new Pane(store, name, tools, signal, events));
  events.onChange();

  const hover = segments("Hover", HOVER_CHOICES, (mode) => setHover(store, mode));
  store.watch(["hover"], (state) => hover.show(state.hover), signal);
  const key = Object.entries(KEY).map(([name, text]) => element("li", { class: name }, text));
  return [
    element("div", { class: "toolbar" }, mapPicker(), tools.element, labeled("Hover", hover.element)),
    element("div", { class: "caption" }, headline, element("ul", { class: "key" }, ...key)),
    element("div", { class: "panes" }, ...panes.map((pane) => pane.element)),
    transport.element,
  ];
}

/** Boxes come from a finder with goal bounding. If neither side has that, the first gets it. */
function setHover(store: Store, hover: HoverMode): void {
  const { left, right } = store.state;
  if (hover === "bounds" && left.bounds === undefined && right.bounds === undefined) {
    const side = takes(left.algorithm, "bounds") ? left : withAlgorithm(left, "astar");
    store.update({ left: { ...side, bounds: "canonical" } });
  }
  store.update({ hover });
}
