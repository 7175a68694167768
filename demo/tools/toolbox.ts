import type { Point } from "gridleap";
import { iconButton, segments } from "../page/controls.js";
import { element } from "../page/element.js";
import type { Drag } from "../stage/gestures.js";
import type { Store } from "../state/store.js";
import { TOOLS, type Tool, type ToolName } from "./tools.js";

/** A view's tools, with undo and redo. */
export class Toolbox {
  readonly element: HTMLElement;
  inHand: ToolName;

  /** The first of `names` draws nothing. A touch screen starts with it, so that a swipe scrolls the page. */
  constructor(
    private readonly store: Store,
    names: readonly ToolName[],
    forMouse: ToolName,
    signal: AbortSignal,
  ) {
    this.inHand = matchMedia("(pointer: coarse)").matches ? names[0] : forMouse;
    const choices = Object.fromEntries(names.map((name) => [name, TOOLS[name]]));
    const picker = segments("Tool", choices, (name) => (this.inHand = name as ToolName));
    picker.show(this.inHand);
    const [undo, redo] = [
      iconButton("undo", "Undo", () => store.travel("undo")),
      iconButton("redo", "Redo", () => store.travel("redo")),
    ];
    store.watchAll(() => ([undo.disabled, redo.disabled] = [!store.can("undo"), !store.can("redo")]), signal);
    this.element = element("div", { class: "group tools" }, picker.element, undo, redo);
  }

  /** Whether the tool in hand changes the map. */
  get draws(): boolean {
    return "use" in TOOLS[this.inHand];
  }

  /** A brush is about as wide as the pointer's reach. */
  press(cell: Point, reach: number): Drag | undefined {
    const tool: Tool = TOOLS[this.inHand];
    return tool.use?.(this.store, cell, Math.max(Math.round(0.6 * reach), 1));
  }
}

/** Ctrl+Z undoes, and Ctrl+Shift+Z or Ctrl+Y redoes, except in a field that has an undo of its own. */
export function listenForUndo(store: Store): void {
  addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    const isTyping = (event.target as Element).matches("input:read-write");
    if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || isTyping) return;
    event.preventDefault();
    store.travel(key === "y" || event.shiftKey ? "redo" : "undo");
  });
}
