// How a field that is changed in two places keeps its later value.
export interface Dated<Value> {
  value: Value;
  /** Of its last change. */
  date: number;
}

/** Of two with one date the second stays, so pass them in the order in which a kind's `merge` gets them. */
export function later<Value>(older: Dated<Value>, newer: Dated<Value>): Dated<Value> {
  return older.date > newer.date ? older : newer;
}

/** The date for a change: it beats what it changes, even if that came from a device whose clock is ahead. */
export function dateAfter(previous: number | undefined, now: number): number {
  return previous === undefined ? now : Math.max(now, previous + 1);
}
