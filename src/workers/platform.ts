// All that differs between Node's threads and a browser's.

// Not imports, which a bundler would try to resolve for the browser.
const nodeThreads = globalThis.process?.getBuiltinModule?.("node:worker_threads");

/** One end of the line between two threads. */
export interface Port {
  post: (message: unknown) => void;
  on: (receive: (message: unknown) => void) => void;
}

/** A running worker, from outside. */
export interface WorkerHandle extends Port {
  /** Whether the process should stay alive for it. */
  setBusy(isBusy: boolean): void;
  stop(): Promise<unknown>;
}

/** How many threads can run at once. */
export function countCores(): number {
  return nodeThreads ? process.getBuiltinModule("node:os").availableParallelism() : navigator.hardwareConcurrency;
}

/** Starts worker.ts. `onDeath` may be called more than once. */
export function startWorker(onDeath: (cause: Error) => void): WorkerHandle {
  // The path goes up and down again so that it also holds from the folder of shared chunks.
  if (nodeThreads) {
    // Not a literal in the call, or a bundler would ship the file twice.
    const path = "../workers/worker.js";
    // Flags such as --input-type are for the main script, and stop a worker that inherits them.
    const worker = new nodeThreads.Worker(new URL(path, import.meta.url), { execArgv: [] });
    worker.on("error", onDeath).on("messageerror", onDeath);
    worker.on("exit", (code) => onDeath(new Error(`it exited with code ${code}.`)));
    return {
      post: (message) => worker.postMessage(message),
      on: (receive) => worker.on("message", receive),
      setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
      stop: () => worker.terminate(),
    };
  }
  // Bundlers look for exactly this form.
  const worker = new Worker(new URL("../workers/worker.js", import.meta.url), { type: "module" });
  worker.onerror = ({ message }) => onDeath(new Error(message ?? "its script could not be loaded."));
  worker.onmessageerror = () => onDeath(new Error("its answer could not be read."));
  return { ...webPort(worker), setBusy() {}, stop: () => Promise.resolve(worker.terminate()) };
}

/** The line to the caller, from inside a worker. */
export function callerPort(): Port {
  const port = nodeThreads?.parentPort;
  if (!port) return webPort(self as unknown as Worker);
  return { post: (message) => port.postMessage(message), on: (receive) => port.on("message", receive) };
}

function webPort(target: Worker): Port {
  return {
    post: (message) => target.postMessage(message),
    on: (receive) => target.addEventListener("message", ({ data }) => receive(data)),
  };
}
