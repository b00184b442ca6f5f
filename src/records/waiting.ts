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
import type { Kind } from './types';
import { applyToSave, inherited, watchedKeyOf, type Write, writesTo } from './writes';

const RETRY_MS = 3000;

/** Each write, with all of its change: the writes that were made in the same task. */
const waiting = new Map<Write, Write[]>();
let openChange: { writes: Write[]; outcomes: Promise<Outcomes | undefined> } | undefined;
let nextFlush: Promise<Outcomes | undefined> | undefined;
let lastFlush: Promise<unknown> = Promise.resolve();
let retry: ReturnType<typeof setTimeout> | undefined;
let mayClose = false;

export function waitingWrites(): Write[] {
  return [...waiting.keys()];
}

export function stopWaiting(writes: Write[]): void {
  for (const write of writes) {
    waiting.delete(write);
    forget(write);
  }
}

/** Unlike a timer, it is not put off in a hidden tab. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}

async function flush(): Promise<Outcomes | undefined> {
  nextFlush = undefined;
  const writes = waitingWrites().filter((one) => waiting.get(one) !== openChange?.writes);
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

/** One at a time, so that a slow one is not begun again and again. */
function flushInTurn(): Promise<Outcomes | undefined> {
  return (lastFlush = nextFlush ??= lastFlush.then(flush));
}

/** Only a transaction that stores all that waits ends a trouble, so one is tried for as long as it lasts. */
function planRetry(): void {
  clearTimeout(retry);
  if (trouble.peek() && trouble.peek() !== 'outdated') retry = setTimeout(flushInTurn, RETRY_MS);
}

trouble.subscribe(planRetry);

function expectClosing(isLikely: boolean): void {
  mayClose = isLikely;
  if (mayClose) new Set(waiting.values()).forEach(leaveBehind);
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
  // Taking it out of a larger change would leave half of that.
  if (waiting.get(earlier)?.length !== 1) return;
  write.row = applyToSave(earlier.row, write);
  stopWaiting([earlier]);
}

/** The writes of one task are one change, which is stored whole or not at all. Resolves with undefined if not. */
export function write(writes: Write[]): Promise<Outcomes | undefined> {
  const change = (openChange ??= {
    writes: [],
    outcomes: nextTask().then(() => {
      openChange = undefined;
      return flushInTurn();
    }),
  });
  for (const one of writes) {
    if (trouble.peek()) absorbEarlier(one);
    change.writes.push(one);
    waiting.set(one, change.writes);
  }
  if (mayClose) leaveBehind(change.writes);
  queueMicrotask(() => tellThisTab(writes.map(watchedKeyOf)));
  return change.outcomes;
}

/** Resolves with whether all of them are stored. */
export async function store(writes: Write[]): Promise<boolean> {
  const outcomes = await write(writes);
  return writes.every((one) => outcomes?.has(one));
}

/** Takes up what closed pages left behind: players, results, and rows of these kinds. */
export function rescue(kinds: Kind[]): void {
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
  isLong = false,
): Promise<Value> {
  const writes = waitingWrites();
  async function ask(transaction: Transaction | undefined): Promise<[Value]> {
    const heirs = await readHeirs(transaction);
    return [
      await query({ transaction, heirs, unstored: writes.flatMap((one) => inherited(one, heirs) ?? []) }),
    ];
  }
  const [answer] = (await transact('readonly', ask, { isLong })) ?? (await ask(undefined));
  return answer;
}
