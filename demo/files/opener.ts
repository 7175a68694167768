import { isSameSize } from "../maps/level.js";
import { button } from "../page/controls.js";
import { element } from "../page/element.js";
import type { Notice } from "../page/notice.js";
import { connect, type Remote } from "../page/remote.js";
import { linkedFile } from "../state/link.js";
import { onLevel } from "../state/state.js";
import type { Store } from "../state/store.js";
import { listenForDrops } from "./drop.js";
import type { MapFile, PickedFile } from "./formats.js";
import { layerNames } from "./layers.js";
import { OptionsForm } from "./options-form.js";
import type { Reader } from "./reader.worker.js";
import { keepSource, keptSource, type MapSource } from "./source.js";

/** Opens files that are chosen, or dropped anywhere on the page. A bad one leaves the map as it was. */
export class FileOpener {
  private readonly options = new OptionsForm({
    onLoad: (source) => void this.load(source),
    onPick: (map, maps) => void this.begin(map, maps),
  });
  /** Every file that has been picked, the latest first. A map and its tilesets may come one at a time. */
  private shelf: readonly PickedFile[] = [];
  /** The map that could not be read, and may yet get the file that it lacks. */
  private unfinished: MapSource | undefined;
  private reading = new AbortController();
  readonly form = this.options.element;

  constructor(
    private readonly store: Store,
    private readonly notice: Notice,
  ) {
    store.watch(["source"], ({ source }) => {
      this.options.show(source);
      if (source) void keepSource(source);
    });
    listenForDrops((files) => void this.open(files));
    void this.resume();
  }

  button(): HTMLElement {
    const input = element("input", { type: "file", multiple: "", hidden: "" });
    input.addEventListener("change", () => {
      void this.open(Array.from(input.files!, (file) => ({ path: file.name, file })));
      input.value = "";
    });
    return element(
      "span",
      { class: "open" },
      button("open", "Open file", () => input.click()),
      input,
    );
  }

  /** After a reload, finds the files of the map in the address. One that was too large for that is read again. */
  private async resume(): Promise<void> {
    const { level } = this.store.state;
    const name = linkedFile(location.hash.slice(1));
    const source = name === undefined ? undefined : await keptSource();
    if (source === undefined || source.map.file.name !== name || level !== this.store.state.level) return;
    if (level.name === name) this.store.update({ source });
    else await this.load(source);
  }

  private async open(files: readonly PickedFile[]): Promise<void> {
    if (files.length === 0) return;
    this.shelf = [...files, ...this.shelf];
    const what = files.length === 1 ? files[0].file.name : `${files.length} files`;
    const maps = await this.withReader(what, (reader) => reader.findMaps(files));
    if (maps === undefined) return;
    if (maps.length > 0) return this.begin(maps[0], maps);
    if (this.unfinished) return this.load(this.unfinished);
    this.notice.fault(`There is no map in ${what}. Tilesets and images are kept: now open the map that names them.`);
  }

  private async begin(map: MapFile, maps: readonly MapFile[]): Promise<void> {
    const layers = map.format === "tiled" ? layerNames(await map.file.text()) : [];
    const source = { map, maps, layers, companions: [], options: {} };
    if (layers.length < 2) return this.load(source);
    this.unfinished = undefined;
    this.options.show(source);
    this.notice.tell(`Tick the layers of ${map.file.name} that hold its walls, then press Load.`);
  }

  private async load(source: MapSource): Promise<void> {
    const { store } = this;
    const { map, options } = source;
    const files = [...this.shelf, ...source.companions];
    this.unfinished = source;
    await this.withReader(map.file.name, async (reader) => {
      if (map.format === "voxel") {
        await reader.checkVoxels(map.file);
        store.update({ voxelFile: map.file, view: "flight" });
      } else {
        const { level, layout, companions, ...marked } = await reader.readLevel(map, files, options);
        const { state } = store;
        const isSameMap = state.source?.map === map && isSameSize(state.level, level);
        store.edit({
          ...(isSameMap ? { level } : { ...onLevel(level, marked), layout }),
          ...(state.view === "flight" && { view: "compare" }),
          source: { ...source, companions },
        });
      }
      this.unfinished = undefined;
    });
    // After a failure, the form stays with the open map, unless it offers a way to get this one read.
    if (this.unfinished === source && (source.layers.length > 0 || source.maps.length > 1)) this.options.show(source);
  }

  /** Reads in a worker, which the next reading ends. Gives undefined after a fault, which the page shows. */
  private async withReader<Result>(
    what: string,
    read: (reader: Remote<Reader>) => Promise<Result>,
  ): Promise<Result | undefined> {
    this.reading.abort();
    const reading = (this.reading = new AbortController());
    const worker = new Worker(new URL("./reader.worker.ts", import.meta.url), { type: "module" });
    this.notice.tell(`Reading ${what}…`);
    try {
      const result = await read(connect<Reader>(worker, reading.signal));
      this.notice.clear();
      return result;
    } catch (error) {
      this.notice.fault(error);
      return undefined;
    } finally {
      reading.abort();
    }
  }
}
