import { explain, type Backend, type Instance, type Kernel, type MapFunctions } from "./instance.js";
import { Layout, bitOfCell, hasBit, type Shape, type Wrap } from "./geometry.js";
import { KernelView, type Movement } from "./kernel-view.js";
import { EDIT_SIZE, In, Layer, type Edit, type MapHandle } from "./names.js";
import { listOf } from "./records.js";
import { Resource } from "./resource.js";

/** What a map is made with, and keeps. */
export interface MapOutline {
  readonly width: number;
  readonly height: number;
  readonly shape: Shape;
  readonly wrap: Wrap;
}

/** Edits end to end, four numbers each: an `Edit`, two points and a value. */
export type Edits = ArrayLike<number>;

/** Makes a list of edits, in order. */
export function replay(
  edits: Edits,
  target: { edit(edit: Edit, first: number, second: number, value: number): unknown },
): void {
  for (let at = 0; at < edits.length; at += EDIT_SIZE)
    target.edit(edits[at], edits[at + 1], edits[at + 2], edits[at + 3]);
}

/** All that a map holds, in the kernel's layout, as it goes to another instance or thread. */
export interface MapData extends MapOutline {
  readonly free: Int32Array;
  /** By `Layer`. */
  readonly directories: readonly Int32Array[];
  readonly costs: Float64Array;
  readonly kinds: Int16Array;
  readonly bars: Uint8Array;
  readonly barCount: number;
  readonly links: Edits;
}

const NO_BITS = new Int32Array(0);
const LAYERS = [Layer.Costs, Layer.Kinds, Layer.Bars];

// Views that no finder has asked for in a while are let go, past this many or this much memory.
const MOST_VIEWS = 64;
const FEW_VIEWS = 8;
const MOST_VIEW_BYTES = 2 ** 30;

/** A map in the kernel, and its views. */
export class KernelMap<Functions extends MapFunctions = Kernel> extends Resource<MapHandle, Functions> {
  /** Raised when all views have had to be given up. */
  generation = 0;
  private ownLayout: Layout | undefined;
  private bits: Int32Array = NO_BITS;
  private views: KernelView<Functions>[] = [];

  private constructor(
    instance: Instance<Functions>,
    readonly outline: MapOutline,
    isOpen: boolean,
  ) {
    const { width, height, shape, wrap } = outline;
    super(instance, instance.kernel.newMap(width, height, shape, wrap, isOpen), { measure: instance.kernel.mapBytes });
  }

  /** With no `fill`, all cells are free. Else all are blocked until it has run. */
  static make<Functions extends MapFunctions>(
    backend: Backend<Functions>,
    outline: MapOutline,
    fill?: (map: KernelMap<Functions>) => void,
  ): KernelMap<Functions> {
    const { width, height } = outline;
    const instance = backend(width * height);
    let map: KernelMap<Functions> | undefined;
    try {
      map = new KernelMap(instance, outline, fill === undefined);
      fill?.(map);
      map.settle();
      return map;
    } catch (error) {
      map?.release();
      throw explain(instance, error, `hold a ${width} × ${height} grid`);
    }
  }

  static fromData<Functions extends MapFunctions>(backend: Backend<Functions>, data: MapData): KernelMap<Functions> {
    const { width, height, shape, wrap, costs, kinds, bars } = data;
    return KernelMap.make(backend, { width, height, shape, wrap }, (map) => {
      const { instance, handle } = map;
      const { kernel } = instance;
      kernel.reservePages(handle, costs.length, kinds.length, bars.length, data.barCount);
      map.freeBits().set(data.free);
      for (const layer of LAYERS) instance.ints(kernel.pageDirectory(handle, layer)).set(data.directories[layer]);
      instance.doubles(kernel.costValues(handle)).set(costs);
      instance.shorts(kernel.kindValues(handle)).set(kinds);
      instance.bytes(kernel.barValues(handle)).set(bars);
      replay(data.links, map);
    });
  }

