import { iconButton, labeled, select } from "../page/controls.js";
import { element } from "../page/element.js";
import type { MapFile } from "./formats.js";
import type { MapSource, ReadOptions } from "./source.js";

interface FormEvents {
  onLoad(source: MapSource): void;
  onPick(map: MapFile, maps: readonly MapFile[]): void;
}

/** Asks what files cannot say for themselves: which of them to open, or which layer holds the walls. */
export class OptionsForm {
  readonly element = element("form", { class: "file-options", "aria-label": "File options", hidden: "" });

  constructor(private readonly events: FormEvents) {}

  /** Hides itself where there is nothing to ask. */
  show(source: MapSource | undefined): void {
    const form = this.element;
    const fields = source ? fieldsOf(source) : [];
    form.hidden = source === undefined || (fields.length === 0 && source.maps.length === 1);
    if (source === undefined) return;
    form.replaceChildren(
      this.title(source),
      ...fields,
      ...(fields.length > 0 ? [element("button", { class: "primary" }, "Load")] : []),
      iconButton("close", "Close file options", () => (form.hidden = true)),
    );
    form.onsubmit = (event) => {
      event.preventDefault();
      this.events.onLoad({ ...source, options: optionsIn(new FormData(form)) });
    };
  }

  private title({ map, maps }: MapSource): HTMLElement {
    if (maps.length === 1) return element("strong", {}, map.file.name);
    const choices = maps.map(({ path }, place) => [String(place), path] as const);
    const list = select("File", choices, (place) => this.events.onPick(maps[Number(place)], maps));
    list.selectedIndex = maps.indexOf(map);
    return list;
  }
}

function fieldsOf({ map, layers, options }: MapSource): HTMLElement[] {
  const field = (label: string, name: "property" | "costProperty" | "robotRadius", attributes = {}): HTMLElement =>
    labeled(label, element("input", { name, value: options[name] ?? "", ...attributes }));
  if (map.format === "tiled") {
    const boxes = layers.map((value) => {
      const box = element("input", { type: "checkbox", name: "layer", value });
      box.checked = [options.layer].flat().includes(value);
      return element("label", {}, box, value);
    });
    return [
      labeled("Wall layers", element("div", { class: "layers", role: "group", "aria-label": "Wall layers" }, ...boxes)),
      field("Wall property", "property"),
      field("Cost property", "costProperty"),
    ];
  }
  if (map.format !== "ros") return [];
  const unknown = element("select", { name: "unknown" }, new Option("blocked"), new Option("free"));
  unknown.value = options.unknown ?? "blocked";
  return [
    field("Robot radius in metres", "robotRadius", { type: "number", min: 0, step: "any", placeholder: 0 }),
    labeled("Unknown cells", unknown),
  ];
}

/** Each field has the name of its option. An empty one is left out. */
function optionsIn(data: FormData): ReadOptions {
  const options = [...new Set(data.keys())].map((name) => {
    const text = String(data.get(name)).trim();
    return [name, name === "layer" ? data.getAll(name) : name === "robotRadius" && text ? Number(text) : text];
  });
  return Object.fromEntries(options.filter(([, value]) => value !== "")) as ReadOptions;
}
