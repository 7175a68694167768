import fc from "fast-check";

// SEED=7 npm test explores other inputs; the default keeps every run the same.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1) });
