import type { Instance } from "../kernel/instance.js";
import type { KernelView } from "../kernel/kernel-view.js";
import { ANY_EFFORT, Out, Status, type WorkspaceHandle } from "../kernel/names.js";
import { writeQuestion, writeStrategy, type Question } from "../kernel/records.js";
import { Resource } from "../kernel/resource.js";
import type { HeldIndex } from "../indexes/held-index.js";
import { makePath, readPathData, type Path } from "./path.js";
import type { Settings } from "../settings/settings.js";

/** The nodes of a flood on a large map are not worth keeping for the next query. */
const MOST_KEPT_BYTES = 64 * 2 ** 20;

/** A query in the kernel, with the memory of its search. It can be used again and again. */
export class Workspace extends Resource<WorkspaceHandle> {
  constructor({ map: { instance }, handle }: KernelView, isCache: boolean) {
    super(instance, instance.kernel.newWorkspace(handle), { measure: instance.kernel.workspaceBytes, isCache });
  }

  /** This and `advance` give the result record, which is good only until the next call into the kernel. */
  begin(
    view: KernelView,
    index: HeldIndex | undefined,
    settings: Settings,
    question: Question,
    expansions: number,
    effort: number,
  ): Float64Array {
    const { instance } = this;
    writeStrategy(writeQuestion(instance, question), settings);
    const indexHandle = index === undefined ? null : index.handle;
    return instance.doubles(instance.kernel.beginQuery(this.handle, view.handle, indexHandle, expansions, effort));
  }

  advance(expansions: number, effort: number): Float64Array {
    return this.instance.doubles(this.instance.kernel.advanceQuery(this.handle, expansions, effort));
  }

  /** Answers a question in one go. */
  answer(view: KernelView, index: HeldIndex | undefined, settings: Settings, question: Question): Float64Array {
    let result = this.begin(view, index, settings, question, ANY_EFFORT, ANY_EFFORT);
    while (isSearching(result)) result = this.advance(ANY_EFFORT, ANY_EFFORT);
    return result;
  }
}

export function isSearching(result: Float64Array): boolean {
  return result[Out.Status] === Number(Status.Searching);
}

/** The path in the result record of a query that is done. */
export function pathOf(result: Float64Array, view: KernelView, index: HeldIndex | undefined, question: Question): Path {
  return makePath(
    readPathData(result, 0, question.conditions.smooth, index?.algorithm),
    view.map.outline.shape,
    view.movement.rule,
  );
}

/** The workspace that all finders of an instance share, so that a finder holds no nodes of its own. */
const shared = new WeakMap<Instance, Workspace>();

/** Lends the shared workspace for one call. */
export function withWorkspace<Result>(view: KernelView, use: (workspace: Workspace) => Result): Result {
  const { map } = view;
  let workspace = shared.get(map.instance);
  try {
    if (workspace === undefined) shared.set(map.instance, (workspace = new Workspace(view, false)));
    const result = use(workspace);
    workspace.settle(map);
    if (isTooLarge(workspace)) discard(workspace);
    return result;
  } catch (error) {
    if (workspace !== undefined) discard(workspace);
    throw map.abandon(error, "finish this search");
  }
}

/** Takes the shared workspace, for a search in slices. Most end in one slice, and return it for the next. */
export function borrowWorkspace(view: KernelView): Workspace {
  const workspace = shared.get(view.map.instance) ?? new Workspace(view, false);
  shared.delete(view.map.instance);
  return workspace;
}

/** For a borrowed workspace whose query is done. */
export function returnWorkspace(workspace: Workspace): void {
  if (shared.has(workspace.instance) || isTooLarge(workspace)) workspace.release();
  else shared.set(workspace.instance, workspace);
}

function isTooLarge(workspace: Workspace): boolean {
  // Plain JavaScript does not say when it allocates.
  if (workspace.instance.name === "ts") workspace.weigh();
  return workspace.bytes > MOST_KEPT_BYTES;
}

function discard(workspace: Workspace): void {
  shared.delete(workspace.instance);
  workspace.release();
}
