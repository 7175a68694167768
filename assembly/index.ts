// The kernel's boundary. Objects cross it as handles that only the kernel can read, and a `bool` leaves WASM
// as 0 or 1. Nothing here checks its arguments: the wrapper has done that.
export * from "./boundary/maps";
export * from "./boundary/queries";
export * from "./boundary/indexes";
