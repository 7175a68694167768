import { afterEach, expect, test, vi } from "vitest";
import { unpack } from "../../src/formats/world/unpack.js";
import { base64Layer, idBytes, load, tmx, walls } from "./levels.js";

afterEach(() => vi.unstubAllGlobals());

const level = tmx(2, 1, base64Layer("", idBytes([0, 1])));

test("a map loads where there is no TextDecoder", async () => {
  vi.stubGlobal("TextDecoder", undefined);
  expect(await walls(level)).toEqual([".#"]);
});

test("a fault of the platform is not called damage", async () => {
  const refuse = () => {
    throw new Error("not permitted");
  };
  vi.stubGlobal("atob", refuse);
  await expect(load(level)).rejects.toThrow(/^maps\/level.tmx: layer "L": not permitted$/);
  const Stream = class {
    push = refuse;
  };
  expect(() => unpack(new Uint8Array(1), 1, Stream)).toThrow(/^not permitted$/);
});
