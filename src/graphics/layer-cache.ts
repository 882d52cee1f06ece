import { Bitmap } from './bitmap.js';

/** Remembers the last few pictures that were costly to paint, so that resizing cannot pile them up. */
export class LayerCache {
  private readonly layers = new Map<string, Bitmap>();

  constructor(private readonly capacity = 8) {}

  /** `name` must tell apart everything that `paint` depends on, other than the size. */
  get(name: string, width: number, height: number, paint: (layer: Bitmap) => void): Bitmap {
    const key = `${name}:${width}x${height}`;
    let layer = this.layers.get(key);
    if (!layer) {
      layer = new Bitmap(Math.max(0, Math.ceil(width)), Math.max(0, Math.ceil(height)));
      paint(layer);
      if (this.layers.size >= this.capacity) this.layers.delete(this.layers.keys().next().value!);
      this.layers.set(key, layer);
    }
    return layer;
  }
}
