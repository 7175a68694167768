import { GENERATORS, generate, SIZES, type MapKind } from "../maps/generate.js";
import type { Recipe } from "../maps/level.js";
import { hasOwnWork } from "../state/edits.js";
import { DEFAULT_RECIPE, onLevel } from "../state/state.js";
import type { Store } from "../state/store.js";
import { iconButton, select } from "./controls.js";
import { element } from "./element.js";
import type { Notice } from "./notice.js";

/** The controls that generate a map or open one. */
export function mapPicker(store: Store, notice: Notice, openButton: HTMLElement, signal: AbortSignal): HTMLElement {
  const make = (change: Partial<Recipe>): void => {
    const { level } = store.state;
    const { recipe, name } = level;
    store.edit(onLevel(generate({ ...(name === undefined ? recipe : DEFAULT_RECIPE), ...change })));
    if (hasOwnWork(level)) notice.tell(`This is a new map. Undo or Back returns to ${name ?? "your drawing"}.`);
  };
  const kinds = Object.entries(GENERATORS).map(([kind, { title }]) => [kind as MapKind, title] as const);
  const kind = select("Map", kinds, (kind) => make({ kind }));
  const sizes = SIZES.map(([width, height]) => [`${width}x${height}`, `${width} × ${height}`] as const);
  const size = select("Size", sizes, (text) => {
    const [width, height] = text.split("x").map(Number);
    make({ width, height });
  });
  const another = iconButton("shuffle", "Another map", () => make({ seed: Math.floor(Math.random() * 1e6) }));

  store.watch(
    ["level"],
    ({ level: { name, recipe } }) => {
      // A file has one size, and no others like it.
      size.disabled = another.disabled = name !== undefined;
      showChoice(kind, name === undefined ? recipe.kind : "", name ?? "");
      showChoice(size, `${recipe.width}x${recipe.height}`, `${recipe.width} × ${recipe.height}`);
    },
    signal,
  );
  return element("div", { class: "group map-picker" }, kind, size, another, openButton);
}

/** Selects a value. One that is not on offer, such as a file's name, is shown without joining the list. */
function showChoice(list: HTMLSelectElement, value: string, text: string): void {
  list.querySelector("[hidden]")?.remove();
  list.value = value;
  if (list.selectedIndex < 0) list.append(element("option", { value, hidden: "", selected: "" }, text));
  list.value = value;
}
