// What is stored, as docs/formats/records.md describes it. Rows are checked on every read.
import * as v from 'valibot';
import type { Result } from './types';

const text = v.string();
const amount = v.pipe(v.number(), v.finite());
/** Within what `Date` can show. */
const date = v.pipe(v.number(), v.minValue(-8e15), v.maxValue(8e15));

export const ROWS = {
  players: v.object({ id: v.pipe(text, v.minLength(1)), name: text, picture: text, date }),
  results: v.object({
    id: text,
    playerId: text,
    game: text,
    table: v.nullable(text),
    rank: v.strictTuple([amount, amount]),
    points: amount,
    seconds: amount,
    details: v.record(text, v.union([amount, text, v.boolean()])),
    date,
  }),
  saves: v.object({ playerId: text, key: text, data: v.unknown(), date }),
  entries: v.object({
    playerId: text,
    topic: text,
    id: text,
    data: v.optional(v.unknown()),
    date,
    order: amount,
  }),
  totals: v.object({ playerId: text, game: text, points: amount, games: amount, seconds: amount }),
};

export type Kind = keyof typeof ROWS;
export type Row<K extends Kind> = v.InferOutput<(typeof ROWS)[K]>;

/** The kinds that players make. Totals follow from results. */
export const KEPT = ['players', 'results', 'saves', 'entries'] as const;
export type Kept = (typeof KEPT)[number];
export type Rows = { [K in Kept]: Row<K>[] };

export const KEY_PATHS = {
  players: ['id'],
  results: ['id'],
  saves: ['playerId', 'key'],
  entries: ['playerId', 'topic', 'id'],
  totals: ['playerId', 'game'],
};

/** The `playerId` of a save that belongs to the whole device. */
export const DEVICE = '';
export const SETTINGS_KEY = 'arcade/settings';
export const LAST_PLAYER_KEY = 'arcade/player';

export function isRow<K extends Kind>(kind: K, row: unknown): row is Row<K> {
  return v.is(ROWS[kind], row);
}

export function keyOf(kind: Kind, row: unknown): string[] {
  return KEY_PATHS[kind].map((field) => (row as Record<string, string>)[field] as string);
}

/** A row's key as one string, for maps. */
export function idOf(kind: Kind, row: unknown): string {
  return JSON.stringify(keyOf(kind, row));
}

export function updates(result: Result, earlier: Result | undefined): boolean {
  return !earlier || result.seconds >= earlier.seconds;
}

export function compareRanks(a: Pick<Result, 'rank'>, b: Pick<Result, 'rank'>): number {
  return a.rank[0] - b.rank[0] || a.rank[1] - b.rank[1];
}

export function mapKinds(rowsOf: (kind: Kept) => Row<Kept>[]): Rows {
  return Object.fromEntries(KEPT.map((kind) => [kind, rowsOf(kind)])) as Rows;
}