  /** Which of its cells are neighbors. */
  get layout(): Layout {
    const { outline } = this;
    return (this.ownLayout ??= new Layout(outline.width, outline.height, outline.shape, outline.wrap));
  }

  /** A copy that owns its arrays. */
  toData(): MapData {
    const { instance, handle } = this;
    const { kernel } = instance;
    const [costs, kinds, bars] = LAYERS.map((layer) => kernel.pagesLength(handle, layer));
    const directoryOf = (layer: Layer): Int32Array =>
      instance
        .ints(kernel.pageDirectory(handle, layer))
        .slice(0, kernel.pagesLength(handle, layer) > 0 ? undefined : 0);
    return {
      ...this.outline,
      free: this.freeBits().slice(),
      directories: LAYERS.map(directoryOf),
      costs: instance.doubles(kernel.costValues(handle)).slice(0, costs),
      kinds: instance.shorts(kernel.kindValues(handle)).slice(0, kinds),
      bars: instance.bytes(kernel.barValues(handle)).slice(0, bars),
      barCount: kernel.barCount(handle),
      links: this.links(),
    };
  }

  /** Good only until the next call that allocates. */
  freeBits(): Int32Array {
    // The window is empty once the kernel's memory has grown.
    if (this.bits.length === 0) this.bits = this.instance.ints(this.instance.kernel.freeBits(this.handle));
    return this.bits;
  }

  /** Where a cell is in `freeBits`. */
  bitAt(x: number, y: number): number {
    return bitOfCell(this.outline.width, x, y);
  }

  isFree(x: number, y: number): boolean {
    return hasBit(this.freeBits(), this.bitAt(x, y));
  }

  /** The edit that makes each link. */
  links(): Edits {
    return listOf(this.instance.doubles(this.instance.kernel.listLinks(this.handle))).slice();
  }

  /** What an edit would replace. */
  valueAt(edit: Edit, first: number, second = first): number {
    return this.instance.kernel.mapValue(this.handle, edit, first, second);
  }

  /** For a new map. */
  loadRow(layer: Layer, y: number, values: ArrayLike<number>): void {
    this.writeList(values);
    this.instance.kernel.loadRow(this.handle, layer, y);
  }

  /** Returns whether anything changed. */
  edit(edit: Edit, first: number, second: number, value: number): boolean {
    return Boolean(this.instance.kernel.editMap(this.handle, edit, first, second, value));
  }

  /** Returns the edits that undo these, to be made from the last to the first. */
  editWithUndo(edits: Edits): Float64Array {
    this.writeList(edits);
    return listOf(this.instance.doubles(this.instance.kernel.editMapWithUndo(this.handle))).slice();
  }

  /** The view of one kind of unit, which all finders that move alike share. */
  view(movement: Movement): KernelView<Functions> {
    let view = this.views.find((each) => each.movement.key === movement.key);
    if (view !== undefined) return view;
    while (this.views.length >= (this.bytes > MOST_VIEW_BYTES ? FEW_VIEWS : MOST_VIEWS)) {
      this.dropView(this.views.reduce((a, b) => (a.lastUse < b.lastUse ? a : b)));
    }
    this.views.push((view = new KernelView(this, movement)));
    return view;
  }

  /** The error to pass on for one from work on a view. Running out of memory may have left that half changed. */
  abandon(error: unknown, task: string): unknown {
    if (!this.instance.isOutOfMemory(error)) return error;
    this.views.forEach((view) => this.dropView(view));
    this.generation++;
    return explain(this.instance, error, task);
  }

  private dropView(view: KernelView<Functions>): void {
    this.instance.kernel.dropView(this.handle, view.handle);
    this.views = this.views.filter((each) => each !== view);
    view.isKept = false;
  }

  private writeList(values: ArrayLike<number>): void {
    const record = this.instance.request(values.length);
    record[In.Count] = values.length;
    for (let i = 0; i < values.length; i++) record[In.Lists + i] = values[i];
  }
}
