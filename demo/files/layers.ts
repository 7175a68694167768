interface Layer {
  readonly name?: string;
  readonly type?: string;
  readonly layers?: readonly Layer[];
}

/** The names of a Tiled map's tile and object layers. A damaged file has none, and `loadTiled` says what is wrong. */
export function layerNames(text: string): string[] {
  try {
    return [...new Set(text.trimStart().startsWith("<") ? namesInXml(text) : namesInJson(JSON.parse(text) as Layer))];
  } catch {
    return [];
  }
}

function namesInXml(text: string): string[] {
  const map = new DOMParser().parseFromString(text.trim(), "text/xml");
  const layers = map.querySelectorAll(":is(map, group) > :is(layer, objectgroup)");
  return Array.from(layers, (layer) => layer.getAttribute("name") ?? "");
}

function namesInJson({ layers = [] }: Layer): string[] {
  return layers.flatMap((layer) =>
    layer.layers || layer.type === "imagelayer" ? namesInJson(layer) : (layer.name ?? ""),
  );
}
