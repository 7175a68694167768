import { element } from "./element.js";

/** A whole number with its thousands marked. */
export function count(value: number): string {
  return Math.round(value).toLocaleString("en-US");
}

/** Milliseconds, in the unit that suits them. */
export function duration(milliseconds: number): string {
  if (milliseconds >= 999.5) return `${(milliseconds / 1000).toFixed(1)} s`;
  const [value, unit] = milliseconds < 0.9995 ? [milliseconds * 1000, "µs"] : [milliseconds, "ms"];
  return `${value.toFixed(value < 9.95 ? 1 : 0)} ${unit}`;
}

export function ratio(value: number): string {
  return `${value < 9.95 ? value.toFixed(1) : count(value)}×`;
}

/** A row of named figures. `show` fills them in; those left out read as a dash. */
export function figures<Name extends string>(
  labels: Readonly<Record<Name, string>>,
): { element: HTMLElement; show(values: Partial<Record<Name, string>>): void } {
  const cells = (Object.keys(labels) as Name[]).map((name) => ({
    name,
    cell: element("dd", { "data-figure": name }, "–"),
  }));
  const items = cells.map(({ name, cell }) => element("div", {}, element("dt", {}, labels[name]), cell));
  return {
    element: element("dl", { class: "figures" }, ...items),
    show: (values) => cells.forEach(({ name, cell }) => (cell.textContent = values[name] ?? "–")),
  };
}
