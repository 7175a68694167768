import { fileURLToPath } from "node:url";
import ts from "typescript";
import { expect, test } from "vitest";

const PROGRAM = `import type { Path } from "../../dist/index.js";
declare const path: Path;
const copy = { ...path };
export const fine = [path.cells(), copy.cost, copy.waypoints, copy.links, copy.goalIndex];
export const lost = copy.cells();
`;

test("the type of a spread path has the data, and does not promise cells()", () => {
  const file = fileURLToPath(new URL("spread-path.ts", import.meta.url));
  const options = { strict: true, module: ts.ModuleKind.NodeNext, lib: ["lib.es2022.d.ts"], types: [] };
  const host = ts.createCompilerHost(options);
  const { readFile } = host;
  host.readFile = (name) => (name.endsWith("/spread-path.ts") ? PROGRAM : readFile(name));
  const program = ts.createProgram([file], options, host);
  const errors = program.getSemanticDiagnostics(program.getSourceFile(file));
  expect(errors.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, "\n"))).toEqual([
    expect.stringMatching(/^Property 'cells' does not exist/),
  ]);
});
