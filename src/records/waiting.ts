// Every write waits here until a transaction has stored it. Each transaction takes all that waits,
// and storing a write twice changes nothing, so a later write is never stored without an earlier one.
import { tellOtherTabs, tellThisTab } from './changes';
import { trouble } from './current';
import { transact, type Transaction } from './database';
import { type Heirs, readHeirs } from './departures';
import { kindOf } from './merge-rows';
import { type Outcomes, putWrites } from './put-writes';
import { forget, leaveBehind, takeUp } from './rescue';
import { idOf } from './rows';
import type { AnyKind } from './types';
import { applyToSave, inherited, watchedKeyOf, type Write, writesTo } from './writes';

const RETRY_MS = 3000;

const waiting = new Set<Write>();
let nextFlush: Promise<Outcomes | undefined> | undefined;
let retry: ReturnType<typeof setTimeout> | undefined;
let mayClose = false;

export function waitingWrites(): Write[] {
  return [...waiting];
}

export function stopWaiting(writes: Write[]): void {
  for (const write of writes) {
    waiting.delete(write);
    forget(write);
  }
}

async function flush(): Promise<Outcomes | undefined> {
  nextFlush = undefined;
  const writes = waitingWrites();
  const outcomes = await transact('readwrite', (transaction) => putWrites(transaction, writes), {
    durability: writes.some(({ store }) => store === 'results') ? 'strict' : 'default',
  });
  if (outcomes) {
    stopWaiting(writes);
    tellOtherTabs(writes.map(watchedKeyOf));
    if (trouble.value !== 'outdated') trouble.value = null;
  }
  planRetry();
  return outcomes;
}

/** Only a transaction that stores all that waits ends a trouble, so one is tried for as long as it lasts. */
function planRetry(): void {
  clearTimeout(retry);
  if (trouble.peek() && trouble.peek() !== 'outdated') retry = setTimeout(flush, RETRY_MS);
}

trouble.subscribe(planRetry);

function expectClosing(isLikely: boolean): void {
  mayClose = isLikely;
  if (mayClose) waiting.forEach(leaveBehind);
}

if (typeof document !== 'undefined') {
  // A hidden page may be closed without another word.
  document.addEventListener('visibilitychange', () => expectClosing(document.hidden));
  addEventListener('pagehide', () => expectClosing(true));
  addEventListener('pageshow', () => expectClosing(document.hidden));
}

/** A game saves every second, so in a long trouble its writes are merged as they come. */
function absorbEarlier(write: Write): void {
  if (write.store !== 'saves' || write.isRescued) return;
  const id = idOf('saves', write.row);
  const earlier = writesTo('saves', waitingWrites())
    .filter(({ row }) => idOf('saves', row) === id)
    .at(-1);
  if (!earlier || earlier.isRescued || earlier.row.data === null) return;
  write.row = applyToSave(earlier.row, write);
  stopWaiting([earlier]);
}

/** Writes made together share a transaction, begun before the task ends. Resolves with undefined if it fails. */
export function write(writes: Write[]): Promise<Outcomes | undefined> {
  for (const one of writes) {
    if (trouble.peek()) absorbEarlier(one);
    waiting.add(one);
    if (mayClose) leaveBehind(one);
  }
  nextFlush ??= Promise.resolve().then(flush);
  queueMicrotask(() => tellThisTab(writes.filter(({ kind }) => kind).map(watchedKeyOf)));
  return nextFlush;
}

/** Resolves with whether all of them are stored. */
export async function store(writes: Write[]): Promise<boolean> {
  const outcomes = await write(writes);
  return writes.every((one) => outcomes?.has(one));
}

/** Takes up what closed pages left behind: players, results, and rows of these kinds. */
export function rescue(kinds: AnyKind[]): void {
  const writes = takeUp((left) => {
    left.kind = kindOf(kinds, watchedKeyOf(left));
    return !!left.kind || left.store === 'players' || left.store === 'results';
  });
  if (writes.length) void write(writes);
}

export interface Reading {
  /** Undefined where nothing can be read. */
  transaction: Transaction | undefined;
  unstored: Write[];
  heirs: Heirs;
}

/** Runs `query` on what is stored and what waits. */
export async function read<Value>(
  query: (reading: Reading) => Promise<Value>,
  patience?: number,
): Promise<Value> {
  const writes = waitingWrites();
  async function ask(transaction: Transaction | undefined): Promise<[Value]> {
    const heirs = await readHeirs(transaction);
    return [
      await query({ transaction, heirs, unstored: writes.flatMap((one) => inherited(one, heirs) ?? []) }),
    ];
  }
  const [answer] = (await transact('readonly', ask, { patience })) ?? (await ask(undefined));
  return answer;
}
