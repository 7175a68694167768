import { button } from "./controls.js";
import { element } from "./element.js";
import type { IconName } from "./icons.js";

/** A button that opens a panel. Escape, a click outside it, or a link in it closes the panel. */
export function menu(icon: IconName, label: string, ...content: Node[]): HTMLElement {
  const panel = element("div", { class: "panel", popover: "", role: "group", "aria-label": label }, ...content);
  const opener = button(icon, label, () =>
    panel.style.setProperty("--top", `${opener.getBoundingClientRect().bottom}px`),
  );
  opener.popoverTargetElement = panel;
  panel.addEventListener("click", ({ target }) => (target as Element).closest("a") && panel.hidePopover());
  return element("span", { class: "menu" }, opener, panel);
}
