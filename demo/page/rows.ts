// The two rows above every view's picture.
import { element } from "./element.js";

/** A list among the controls stays together. */
export function toolbar(...controls: (HTMLElement | HTMLElement[])[]): HTMLElement {
  const grouped = controls.map((each) => (Array.isArray(each) ? element("div", { class: "group" }, ...each) : each));
  return element("div", { class: "toolbar" }, ...grouped);
}

export function caption(headline: HTMLElement, key: HTMLElement): HTMLElement {
  return element("div", { class: "caption" }, headline, key);
}

/** A headline that never changes, with its middle part stressed. */
export function slogan(before: string, stressed: string, after: string): HTMLElement {
  return element("p", { class: "headline" }, before, element("strong", {}, stressed), after);
}
