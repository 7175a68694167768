// Calls between the page and its workers.
import { createBirpc, type BirpcReturn } from "birpc";

/** An object in another thread, whose methods give promises. */
export type Remote<Methods extends object> = BirpcReturn<Methods, object>;

function link<Theirs extends object>(port: Pick<Worker, "postMessage" | "onmessage">, ours: object): Remote<Theirs> {
  return createBirpc<Theirs, object>(ours, {
    post: (message) => port.postMessage(message),
    on: (receive) => void (port.onmessage = ({ data }) => receive(data)),
    // A search may rightly take minutes.
    timeout: -1,
  });
}

/** Talks to a worker, which may call `callbacks`. The signal ends the worker; calls under way then never settle. */
export function connect<Methods extends object>(
  worker: Worker,
  signal: AbortSignal,
  callbacks: object = {},
): Remote<Methods> {
  signal.addEventListener("abort", () => worker.terminate());
  worker.onerror = ({ message }) =>
    void Promise.reject(new Error(message ?? "A part of the playground did not load. Reload the page."));
  return link<Methods>(worker, callbacks);
}

/** In a worker: answers the page's calls, and gives the page's callbacks. */
export function serve<Callbacks extends object>(methods: object): Remote<Callbacks> {
  return link<Callbacks>(self as unknown as Worker, methods);
}
