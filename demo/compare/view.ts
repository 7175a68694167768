import { labeled, segments, type Segment } from "../page/controls.js";
import { element } from "../page/element.js";
import { pictureKey, TERRAIN_TERMS, type Terms } from "../page/key.js";
import { caption, toolbar } from "../page/rows.js";
import type { ViewContext } from "../page/view.js";
import type { HoverMode, Layout } from "../state/state.js";
import { Toolbox } from "../tools/toolbox.js";
import { Pane, type PaneEvents } from "./pane.js";
import { Transport } from "./transport.js";
import { verdict } from "./verdict.js";

const HOVER_CHOICES: Readonly<Record<HoverMode, Segment>> = {
  off: { label: "Off" },
  paths: { label: "Paths", hint: "Show the canonical ordering of paths from the cell under the pointer" },
  bounds: { label: "Bounds", hint: "Show the goal-bounding boxes of the cell under the pointer" },
};

const LAYOUT_CHOICES: Readonly<Record<Layout, Segment>> = {
  square: { label: "Squares", icon: "square" },
  "odd-r": { label: "Hexagons", icon: "hexagon" },
};

const TERMS: Terms = {
  closed: ["closed", "Expanded: the search has looked at its neighbors. The color is its cost from the start."],
  open: ["open", "Found, and waiting to be expanded. When none is left, there is no path."],
  jump: ["jump point", "A cell where a cheapest path may have to turn. The cells between two are skipped."],
  path: ["path", "The answer. Its cost is the length of each step times the cost of the cell entered."],
  ...TERRAIN_TERMS,
  water: ["water", "A hovercraft crosses it at half the cost, and a bird as usual. Choose the unit under Options."],
  forest: [
    "forest",
    "A walker pays double here. A rider, who pays half on open ground, cannot enter, nor can a hovercraft.",
  ],
};

/** Two algorithms side by side on one map. */
export function compareView({ store, signal, mapPicker }: ViewContext): HTMLElement[] {
  const toolbox = new Toolbox(
    store,
    ["pan", "wall", "erase", "mud", "road", "water", "forest", "portal", "goal", "avoid"],
    "wall",
    signal,
  );
  const transport = new Transport(store, signal);
  const headline = element("p", { class: "headline" });
  const events: PaneEvents = {
    onHover: (cell) => panes.forEach((pane) => pane.pointAt(cell)),
    onChange: () => {
      const [first, second] = panes.map(({ report, preparation }) => (preparation ? undefined : report?.outcome));
      const { left, right } = store.state;
      const sentence =
        first && second
          ? verdict(
              first,
              second,
              panes.map(({ timing }) => timing),
              left.unit === right.unit ? undefined : (right.unit ?? "walker"),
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
  const hoverRow = labeled("Hover", hover.element);
  const layouts = segments("Cells", LAYOUT_CHOICES, (layout) => store.edit({ layout, step: Infinity }));
  store.watch(
    ["hover", "layout"],
    (state) => {
      hover.show(state.hover);
      layouts.show(state.layout);
      // Canonical paths and goal bounds are ideas about squares.
      hoverRow.inert = state.layout !== "square";
    },
    signal,
  );
  layouts.element.classList.add("layouts");
  return [
    toolbar(mapPicker(), toolbox.element, [layouts.element, hoverRow]),
    caption(headline, pictureKey(TERMS, "algorithms")),
    element("div", { class: "panes" }, ...panes.map((pane) => pane.element)),
    transport.element,
  ];
}
