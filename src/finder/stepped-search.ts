import { explain } from "../kernel/instance.js";
import type { Terrain } from "../grid/terrain.js";
import { checkWholeNumber } from "../base/options.js";
import type { Index } from "./indexes/index-resource.js";
import type { Path } from "./path.js";
import { Query } from "./query.js";
import type { Request } from "./request.js";
import type { Search, SearchNode } from "./search.js";
import type { Settings } from "./settings.js";

/**
 * A search with nodes of its own. Until it is done it holds its terrain and index, so that edits go to copies.
 * It takes no other memory before its first use.
 */
export class SteppedSearch implements Search {
  path: Path | undefined = undefined;

  private query: Query | undefined;
  private isHolding = true;
  private isDisposed = false;

  constructor(
    private readonly terrain: Terrain,
    private readonly index: Index | undefined,
    private readonly settings: Settings,
    private readonly request: Request,
  ) {
    terrain.retain();
    index?.retain();
  }

  step(expansions = 1): boolean {
    checkWholeNumber(expansions, 0, Infinity, "expansions");
    if (this.path !== undefined) return true;
    this.path = this.use((query) => {
      let isDone = query.advance(expansions);
      while (!isDone && expansions === Infinity) isDone = query.advance(expansions);
      return isDone ? query.path(this.index, this.settings, this.request.terms) : undefined;
    });
    if (this.path !== undefined) this.letGo();
    return this.path !== undefined;
  }

  open(): SearchNode[] {
    return this.use((query) => query.nodes(false));
  }

  closed(): SearchNode[] {
    return this.use((query) => query.nodes(true));
  }

  dispose(): void {
    this.letGo();
    this.query?.release();
    this.query = undefined;
    this.isDisposed = true;
  }

  private use<Result>(work: (query: Query) => Result): Result {
    if (this.isDisposed) throw new Error("the search was used after dispose(). Begin a new one.");
    try {
      if (this.query === undefined) {
        this.query = new Query(this.terrain);
        this.query.begin(this.terrain, this.index, this.settings, this.request);
      }
      const result = work(this.query);
      this.query.settle(this.terrain);
      return result;
    } catch (error) {
      const { query } = this;
      this.query = undefined;
      this.dispose();
      throw query === undefined ? explain(this.terrain.instance, error, "start a search") : query.abandon(error);
    }
  }

  private letGo(): void {
    if (!this.isHolding) return;
    this.isHolding = false;
    this.terrain.release();
    this.index?.release();
  }
}
