// A closing page cannot wait for a transaction, so it leaves its unstored writes in localStorage, which answers at
// once. Whichever page next reads that kind of row takes them up.
import { newId } from '../platform/ids';
import { isRow } from './rows';
import type { Write } from './writes';

const PREFIX = 'rainy-day-arcade/unstored/';

const names = new WeakMap<Write, string>();
/** What this page has left or taken up itself. */
const held = new Set<string>();
let serial = 0;

function hold(write: Write, name: string): void {
  names.set(write, name);
  held.add(name);
}

/** Leaves all of a change or none of it. Real names stay out of localStorage, so a change to any is not left. */
export function leaveBehind(change: Write[]): void {
  const own = change.filter(({ isRescued }) => !isRescued);
  if (own.some(({ kind }) => kind?.isPrivate)) return own.forEach(forget);
  try {
    for (const write of own.filter((one) => !names.has(one))) {
      // Names sort in the order of writing.
      const name = `${PREFIX}${Date.now()}/${String(serial++).padStart(9, '0')}/${newId()}`;
      localStorage.setItem(name, JSON.stringify({ store: write.store, row: write.row }));
      hold(write, name);
    }
  } catch {
    // Denied or full: it can only wait in memory.
    own.forEach(forget);
  }
}

/** For a write that is stored, or no longer wanted. */
export function forget(write: Write): void {
  const name = names.get(write);
  names.delete(write);
  if (name && held.delete(name)) localStorage.removeItem(name);
}

function leftWrite(name: string): Write | undefined {
  try {
    const { store, row } = JSON.parse(localStorage.getItem(name) ?? '');
    return isRow(store, row) ? ({ store, row, isRescued: true } as Write) : undefined;
  } catch {
    return undefined;
  }
}

function leftNames(): string[] {
  try {
    return Object.keys(localStorage).filter((name) => name.startsWith(PREFIX) && !held.has(name));
  } catch {
    return [];
  }
}

/** Those of the writes left by other pages that are wanted. */
export function takeUp(isWanted: (write: Write) => boolean): Write[] {
  return leftNames()
    .sort()
    .flatMap((name) => {
      const write = leftWrite(name);
      if (!write || !isWanted(write)) return [];
      hold(write, name);
      return [write];
    });
}
