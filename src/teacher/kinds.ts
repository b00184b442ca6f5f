// All that the desk stores, and what it does to keep that in step through an import.
import type { Kind, Ledger, Topic } from '../records/records';
import { DRAFT_KINDS } from './lists/stored-draft';
import { PRESENTED } from './present/presented';
import { RELEASED_KINDS, upgrade } from './released';
import { bookOf } from './store/book/book';
import { type Fact, keyOf, sendersOf, type Submission } from './store/book/facts';
import { remainsOf } from './store/erase';
import { DESK_OPTIONS } from './store/options';
import { bansOf } from './store/submissions';
import {
  CLASSES,
  entryOf,
  factOf,
  MATCHES,
  OTHER_TEXT,
  REMOVED,
  SENDERS,
  SHELF,
  STUDENTS,
  SUBMISSIONS,
} from './store/topics';

function submissionsIn(ledger: Ledger): Submission[] {
  return ledger.read(SUBMISSIONS).map((entry) => ({ ...factOf(entry), senderId: entry.member }));
}

/** One side of an import may have added to a class before it heard of its deletion. */
function eraseRemains(merged: Ledger, side: Ledger): void {
  function withLost<Data>(topic: Topic<Data>): [all: Fact<Data>[], lostIds: string[]] {
    const kept = merged.read(topic).map(factOf);
    const ids = new Set(kept.map(({ id }) => id));
    const lost = side.read(topic).filter(({ id }) => !ids.has(id));
    return [[...kept, ...lost.map(factOf)], lost.map(({ id }) => id)];
  }
  const [[classes, classIds], [students, studentIds], [matches]] = [
    withLost(CLASSES),
    withLost(STUDENTS),
    withLost(MATCHES),
  ];
  if (classIds.length + studentIds.length === 0) return;
  const submissions = submissionsIn(side);
  const book = bookOf(
    { assignments: [], classes, students, matches, submissions, senders: sendersOf(submissions) },
    '',
  );
  const isLost =
    (ids: string[]) =>
    ({ records }: { records: { id: string }[] }): boolean =>
      records.every(({ id }) => ids.includes(id));
  const remains = remainsOf(
    book,
    book.classes.filter(isLost(classIds)),
    book.students.filter(isLost(studentIds)),
  );
  const own = new Set([...side.read(MATCHES), ...side.read(OTHER_TEXT)].map(({ id }) => id));
  for (const { id } of remains.students) merged.remove(STUDENTS, { id });
  for (const { id } of remains.matches) if (own.has(id)) merged.remove(MATCHES, { id });
  for (const text of side.read(OTHER_TEXT)) if (remains.isIn(text.data.text)) merged.remove(OTHER_TEXT, text);
  for (const id of bansOf(remains.submissions, submissions)) merged.restore(REMOVED, { id, data: {} });
}

function settle(merged: Ledger, sides: Ledger[]): void {
  for (const side of sides) eraseRemains(merged, side);
  const banned = new Set(merged.read(REMOVED).map(({ id }) => id));
  const isBanned = (one: Submission): boolean => banned.has(one.id) || banned.has(keyOf(one));
  const submissions = submissionsIn(merged);
  for (const one of submissions.filter(isBanned))
    merged.remove(SUBMISSIONS, { id: one.id, member: one.senderId });
  merged.drop(SENDERS);
  for (const sender of sendersOf(submissions.filter((one) => !isBanned(one))))
    merged.add(SENDERS, entryOf(sender));
}

export const KINDS: Kind[] = [
  SHELF,
  CLASSES,
  STUDENTS,
  MATCHES,
  { ...SUBMISSIONS, upgrade, settle },
  SENDERS,
  REMOVED,
  OTHER_TEXT,
  DESK_OPTIONS,
  PRESENTED,
  ...DRAFT_KINDS,
  ...RELEASED_KINDS,
];
