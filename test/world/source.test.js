import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { checkSource, loadFile, resolveSource } from "../../src/formats/world/source.js";

const loadText = (source, read) => loadFile(source, read, (bytes) => new TextDecoder().decode(bytes));

test.each([
  ["t.tsx", "level.tmx", "t.tsx"],
  ["./t.tsx", "maps/level.tmx", "maps/t.tsx"],
  ["../../t.tsx", "maps/level.tmx", "../t.tsx"],
  ["../t.tsx", "../level.tmx", "../../t.tsx"],
  ["/sets/t.tsx", "maps/level.tmx", "/sets/t.tsx"],
  ["..\\sets\\t.tsx", "C:\\game\\maps\\level.tmx", "C:/game/sets/t.tsx"],
  ["../set #1.tsx", "https://a.test/maps/level.tmx?v=2", "https://a.test/set%20%231.tsx"],
  ["//b.test/t.tsx", "https://a.test/level.tmx", "https://a.test/b.test/t.tsx"],
  ["t.tsx", new URL("file:///maps/level.tmx"), new URL("file:///maps/t.tsx")],
])("%s from %s is %s", (reference, base, expected) => {
  expect(resolveSource(reference, base)).toEqual(expected);
});

test.each([
  ["file:///t.tsx", "https://a.test/level.tmx", "is a URL"],
  ["https://a.test/t.tsx", "level.tmx", "is a URL"],
  ["./https:/a.test/t.tsx", "level.tmx", "is a URL"],
  ["t.tsx", "data:,map", "no folder"],
])("%s from %s is refused", (reference, base, message) => {
  expect(() => resolveSource(reference, base)).toThrow(message);
});

test("reads a path or a file URL from the disk", async () => {
  const folder = mkdtempSync(join(tmpdir(), "gridleap-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "a b.txt");
  writeFileSync(file, "map");
  for (const source of [file, pathToFileURL(file), pathToFileURL(file).href])
    expect(await loadText(source)).toBe("map");
  await expect(loadText(join(folder, "gone.txt"))).rejects.toThrow("gone.txt: ENOENT");
});

test("fetches any other URL", async () => {
  const server = createServer((request, response) => response.writeHead(request.url === "/a" ? 200 : 404).end("map"));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  const origin = `http://127.0.0.1:${server.address().port}`;
  expect(await loadText(`${origin}/a`)).toBe("map");
  await expect(loadText(new URL(`${origin}/b`))).rejects.toThrow(`${origin}/b: the server answered 404`);
});

test("read may give an ArrayBuffer, but not text", async () => {
  expect(await loadText("a", () => new Blob(["map"]).arrayBuffer())).toBe("map");
  await expect(loadText("a", () => "map")).rejects.toThrow("a: read gave a value of type string, not bytes");
});

test("a source is a path or URL, and read is a function", () => {
  expect(() => checkSource(new Uint8Array(1))).toThrow("Give a path or a URL");
  expect(() => checkSource("a", {})).toThrow("read is an object");
});
