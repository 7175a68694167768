import { labeled, segments, type Segment } from "../page/controls.js";
import { element } from "../page/element.js";
import { pictureKey, TERRAIN_TERMS, type Terms } from "../page/key.js";
import type { ViewContext } from "../page/view.js";
import type { HoverMode } from "../state/state.js";
import { Toolbox } from "../tools/toolbox.js";
import { Pane, type PaneEvents } from "./pane.js";
import { Transport } from "./transport.js";
import { verdict } from "./verdict.js";

const HOVER_CHOICES: Readonly<Record<HoverMode, Segment>> = {
  off: { label: "Off" },
  paths: { label: "Paths", hint: "Show the canonical ordering of paths from the cell under the pointer" },
  bounds: { label: "Bounds", hint: "Show the goal-bounding boxes of the cell under the pointer" },
};

const TERMS: Terms = {
  closed: ["closed", "Expanded: the search has looked at its neighbors. The color is its cost from the start."],
  open: ["open", "Found, and waiting to be expanded. When none is left, there is no path."],
  jump: ["jump point", "A cell where a cheapest path may have to turn. The cells between two are skipped."],
  path: ["path", "The answer. Its cost is the length of each step times the cost of the cell entered."],
  ...TERRAIN_TERMS,
};

/** Two algorithms side by side on one map. */
export function compareView({ store, signal, mapPicker }: ViewContext): HTMLElement[] {
  const toolbox = new Toolbox(store, ["pan", "wall", "erase", "mud", "road", "goal", "avoid"], "wall", signal);
  const transport = new Transport(store, signal);
  const headline = element("p", { class: "headline" });
  const events: PaneEvents = {
    onHover: (cell) => panes.forEach((pane) => pane.pointAt(cell)),
    onChange: () => {
      const [first, second] = panes.map(({ report, preparation }) => (preparation ? undefined : report?.outcome));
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
  const panes = (["left", "right"] as const).map((name) => new Pane(store, name, toolbox, signal, events));
  events.onChange();

  const hover = segments("Hover", HOVER_CHOICES, (mode) => store.update({ hover: mode }));
  store.watch(["hover"], (state) => hover.show(state.hover), signal);
  return [
    element("div", { class: "toolbar" }, mapPicker(), toolbox.element, labeled("Hover", hover.element)),
    element("div", { class: "caption" }, headline, pictureKey(TERMS, "algorithms")),
    element("div", { class: "panes" }, ...panes.map((pane) => pane.element)),
    transport.element,
  ];
}
