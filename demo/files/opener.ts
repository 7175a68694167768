import { button } from "../page/controls.js";
import { element } from "../page/element.js";
import type { Notice } from "../page/notice.js";
import { connect } from "../page/remote.js";
import { onLevel } from "../state/state.js";
import type { Store } from "../state/store.js";
import { findMap, type Format } from "./formats.js";
import { OptionsForm } from "./options-form.js";
import type { Reader, ReadOptions } from "./reader.worker.js";

/** Opens files that are chosen, or dropped anywhere on the page. A bad one leaves the map as it was. */
export class FileOpener {
  private readonly options = new OptionsForm();
  private reading = new AbortController();
  readonly form = this.options.element;

  constructor(
    private readonly store: Store,
    private readonly notice: Notice,
  ) {
    store.watch(["level"], ({ level }) => level.name === undefined && (this.form.hidden = true));
    const { classList } = document.body;
    addEventListener("dragover", (event) => {
      event.preventDefault();
      classList.toggle("dropping", event.dataTransfer?.types.includes("Files"));
    });
    addEventListener("dragleave", () => classList.remove("dropping"));
    addEventListener("drop", (event) => {
      event.preventDefault();
      classList.remove("dropping");
      this.open([...(event.dataTransfer?.files ?? [])]);
    });
  }

  button(): HTMLElement {
    const input = element("input", { type: "file", multiple: "", hidden: "" });
    input.addEventListener("change", () => {
      this.open([...input.files!]);
      input.value = "";
    });
    return element(
      "span",
      { class: "open" },
      button("open", "Open file", () => input.click()),
      input,
    );
  }

  private open(files: readonly File[]): void {
    if (files.length === 0) return;
    findMap(files).then(
      ({ file, format }) => {
        const load = (options: ReadOptions): void => void this.load(file, format, files, options);
        this.options.ask(file.name, format, load);
        load({});
      },
      (error) => this.notice.fault(error),
    );
  }

  private async load(file: File, format: Format, files: readonly File[], options: ReadOptions): Promise<void> {
    const { store, notice } = this;
    this.reading.abort();
    const reading = (this.reading = new AbortController());
    const reader = connect<Reader>(
      new Worker(new URL("./reader.worker.ts", import.meta.url), { type: "module" }),
      reading.signal,
    );
    notice.tell(`Reading ${file.name}…`);
    try {
      if (format === "voxel") {
        await reader.checkVoxels(file);
        store.update({ voxelFile: file, view: "flight" });
      } else {
        const { level, ...marked } = await reader.readLevel(file, format, files, options);
        store.update({ ...onLevel(level, marked), ...(store.state.view === "flight" && { view: "compare" }) });
      }
      notice.clear();
    } catch (error) {
      notice.fault(error);
    } finally {
      reading.abort();
    }
  }
}
