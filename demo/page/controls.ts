// Native controls, so that the keyboard and screen readers work as they do everywhere else.
import { element } from "./element.js";
import { icon, type IconName } from "./icons.js";

/** A button with an icon and a label. A narrow screen may hide the label. */
export function button(name: IconName, label: string, onPress: () => void, className = ""): HTMLButtonElement {
  const attributes = { type: "button", class: className, title: label, "aria-label": label };
  const made = element("button", attributes, icon(name), element("span", {}, label));
  made.addEventListener("click", onPress);
  return made;
}

export function iconButton(name: IconName, label: string, onPress: () => void): HTMLButtonElement {
  return button(name, label, onPress, "icon");
}

/** Changes what a button shows. It stays the same element, and so keeps the focus. */
export function relabel(target: HTMLButtonElement, name: IconName, label: string): void {
  if (target.title === label) return;
  target.title = target.ariaLabel = label;
  target.replaceChildren(icon(name), element("span", {}, label));
}

/** A drop-down list of `[value, text]` pairs. */
export function select<Value extends string>(
  label: string,
  choices: readonly (readonly [Value, string])[],
  onPick: (value: Value) => void,
): HTMLSelectElement {
  const made = element("select", { "aria-label": label }, ...choices.map(([value, text]) => new Option(text, value)));
  made.addEventListener("change", () => onPick(made.value as Value));
  return made;
}

export interface Segment {
  readonly label: string;
  readonly icon?: IconName;
  readonly hint?: string;
}

/** A row of radio buttons. `show` marks one of them. */
export function segments<Value extends string>(
  name: string,
  choices: Readonly<Record<Value, Segment>>,
  onPick: (value: Value) => void,
): { element: HTMLElement; show(value: Value): void } {
  const group = element("div", { class: "segments", role: "radiogroup", "aria-label": name });
  for (const [value, choice] of Object.entries<Segment>(choices)) {
    const input = element("input", { type: "radio", name, value, "aria-label": choice.label });
    input.addEventListener("change", () => onPick(value as Value));
    const face = [...(choice.icon ? [icon(choice.icon)] : []), element("span", {}, choice.label)];
    group.append(element("label", { title: choice.hint ?? choice.label }, input, ...face));
  }
  return {
    element: group,
    show: (value) => group.querySelectorAll("input").forEach((input) => (input.checked = input.value === value)),
  };
}

/** A control with its name in front. */
export function labeled(name: string, control: HTMLElement): HTMLElement {
  return element(
    control.role?.endsWith("group") ? "div" : "label",
    { class: "labeled" },
    element("span", {}, name),
    control,
  );
}
