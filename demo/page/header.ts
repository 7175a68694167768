import { writeAddress } from "../state/address.js";
import type { ViewName } from "../state/state.js";
import type { Store } from "../state/store.js";
import { button, iconButton, segments, select, type Segment } from "./controls.js";
import { element } from "./element.js";
import { EXAMPLES } from "./examples.js";
import type { Notice } from "./notice.js";

const TABS: Readonly<Record<ViewName, Segment>> = {
  compare: { label: "Compare" },
  race: { label: "Race" },
  crowd: { label: "Crowd" },
  flight: { label: "3D" },
};

/** The tabs, the examples, and the buttons for sharing and for the theme. */
export function headerControls(store: Store, notice: Notice): HTMLElement[] {
  const tabs = segments("View", TABS, (view) => store.update({ view }));
  store.watch(["view"], ({ view }) => tabs.show(view));

  const examples = select("Examples", [["", "Examples"], ...EXAMPLES], (link) => {
    location.hash = link;
    examples.value = "";
  });
  examples.options[0].hidden = true;

  const share = async (): Promise<void> => {
    const isWhole = writeAddress(store.state);
    if (!isWhole) return notice.fault("This map is too large for a link. Share its file instead.");
    await navigator.clipboard.writeText(location.href);
    notice.tell("Link copied. It holds the map and all settings.");
  };
  const shareButton = button("link", "Share", () => {
    share().catch(() => notice.tell("The link is in the address bar. Copy it from there."));
  });

  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  prefersDark.addEventListener("change", () => store.update({ isDark: prefersDark.matches }));
  store.update({ isDark: prefersDark.matches });
  store.watch(["isDark"], ({ isDark }) => (document.documentElement.style.colorScheme = isDark ? "dark" : "light"));
  const themeButton = iconButton("theme", "Light or dark", () => store.update({ isDark: !store.state.isDark }));

  return [element("nav", {}, tabs.element), element("div", { class: "group" }, examples, shareButton, themeButton)];
}
