import { show } from "../../base/show.js";

/** Where a file is: a path or a URL. */
export type Source = string | URL;

/** Gives the bytes of a file, in place of the file system or `fetch`. */
export type Read = (source: Source) => Uint8Array | ArrayBuffer | Promise<Uint8Array | ArrayBuffer>;

// Two letters at least, since C: starts a Windows path.
const SCHEME = /^[a-z][a-z\d+.-]+:/i;
const ABSOLUTE_PATH = /^([a-z]:)?\//i;

/** Whether a value is a path or a URL. */
export function isSource(value: unknown): value is Source {
  return value instanceof URL || (typeof value === "string" && value !== "");
}

/** Throws unless `source` is a path or URL and `read`, if given, is a function. */
export function checkSource(source: unknown, read: Read | undefined): asserts source is Source {
  if (!isSource(source)) {
    throw new TypeError(`the source is ${show(source)}. Give a path or a URL; bytes go through the read option.`);
  }
  if (typeof source === "string" && /^\s*(<\??\w|\{\s*")|\n.*\S/.test(source)) {
    throw new TypeError("the source is the text of a file. Give a path or a URL; contents go through the read option.");
  }
  checkRead(read);
}

/** Throws unless `read` is absent or a function. */
export function checkRead(read: Read | undefined): void {
  if (read !== undefined && typeof read !== "function") {
    throw new TypeError(`read is ${show(read)}. Give a function from a source to its bytes.`);
  }
}

/** Reads a file and hands its bytes to `parse`. Whatever goes wrong, the error starts with the file's name. */
export async function loadFile<T>(
  source: Source,
  read: Read = readDirectly,
  parse: (bytes: Uint8Array) => T | Promise<T>,
): Promise<T> {
  try {
    const content = await read(source);
    if (!ArrayBuffer.isView(content) && !(content instanceof ArrayBuffer)) {
      throw new TypeError(
        `read gave ${content === undefined ? "nothing" : `a value of type ${typeof content}`}, not bytes.`,
      );
    }
    if (content.byteLength === 0) throw new Error("the file is empty.");
    return await parse(content instanceof ArrayBuffer ? new Uint8Array(content) : content);
  } catch (cause) {
    const name = String(source).replace(/^(data:[^,]*,).*/s, "$1…");
    throw new Error(`${name}: ${cause instanceof Error ? cause.message : String(cause)}`, { cause });
  }
}

/**
 * The file that `base` names by `reference`, as a string or URL like `base` itself. A reference is always a path, so
 * a downloaded map cannot reach the disk or another host, and a map on disk cannot reach the network.
 */
export function resolveSource(reference: string, base: Source): Source {
  // URL parsers drop tabs and line breaks, which could otherwise hide a scheme or a host.
  const path = reference
    .replace(/\p{Cc}/gu, "")
    .trim()
    .replace(/[\\/]+/g, "/");
  // Steps such as ./ may cancel out and leave a URL, so every part is checked.
  if (path.split("/").some((part) => /^\s*(https?|file|data|blob):/i.test(part))) {
    throw new Error(`${show(reference)} is a URL. A map must name its files by path.`);
  }
  if (typeof base === "string" && !SCHEME.test(base)) return resolvePath(path, base);
  if (/^(data|blob):/.test(String(base))) {
    throw new Error(`${show(reference)} cannot be found from a URL with no folder. Give a path and the read option.`);
  }
  const url = new URL(path.split("/").map(encodeURIComponent).join("/"), base);
  return typeof base === "string" ? url.href : url;
}

function resolvePath(path: string, base: string): string {
  if (ABSOLUTE_PATH.test(path)) return path;
  const parts = base.split(/[\\/]/).slice(0, -1);
  for (const part of path.split("/")) {
    if (part === ".." && !/^\.{0,2}$/.test(parts.at(-1) ?? "")) parts.pop();
    else if (part !== ".") parts.push(part);
  }
  return parts.join("/");
}

async function readDirectly(source: Source): Promise<Uint8Array | ArrayBuffer> {
  // Not an import, which a bundler would try to resolve for the browser.
  const files = globalThis.process?.getBuiltinModule?.("node:fs/promises");
  const location = String(source);
  if (files && !/^(https?|data|blob):/i.test(location)) {
    return files.readFile(/^file:/i.test(location) ? new URL(location) : location);
  }
  const response = await fetch(source);
  if (!response.ok) throw new Error(`the server answered ${`${response.status} ${response.statusText}`.trim()}.`);
  return response.arrayBuffer();
}
