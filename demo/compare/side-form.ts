import { algorithms, type Algorithm } from "gridleap";
import { button, labeled, select } from "../page/controls.js";
import { element } from "../page/element.js";
import {
  FIELDS,
  OPTION_NAMES,
  setOptions,
  takes,
  withAlgorithm,
  withOption,
  type OptionName,
  type Side,
} from "../state/side.js";
import type { Store } from "../state/store.js";

export type SideName = "left" | "right";

export function titleOf(algorithm: Algorithm): string {
  return algorithm === "auto" ? "Auto" : algorithms[algorithm].title;
}

/** A side's heading, which picks its algorithm, and the form of options that unfolds from it. */
export function sideForm(
  store: Store,
  name: SideName,
  signal: AbortSignal,
): { heading: HTMLElement; form: HTMLElement } {
  const change = (side: Side): void => store.update({ [name]: side, step: Infinity });
  const picker = select<Algorithm>("Algorithm", [], (algorithm) => change(withAlgorithm(store.state[name], algorithm)));
  for (const [label, prepares] of [
    ["Online", false],
    ["With an index", true],
  ] as const) {
    const names = (Object.keys(algorithms) as Algorithm[]).filter((each) => algorithms[each].prepares === prepares);
    picker.append(element("optgroup", { label }, ...names.map((each) => new Option(titleOf(each), each))));
  }

  const rows = OPTION_NAMES.map((option) => {
    const control = controlFor(option, (text) => change(withOption(store.state[name], option, text)));
    return { option, control, row: labeled(FIELDS[option].label, control) };
  });
  const form = element(
    "div",
    { class: "options", role: "group", "aria-label": "Options", hidden: "" },
    ...rows.map(({ row }) => row),
  );
  const unfold = (isOpen: boolean): void => {
    form.hidden = !isOpen;
    toggle.ariaExpanded = String(isOpen);
  };
  const toggle = button("options", "Options", () => unfold(form.hidden === true));
  unfold(false);
  form.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    unfold(false);
    toggle.focus();
  });

  const summary = element("span", { class: "summary" });
  store.watch(
    [name],
    ({ [name]: side }) => {
      picker.value = side.algorithm;
      summary.textContent = setOptions(side)
        .map((option) => `${option}: ${side[option]}`)
        .join(", ");
      for (const { option, control, row } of rows) {
        row.hidden = !takes(side.algorithm, option);
        if (control.type === "checkbox") control.checked = side[option] === true;
        else control.value = String(side[option] ?? "");
      }
    },
    signal,
  );
  return { heading: element("div", { class: "heading" }, picker, summary, toggle), form };
}

function controlFor(option: OptionName, onChange: (text: string) => void): HTMLInputElement | HTMLSelectElement {
  const { type, label, unset = "", step = 1 } = FIELDS[option];
  if (typeof type !== "string")
    return select(label, [["", unset], ...type.map((value) => [value, value] as const)], onChange);
  const input = element("input", type === "flag" ? { type: "checkbox" } : { type: "number", placeholder: unset, step });
  input.addEventListener("change", () => onChange(type === "number" ? input.value : input.checked ? "true" : ""));
  return input;
}
