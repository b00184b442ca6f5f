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

/** What `read` resolves with, read again whenever classes or codes change in any tab. */
export function useClassData<Value>(read: () => Promise<Value>, inputs: unknown[]): Value | undefined {
  return useStored(read, WATCHED, inputs);
}
