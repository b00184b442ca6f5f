export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

export function lerp(from: number, to: number, way: number): number {
  return from + (to - from) * way;
}

/** The mean of a measure, or the share of items that pass a test. */
export function share<Item>(items: Item[], measure: (item: Item) => number | boolean): number {
  return items.reduce((sum, item) => sum + Number(measure(item)), 0) / Math.max(1, items.length);
}
