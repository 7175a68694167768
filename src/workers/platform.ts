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

const REMEDY = "Put a copy of gridleap/workers/worker.js beside your bundle, and give its address as workerUrl.";

/** Where the built worker.ts is: in the package, or wherever a bundler has copied it. */
function defaultScript(): URL {
  try {
    // Vite and webpack look for exactly this form. The path goes up and down again so that it also holds from the
    // folder of shared chunks.
    return new URL("../workers/worker.js", import.meta.url);
  } catch (cause) {
    throw new Error(`the worker's script cannot be found, as this bundle has no import.meta.url. ${REMEDY}`, { cause });
  }
}

/** Starts worker.ts. `onDeath` may be called more than once. */
export function startWorker(workerUrl: string | URL | undefined, onDeath: (cause: Error) => void): WorkerHandle {
  const script = workerUrl ?? defaultScript();
  const notLoaded = (): Error => new Error(`its script could not be loaded from ${String(script)}. ${REMEDY}`);
  if (nodeThreads) {
    // Flags such as --input-type are for the main script, and stop a worker that inherits them.
    const worker = new nodeThreads.Worker(fileOf(script), { execArgv: [] });
    worker.on("error", (error: NodeJS.ErrnoException) =>
      onDeath(String(error.code).endsWith("MODULE_NOT_FOUND") ? notLoaded() : error),
    );
    worker.on("messageerror", onDeath);
    worker.on("exit", (code) => onDeath(new Error(`it exited with code ${code}.`)));
    return {
      post: (message) => worker.postMessage(message),
      on: (receive) => worker.on("message", receive),
      setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
      stop: () => worker.terminate(),
    };
  }
  const worker = new Worker(script, { type: "module" });
  worker.onerror = ({ message }) => onDeath(message === undefined ? notLoaded() : new Error(message));
  worker.onmessageerror = () => onDeath(new Error("its answer could not be read."));
  return { ...webPort(worker), setBusy() {}, stop: () => Promise.resolve(worker.terminate()) };
}

/** Node takes neither a URL as text, which `import.meta.resolve` gives, nor a path with no "./" before it. */
function fileOf(script: string | URL): string | URL {
  if (typeof script !== "string") return script;
  return script.startsWith("file:") ? new URL(script) : process.getBuiltinModule("node:path").resolve(script);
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
