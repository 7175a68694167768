delete globalThis.WebAssembly;
await import("./esm.mjs");
