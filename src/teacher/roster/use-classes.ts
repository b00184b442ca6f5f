import { signal } from '@preact/signals';
import { collectionOf } from '../../records/records';
import { useStored } from '../../ui/use-stored';
import { CODES, SENDERS } from '../store/collected';
import { shelf } from '../store/shelf';
import { excuseRows, MARKS, matchRows } from './marks';
import { classRows, studentRows } from './roster';

const WATCHED = [
  shelf,
  classRows,
  studentRows,
  matchRows,
  excuseRows,
  collectionOf(MARKS),
  collectionOf(CODES),
  collectionOf(SENDERS),
];

/** Records tell of other tabs' changes only. This counts this tab's. */
const changes = signal(0);

export function noteChange(): void {
  changes.value++;
}

/** What `read` resolves with, read again whenever classes or codes change in any tab. */
export function useClassData<Value>(read: () => Promise<Value>, inputs: unknown[]): Value | undefined {
  return useStored(read, WATCHED, [...inputs, changes.value])[0];
}
