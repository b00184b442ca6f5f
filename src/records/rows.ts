// What is stored, as docs/formats/records.md describes it. Rows are checked on every read.
import * as v from 'valibot';

const text = v.string();
const playerId = v.pipe(text, v.minLength(1));
const amount = v.pipe(v.number(), v.finite());
/** Within what `Date` can show. */
const date = v.pipe(v.number(), v.minValue(-8e15), v.maxValue(8e15));
const isPrivate = v.optional(v.literal(true));

export const ROWS = {
  players: v.object({ id: playerId, name: text, picture: text, date }),
  departures: v.object({ id: playerId, joinedTo: v.nullable(playerId) }),
  results: v.object({
    id: text,
    playerId: text,
    game: text,
    table: v.nullable(text),
    rank: v.strictTuple([amount, amount]),
    points: amount,
    seconds: amount,
    details: v.record(text, v.union([amount, text, v.boolean()])),
    trail: v.optional(text),
    pointsAt: v.optional(v.record(text, amount)),
    shared: v.optional(amount),
    date,
  }),
  saves: v.object({
    playerId: text,
    key: text,
    data: v.unknown(),
    date,
    fieldDates: v.optional(v.record(text, date)),
    isPrivate,
  }),
  entries: v.object({
    playerId: text,
    topic: text,
    id: text,
    data: v.optional(v.unknown()),
    date,
    order: amount,
    written: v.optional(date),
    removed: v.optional(date),
    restored: v.optional(date),
    isPrivate,
  }),
  totals: v.object({ playerId: text, game: text, points: amount, games: amount, seconds: amount }),
};

export type StoreName = keyof typeof ROWS;
export type Row<K extends StoreName> = v.InferOutput<(typeof ROWS)[K]>;

/** The stores that travel in a backup. Totals follow from results. */
export const KEPT = ['players', 'departures', 'results', 'saves', 'entries'] as const;
export type Kept = (typeof KEPT)[number];
export type Rows = { [K in Kept]: Row<K>[] };

export const KEY_PATHS = {
  players: ['id'],
  departures: ['id'],
  results: ['id'],
  saves: ['playerId', 'key'],
  entries: ['playerId', 'topic', 'id'],
  totals: ['playerId', 'game'],
};

/** The `playerId` of what belongs to the whole device. */
export const DEVICE = '';
export const LAST_PLAYER_KEY = 'arcade/player';

export function isRow<K extends StoreName>(name: K, row: unknown): row is Row<K> {
  return v.is(ROWS[name], row);
}

export function keyOf(name: StoreName, row: unknown): string[] {
  return KEY_PATHS[name].map((field) => (row as Record<string, string>)[field] as string);
}

/** The key by which a row's kind is found. */
export function kindKeyOf(row: Row<'saves'> | Row<'entries'>): string {
  return 'topic' in row ? row.topic : row.key;
}

/** A row's key as one string, for maps. */
export function idOf(name: StoreName, row: unknown): string {
  return JSON.stringify(keyOf(name, row));
}

export function mapStores(rowsOf: (name: Kept) => Row<Kept>[]): Rows {
  return Object.fromEntries(KEPT.map((name) => [name, rowsOf(name)])) as Rows;
}

export function grouped<Item>(items: Item[], nameOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const name = nameOf(item);
    if (!groups.get(name)?.push(item)) groups.set(name, [item]);
  }
  return groups;
}

/** JSON that does not depend on the order of fields. */
function fingerprint(data: unknown): string {
  return JSON.stringify(data ?? null, (_field, value: unknown) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}

export function isSame(a: unknown, b: unknown): boolean {
  // A game compares its whole log at every save, and sorting its fields is most of that cost.
  return a === b || JSON.stringify(a) === JSON.stringify(b) || fingerprint(a) === fingerprint(b);
}

/** Settles a tie in the same way on every device. */
export function compareContents(a: unknown, b: unknown): number {
  const [first, second] = [fingerprint(a), fingerprint(b)];
  return Number(first > second) - Number(first < second);
}
