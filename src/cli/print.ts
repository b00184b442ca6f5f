import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';

/** Asks for lines only as fast as they are read. */
export async function print(lines: Iterable<string>): Promise<void> {
  for (const line of lines) {
    // A closed pipe is heard of only between turns of the event loop.
    await (process.stdout.write(`${line}\n`) ? setImmediate() : once(process.stdout, 'drain'));
  }
}

/** A JSON line for each of the first `count` values, which may be endless. */
export async function printJson(values: Iterable<unknown>, count = Infinity): Promise<void> {
  let printed = 0;
  for (const value of values) {
    await print([JSON.stringify(value)]);
    if (++printed === count) return;
  }
}
