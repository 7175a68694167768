// Keeps the address bar and the state alike. Each map gets an entry in the browser's history.
import { messageOf, type Notice } from "../page/notice.js";
import { readLink, writeLink, type SharedState } from "./link.js";
import type { State } from "./state.js";
import type { Store } from "./store.js";

/** Browsers limit how often a page may change its address. */
const PAUSE_MILLISECONDS = 400;

/** The events that end an action. The address is written at once after them, since a reload may come next. */
const ENDINGS = ["pointerup", "keyup", "click", "change"];

/** The state that the address asks for. A bad link gets a message, and the default state. */
export function stateFromAddress(notice: Notice): SharedState {
  try {
    return readLink(location.hash.slice(1));
  } catch (error) {
    notice.fault(`This link cannot be opened: ${messageOf(error)}`);
    return readLink("");
  }
}

export class Address {
  /** The state, and the address that stands for it or soon will. */
  private state: State;
  private hash = location.hash;
  private timer: number | undefined;
  /** What earlier entries of the history had that their links cannot hold: a file, or a map that is too large. */
  private readonly leftBehind = new Map<string, Pick<State, "level" | "source">>();

  constructor(
    private readonly store: Store,
    private readonly notice: Notice,
  ) {
    this.state = store.state;
    store.watchAll(() => this.follow());
    for (const type of ENDINGS) addEventListener(type, () => this.timer !== undefined && this.write());
    addEventListener("hashchange", () => this.arrive());
  }

  /** Returns false if the map was too large to go in. */
  write(): boolean {
    clearTimeout(this.timer);
    this.timer = undefined;
    const { text, isWhole } = writeLink(this.state);
    // The visitor may have just gone to another link, whose event is still on its way.
    if (location.hash === this.hash && this.hash !== `#${text}`)
      history.replaceState(null, "", (this.hash = `#${text}`));
    return isWhole;
  }

  private follow(): void {
    const { state } = this.store;
    if (state.level.recipe !== this.state.level.recipe) {
      this.leave();
      history.pushState(null, "", (this.hash = `#${writeLink(state).text}`));
    }
    this.state = state;
    this.timer ??= window.setTimeout(() => this.write(), PAUSE_MILLISECONDS);
  }

  private leave(): void {
    const { level, source } = this.state;
    if (!this.write() || source) this.leftBehind.set(this.hash, { level, source });
  }

  private arrive(): void {
    this.leave();
    this.hash = location.hash;
    this.notice.clear();
    const kept = this.leftBehind.get(this.hash);
    this.leftBehind.delete(this.hash);
    const linked = kept ? readLink(this.hash.slice(1), kept.level) : stateFromAddress(this.notice);
    this.state = { ...this.store.state, ...linked, source: kept?.source };
    this.store.edit(this.state);
  }
}
