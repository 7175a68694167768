import type { Rectangle, Size } from "gridleap";

/** A picture with one pixel for each cell. Panning and zooming only stretch it, whatever the size of the map. */
export class Layer {
  readonly canvas = document.createElement("canvas");

  /** Colors an area, by default the whole map, from each cell's index. */
  paint(
    size: Size,
    pixelAt: (index: number) => number,
    area: Rectangle = { x: 0, y: 0, width: size.width, height: size.height },
  ): void {
    const { canvas } = this;
    const { x, y, width, height } = area;
    if (width === 0 || height === 0) return;
    if (canvas.width !== size.width || canvas.height !== size.height)
      [canvas.width, canvas.height] = [size.width, size.height];
    const image = new ImageData(width, height);
    const pixels = new Uint32Array(image.data.buffer);
    for (let row = 0; row < height; row++) {
      const first = (y + row) * size.width + x;
      for (let column = 0; column < width; column++) pixels[row * width + column] = pixelAt(first + column);
    }
    canvas.getContext("2d")!.putImageData(image, x, y);
  }
}
