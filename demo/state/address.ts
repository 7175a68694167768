// Keeps the address bar and the state alike.
import { messageOf, type Notice } from "../page/notice.js";
import { readLink, writeLink, type SharedState } from "./link.js";
import type { State } from "./state.js";
import type { Store } from "./store.js";

/** Browsers limit how often a page may change its address. */
const SETTLE_MILLISECONDS = 300;

/** The state that the address asks for. A bad link gets a message, and the default state. */
export function stateFromAddress(notice: Notice): SharedState {
  try {
    return readLink(location.hash.slice(1));
  } catch (error) {
    notice.fault(`This link cannot be opened: ${messageOf(error)}`);
    return readLink("");
  }
}

/** Returns false if the map was too large to go in. */
export function writeAddress(state: State): boolean {
  const { text, isWhole } = writeLink(state);
  history.replaceState(null, "", `#${text}`);
  return isWhole;
}

export function followAddress(store: Store, notice: Notice): void {
  let timer = 0;
  const writeSoon = (): void => {
    clearTimeout(timer);
    const before = location.hash;
    // The visitor may have just gone to another link, whose event is still on its way.
    timer = window.setTimeout(() => location.hash === before && writeAddress(store.state), SETTLE_MILLISECONDS);
  };
  store.watch(Object.keys(store.state) as (keyof State)[], writeSoon);
  store.watchPaint(writeSoon);
  addEventListener("hashchange", () => {
    notice.clear();
    store.update(stateFromAddress(notice));
  });
}
