// What tests need to run pages in a real browser: Chromium, and a server for a folder.
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { chromium } from "playwright-core";

const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

const CONTENT_TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
};

const executablePath = (process.env.PATH ?? "")
  .split(delimiter)
  .map((folder) => join(folder, "chromium"))
  .find((file) => existsSync(file));

/** For `describe.skipIf`. It is never true in CI, where `launchChromium` fails instead. */
export const skipBrowser = executablePath === undefined && !process.env.CI;

/** Starts the `chromium` on PATH. The caller closes it. */
export async function launchChromium() {
  if (executablePath === undefined) throw new Error("there is no chromium on PATH, and CI must run the browser tests.");
  return chromium.launch({ executablePath, args: FLAGS });
}

/** Serves a folder on a free loopback port, with these headers on every file. Gives `{ url, close }`. */
export async function serve(folder, headers = {}) {
  const server = createServer(async (request, response) => {
    // Parsing the URL removes every "..", so the file is inside the folder.
    const path = new URL(request.url, "http://127.0.0.1").pathname.replace(/\/$/, "/index.html");
    try {
      const content = await readFile(join(folder, path));
      const type = CONTENT_TYPES[extname(path)] ?? "application/octet-stream";
      response.writeHead(200, { "content-type": type, ...headers }).end(content);
    } catch {
      response.writeHead(path === "/favicon.ico" ? 204 : 404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    close() {
      server.closeAllConnections();
      return new Promise((resolve) => server.close(resolve));
    },
  };
}
