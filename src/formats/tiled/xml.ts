import { XMLParser, XMLValidator } from "fast-xml-parser";
import type { Fields } from "./document.js";

/** A node as the parser gives it when it keeps order: its one tag holds its children, and ":@" its attributes. */
type ParsedNode = Record<string, unknown>;

interface Element {
  tag: string;
  attributes: Record<string, string | undefined>;
  children: Element[];
  text: string;
}

const LAYER_TYPES = new Map([
  ["layer", "tilelayer"],
  ["group", "group"],
]);

/** Reads a `.tmx` or `.tsx` file into the shape of Tiled's JSON format, so that one reader serves both. */
export function readXml(text: string): Fields {
  const verdict = XMLValidator.validate(text);
  if (verdict !== true) {
    throw new SyntaxError(`the XML is damaged or cut short (${verdict.err.msg.replace(/\s+/g, " ").slice(0, 200)})`);
  }
  const [root] = parseElements(text);
  if (root.tag === "tileset") return { ...toTileset(root), type: "tileset" };
  return {
    ...root.attributes,
    type: root.tag,
    layers: toLayers(root),
    tilesets: named(root, "tileset").map(toTileset),
  };
}

function parseElements(text: string): Element[] {
  const parser = new XMLParser({
    // The order of layers and groups decides which tile is on top.
    preserveOrder: true,
    ignoreAttributes: false,
    attributeNamePrefix: "",
    transformAttributeName: (name) => name.toLowerCase(),
    parseTagValue: false,
    ignoreDeclaration: true,
    ignorePiTags: true,
    // Numeric references such as &#233; are decoded only with this.
    htmlEntities: true,
    // The parser builds text letter by letter, which takes gigabytes for a large layer. This one it only slices.
    stopNodes: ["*.data"],
  });
  return toElement({ document: parser.parse(text) as unknown }).children;
}

function toElement({ ":@": attributes = {}, ...node }: ParsedNode): Element {
  const [[tag, content]] = Object.entries(node) as [string, ParsedNode[]][];
  return {
    tag: tag.toLowerCase(),
    attributes: attributes as Element["attributes"],
    children: content.filter((child) => !("#text" in child)).map(toElement),
    text: content.map((child) => (child["#text"] as string | undefined) ?? "").join(""),
  };
}

function named(parent: Element, tag: string): Element[] {
  return parent.children.filter((child) => child.tag === tag);
}

function toTileset(tileset: Element): Fields {
  const tiles = named(tileset, "tile").map((tile) => ({
    id: tile.attributes.id,
    properties: named(tile, "properties")
      .flatMap((list) => named(list, "property"))
      .map(({ attributes, text }) => ({ name: attributes.name, value: attributes.value ?? text })),
  }));
  return { ...tileset.attributes, tiles };
}

function toLayers(parent: Element): Fields[] {
  return parent.children
    .filter((child) => LAYER_TYPES.has(child.tag))
    .map((layer) => ({
      ...layer.attributes,
      ...named(layer, "data").map(toLayerData)[0],
      type: LAYER_TYPES.get(layer.tag),
      layers: toLayers(layer),
    }));
}

function toLayerData(unparsed: Element): Fields {
  const { encoding, compression } = unparsed.attributes;
  const [data] = /[<&]/.test(unparsed.text) ? parseElements(`<content>${unparsed.text}</content>`) : [unparsed];
  const content = (holder: Element): unknown =>
    encoding ? holder.text : named(holder, "tile").map((tile) => Number(tile.attributes.gid ?? 0));
  const chunks = named(data, "chunk").map((chunk) => ({ ...chunk.attributes, data: content(chunk) }));
  return { encoding, compression, chunks, data: content(data) };
}
