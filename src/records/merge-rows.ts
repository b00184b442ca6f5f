// Two rows with one key become one. The order of the two never matters: their dates say which is newer.
import * as v from 'valibot';
import { covers } from './changes';
import { later } from './later';
import { compareContents, isSame, type Row } from './rows';
import { asNamed, asStored } from './spelling';
import type { Kind } from './types';

type SaveRow = Row<'saves'>;
type EntryRow = Row<'entries'>;
type Fields = Record<string, unknown>;

/** Of the kinds that cover a key, the most particular. */
export function kindOf(kinds: Kind[], key: string): Kind | undefined {
  return kinds.filter((kind) => covers(kind.key, key)).sort((a, b) => b.key.length - a.key.length)[0];
}

/** A row's data in today's version, or undefined if it is cleared or damaged. */
export function dataOf(kind: Kind | undefined, row: { data?: unknown } | undefined): unknown {
  const parsed = kind && row && v.safeParse(kind.schema, asNamed(kind, row.data));
  return parsed?.success ? parsed.output : undefined;
}

function oldestFirst<Dated>(a: Dated, b: Dated, dateOf: (row: Dated) => number): [Dated, Dated] {
  return (dateOf(a) - dateOf(b) || compareContents(a, b)) > 0 ? [b, a] : [a, b];
}

export function mergePlayers(a: Row<'players'>, b: Row<'players'>): Row<'players'> {
  return oldestFirst(a, b, ({ date }) => date)[1];
}

/** Data that stays as it was is left in the version in which it was stored. */
function mergeData(kind: Kind, older: SaveRow | EntryRow, newer: SaveRow | EntryRow): unknown {
  const [before, after] = [dataOf(kind, older), dataOf(kind, newer)];
  if (before === undefined) return newer.data;
  if (after === undefined) return newer.data === null ? null : older.data;
  const merged = kind.merge?.(before, after);
  if (isSame(merged, after)) return newer.data;
  return isSame(merged, before) ? older.data : asStored(kind, merged);
}

/** Version 1 dated no field. There, one that differs from its default was chosen. */
function fieldDatesOf(row: SaveRow, data: Fields, defaults: Fields): Record<string, number> {
  const chosen = Object.keys(data).filter((field) => !isSame(data[field], defaults[field]));
  return row.fieldDates ?? Object.fromEntries(chosen.map((field) => [field, row.date]));
}

function mergeFields(kind: Kind, older: SaveRow, newer: SaveRow): SaveRow {
  const [before, after] = [dataOf(kind, older), dataOf(kind, newer)] as (Fields | undefined)[];
  if (!before || !after || isSame(older, newer)) return before ? older : newer;
  const data = { ...after };
  const fieldDates = { ...fieldDatesOf(newer, after, kind.defaults as Fields) };
  for (const [field, date] of Object.entries(fieldDatesOf(older, before, kind.defaults as Fields))) {
    const kept = later(
      { value: before[field], date },
      { value: after[field], date: fieldDates[field] ?? -Infinity },
    );
    [data[field], fieldDates[field]] = [kept.value, kept.date];
  }
  return { ...newer, data, fieldDates };
}

/** Of a kind that nobody has described, the newer stays. */
export function mergeSaves(a: SaveRow, b: SaveRow, kind: Kind | undefined): SaveRow {
  const [older, newer] = oldestFirst(a, b, ({ date }) => date);
  if (kind?.defaults) return mergeFields(kind, older, newer);
  return kind?.merge ? { ...newer, data: mergeData(kind, older, newer) } : newer;
}

export function isRemoved({ removed, restored = -Infinity }: EntryRow): boolean {
  return removed !== undefined && removed >= restored;
}

function latest(a: number | undefined, b: number | undefined): number | undefined {
  return a === undefined || b === undefined ? (a ?? b) : Math.max(a, b);
}

export function mergeEntries(a: EntryRow, b: EntryRow, kind: Kind | undefined): EntryRow {
  const marks = { removed: latest(a.removed, b.removed), restored: latest(a.restored, b.restored) };
  const both = oldestFirst(a, b, ({ written, date }) => written ?? date);
  const isBack = !isRemoved({ ...a, ...marks });
  // Once a removal is undone, what was written since counts again.
  const standsAgain = (row: EntryRow): boolean =>
    isBack && !isRemoved(row) && (row.written ?? row.date) > (marks.removed ?? 0);
  const [older, newer] = both.filter(
    (row) => !isRemoved({ ...row, removed: marks.removed }) || standsAgain(row),
  );
  if (!older) return { ...both[1], ...marks, data: undefined };
  if (!newer || !kind?.merge) return { ...older, ...marks };
  const [{ date, order }] = oldestFirst(a, b, (row) => row.date);
  return { ...newer, ...marks, date, order, data: mergeData(kind, older, newer) };
}
