// The tests that ship with the npm package `pathfinding`, run where they are installed, against the built entry.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { compileFunction } from "node:vm";
import defaultImport, * as namedImports from "gridleap/pathfinding";
import { beforeEach, describe, expect, it } from "vitest";

const require = createRequire(import.meta.url);
require("should");

const ENTRIES = {
  require: require("gridleap/pathfinding"),
  "the CommonJS build": require("../../dist/pathfinding.cjs"),
  "the build for React Native": require("../../dist/native/pathfinding.cjs"),
  "default import": defaultImport,
  "named imports": namedImports,
};

describe.each(Object.entries(ENTRIES))("by %s", (_, entry) => {
  let count = 0;
  const countingIt = (name, body) => (count++, it(name, body));
  for (const name of ["Grid", "PathTest", "Util"]) {
    const filename = require.resolve(`pathfinding/test/${name}.js`);
    const load = (id) => (id === ".." ? entry : createRequire(filename)(id));
    const run = compileFunction(readFileSync(filename, "utf8"), ["require", "describe", "it", "beforeEach"], {
      filename,
    });
    run(load, describe, countingIt, beforeEach);
  }

  it("ran all 57", () => expect(count).toBe(57));

  it("has every name of the original, and no other but the JPF finders that its types declare", () => {
    const names = (module) => Object.keys(module).filter((name) => !["default", "__esModule"].includes(name));
    const original = require("pathfinding");
    expect(
      names(entry)
        .filter((name) => !name.startsWith("JPF"))
        .sort(),
    ).toEqual(names(original).sort());
    for (const name of ["Util", "Heuristic", "DiagonalMovement"]) {
      expect(names(entry[name]).sort()).toEqual(names(original[name]).sort());
    }
    for (const name of ["Grid", "Heap"]) {
      const methods = Object.keys(original[name].prototype).filter((method) => !method.startsWith("_"));
      expect(Object.getOwnPropertyNames(entry[name].prototype)).toEqual(expect.arrayContaining(methods));
    }
  });
});
