/** Finds the items that have a key. */
export function indexOf<Item>(items: Item[], keysOf: (item: Item) => string[]): (key: string) => Item[] {
  const index = new Map<string, Item[]>();
  for (const item of items)
    for (const key of new Set(keysOf(item))) if (key && !index.get(key)?.push(item)) index.set(key, [item]);
  return (key) => index.get(key) ?? [];
}

/** Items that share a key are in one group, if `mayJoin` lets them. Everything keeps its order. */
export function groupsOf<Item>(
  items: Item[],
  keysOf: (item: Item) => string[],
  mayJoin: (one: Item, other: Item, key: string) => boolean = () => true,
): [Item, ...Item[]][] {
  const [withKey, seen] = [indexOf(items, keysOf), new Set<Item>()];
  const places = new Map(items.map((item, place) => [item, place]));
  return items.flatMap((first) => {
    if (seen.has(first)) return [];
    const group: [Item, ...Item[]] = [first];
    seen.add(first);
    for (const one of group)
      for (const key of keysOf(one))
        for (const other of withKey(key))
          if (!seen.has(other) && mayJoin(one, other, key) && seen.add(other)) group.push(other);
    return [group.sort((a, b) => (places.get(a) ?? 0) - (places.get(b) ?? 0))];
  });
}

export function distinct<Item>(items: Item[]): Item[] {
  return [...new Set(items)];
}

/** Works each answer out once. */
export function remembered<Key, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const answers = new Map<Key, Value>();
  return (key) => (answers.has(key) ? answers : answers.set(key, work(key))).get(key) as Value;
}
