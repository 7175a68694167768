import { show } from "../../base/show.js";
import { readXml } from "./xml.js";

/** An object of Tiled's JSON format. Nothing in it is trusted until it has been through a function below. */
export type Fields = Record<string, unknown>;

/** Parses a map or tileset file, XML or JSON, into the shape of Tiled's JSON format. */
export function parseDocument(bytes: Uint8Array, kind: "map" | "tileset"): Fields {
  const text = new TextDecoder().decode(bytes).trim();
  if (!/^[<{]/.test(text)) throw new SyntaxError(`the file is not a Tiled ${kind}: it is neither XML nor JSON.`);
  const document = text.startsWith("<") ? readXml(text) : readJson(text);
  // Files from before Tiled 1.0 state no type.
  const type = document.type ?? ("layers" in document ? "map" : "tileset");
  if (type !== kind) throw new SyntaxError(`the file is not a Tiled ${kind}: its type is ${show(type)}.`);
  return document;
}

function readJson(text: string): Fields {
  try {
    return JSON.parse(text) as Fields;
  } catch (cause) {
    throw new SyntaxError(`the JSON is damaged or cut short (${(cause as Error).message.replace(/\s+/g, " ")}).`, {
      cause,
    });
  }
}

/** A field that holds a whole number from `min`. XML gives it as text. */
export function integerField(fields: Fields, name: string, min = -Infinity): number {
  const value = fields[name];
  const number = typeof value === "string" && value.trim() !== "" ? Number(value) : value;
  if (typeof number === "number" && Number.isSafeInteger(number) && number >= min) return number;
  const found = value === undefined ? "missing" : show(value);
  throw new SyntaxError(`${name} is ${found}. It must be a whole number${min > -Infinity ? ` from ${min}` : ""}.`);
}

/** A field that holds text, or "" if it is missing. */
export function textField(fields: Fields, name: string): string {
  const value = fields[name] ?? "";
  if (typeof value !== "string") throw new SyntaxError(`${name} is ${show(value)}. It must be text.`);
  return value;
}

/** A field that holds a list of objects, or none if it is missing. */
export function listField(fields: Fields, name: string): Fields[] {
  const value = fields[name] ?? [];
  if (Array.isArray(value) && value.every((item) => typeof item === "object" && item !== null))
    return value as Fields[];
  throw new SyntaxError(`${name} is ${show(value)}. It must be a list of objects.`);
}
