import { checkWholeNumber } from "../base/options.js";
import { unpackPoint } from "../grid/packed.js";
import type { Revision } from "../grid/revision.js";
import type { KernelView } from "../kernel/kernel-view.js";
import { ANY_EFFORT, NODE_FIELDS, Out } from "../kernel/names.js";
import { listOf, type Question } from "../kernel/records.js";
import type { HeldIndex } from "../indexes/held-index.js";
import type { Path } from "./path.js";
import type { Search, SearchNode } from "./search.js";
import type { Settings } from "../settings/settings.js";
import { Workspace, borrowWorkspace, isSearching, pathOf, returnWorkspace } from "./workspace.js";

/** On a copy of its map a search starts over, and with no index, so it puts up with more than a clone does. */
const COPIES_BEFORE_MOVING = 64;

/**
 * A search with nodes of its own, on the grid as it was when it began. It takes no memory before its first use. If its
 * nodes are let go, or its map is left to a copy, it starts over and catches up, since it always takes the same course.
 */
export class SteppedSearch implements Search {
  path: Path | undefined = undefined;

  private workspace: Workspace | undefined;
  private view: KernelView | undefined;
  expanded = 0;
  private isDisposed = false;

  /** Takes over the caller's hold on the revision. A search that `isOwned` is sure to be disposed of. */
  constructor(
    private readonly revision: Revision,
    private index: HeldIndex | undefined,
    private readonly settings: Settings,
    private readonly question: Question,
    private readonly isOwned: boolean,
  ) {
    index?.retain();
  }

  step(expansions = 1): boolean {
    checkWholeNumber(expansions, 0, Infinity, "expansions");
    const end = this.expanded + expansions;
    while (this.path === undefined) {
      this.work(Math.min(end - this.expanded, ANY_EFFORT), ANY_EFFORT);
      if (this.expanded >= end) break;
    }
    return this.path !== undefined;
  }

  open(): SearchNode[] {
    return this.nodes(false);
  }

  closed(): SearchNode[] {
    return this.nodes(true);
  }

  dispose(): void {
    if (this.isDisposed) return;
    this.isDisposed = true;
    this.revision.release();
    this.index?.release();
    if (this.isOwned && this.path !== undefined) returnWorkspace(this.workspace!);
    else this.workspace?.release();
    this.index = this.workspace = undefined;
  }

  /** Goes on for up to this many expansions, and about this much work of every kind. */
  work(expansions: number, effort: number): void {
    this.use((workspace, view, isNew) => {
      const result = isNew
        ? workspace.begin(view, this.index, this.settings, this.question, this.expanded + expansions, effort)
        : workspace.advance(expansions, effort);
      this.expanded = result[Out.Expanded];
      if (!isSearching(result)) this.path ??= pathOf(result, view, this.index, this.question);
    });
  }

  private nodes(closed: boolean): SearchNode[] {
    this.work(0, ANY_EFFORT);
    return this.use(({ instance, handle }) => {
      const values = listOf(instance.doubles(instance.kernel.listQueryNodes(handle, closed)));
      return Array.from({ length: values.length / NODE_FIELDS }, (_, node) => {
        const at = node * NODE_FIELDS;
        const { x, y } = unpackPoint(values[at]);
        const parent = values[at + 3];
        return { x, y, g: values[at + 1], h: values[at + 2], parent: parent < 0 ? undefined : unpackPoint(parent) };
      });
    });
  }

  private use<Result>(task: (workspace: Workspace, view: KernelView, isNew: boolean) => Result): Result {
    if (this.isDisposed) throw new Error("the search was used after dispose(). Begin a new one.");
    if (this.revision.isAside) this.revision.moveIfCrowded(COPIES_BEFORE_MOVING);
    const { map } = this.revision;
    try {
      const isNew = !(this.view?.isOf(map) && this.workspace!.use());
      if (isNew) {
        if (this.index?.view.isOf(map) === false) this.index = void this.index.release();
        this.workspace?.release();
        this.workspace = undefined;
        this.view = this.index?.view ?? map.view(this.settings.movement);
        this.workspace = this.isOwned ? borrowWorkspace(this.view) : new Workspace(this.view, true);
      }
      const result = task(this.workspace!, this.view!, isNew);
      this.workspace!.settle(map);
      return result;
    } catch (error) {
      this.dispose();
      throw map.abandon(error, "finish this search");
    }
  }
}
