import { iconButton, labeled } from "../page/controls.js";
import { element } from "../page/element.js";
import type { Format } from "./formats.js";
import type { ReadOptions } from "./reader.worker.js";

/** Asks what a Tiled or ROS file cannot say for itself, such as which layer holds the walls. */
export class OptionsForm {
  readonly element = element("form", { class: "file-options", "aria-label": "File options", hidden: "" });

  /** Hides itself for a format with no options. */
  ask(name: string, format: Format, onSubmit: (options: ReadOptions) => void): void {
    const fields = fieldsOf(format);
    const form = this.element;
    form.hidden = fields.length === 0;
    form.replaceChildren(
      element("strong", {}, name),
      ...fields,
      element("button", { class: "primary" }, "Load"),
      iconButton("close", "Close file options", () => (form.hidden = true)),
    );
    form.onsubmit = (event) => {
      event.preventDefault();
      const given = [...form.querySelectorAll<HTMLInputElement>("[name]")].filter(({ value }) => value.trim() !== "");
      onSubmit(
        Object.fromEntries(
          given.map(({ name, type, value }) => [name, type === "number" ? Number(value) : value.trim()]),
        ),
      );
    };
  }
}

function fieldsOf(format: Format): HTMLElement[] {
  if (format === "tiled") {
    return [
      labeled("Wall layer", element("input", { name: "layer" })),
      labeled("Wall property", element("input", { name: "property" })),
      labeled("Cost property", element("input", { name: "costProperty" })),
    ];
  }
  if (format !== "ros") return [];
  return [
    labeled(
      "Robot radius in metres",
      element("input", { name: "robotRadius", type: "number", min: 0, step: "any", placeholder: 0 }),
    ),
    labeled("Unknown cells", element("select", { name: "unknown" }, new Option("blocked"), new Option("free"))),
  ];
}
