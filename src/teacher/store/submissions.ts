// Codes come in and go out here, so that the index of their senders stays in step.
import { assignmentNamedBy, readTurnIn } from '../../assignments/turn-in-code';
import { hashText } from '../../core/hash';
import { fold } from '../../core/text';
import { askToPersist, collectionOf, type Entry } from '../../records/records';
import { keyOf, mergeSubmissions, sendersOf, type Submission, type SubmissionRecord } from './book/facts';
import { distinct, indexOf } from './book/groups';
import { wordsOf } from './book/names';
import type { Undo } from './decisions';
import { entryOf, removedRows, senderRows, SUBMISSIONS } from './topics';
import { readSubmissions } from './use-book';

/** A code, with what came with it. */
export interface Arrival {
  code: string;
  name?: string;
  email?: string;
  /** A student number or a login. */
  id?: string;
  className?: string;
  /** When it was sent: every reading, if its timestamp has two. */
  time?: number | number[];
  line?: number;
}

export type Outcome = 'added' | 'repeated' | 'removed';

function idOf(text: string): string {
  return [text, `#${text}`].map((salted) => hashText(salted).toString(36)).join('-');
}

/** A damaged code whose start is lost is listed under the assignment `home`. */
export function submissionOf(
  arrival: Arrival,
  added: number,
  home: string,
  knownIds: string[] = [],
): Submission {
  const { code, name = '', email = '', id = '', className = '', time = [], line = 0 } = arrival;
  const turnIn = readTurnIn(code);
  const { nickname = '', playerTag, version } = turnIn ?? {};
  const assignmentId =
    turnIn?.assignmentId ?? knownIds.find((one) => one === assignmentNamedBy(code)) ?? home;
  // By its words alone, so that a row is the same with or without its headings.
  const words = distinct(wordsOf(`${name} ${id} ${className}`)).sort();
  const senderId = idOf([email.toLowerCase(), words, fold(nickname), !turnIn].join('/'));
  return {
    version: 3,
    id: idOf(turnIn ? code : `${code.toUpperCase()} ${senderId}`),
    senderId,
    added,
    code,
    assignmentId,
    player: turnIn ? `${version === 3 ? '' : `${assignmentId}/`}${playerTag}` : '',
    name,
    email: email.toLowerCase(),
    rosterId: id.toLowerCase(),
    className,
    nickname,
    times: [time].flat(),
    line,
  };
}

export function rowOf({ senderId: _senderId, ...fact }: Submission): Entry<SubmissionRecord> {
  return entryOf<SubmissionRecord>(fact);
}

function eachSender(
  submissions: Submission[],
  write: (senderId: string, own: Submission[]) => Promise<unknown>,
): Promise<unknown> {
  const sentBy = indexOf(submissions, ({ senderId }) => [senderId]);
  return Promise.all(
    distinct(submissions.map(({ senderId }) => senderId)).map((id) => write(id, sentBy(id))),
  );
}

/** One change. `bans` are the rows that had kept them out. */
function put(submissions: Submission[], bans: string[]): Promise<unknown> {
  return Promise.all([
    eachSender(submissions, (id, own) => collectionOf(SUBMISSIONS, id).restore(own.map(rowOf))),
    senderRows.restore(sendersOf(submissions).map(entryOf)),
    removedRows.remove(bans),
  ]);
}

/** Stores all or none. What she has removed stays out, unless she asks to have it back. */
export async function storeSubmissions(submissions: Submission[], bringsBack = false): Promise<Outcome[]> {
  const [stored, removed] = await Promise.all([
    readSubmissions(submissions.map(({ senderId }) => senderId)),
    removedRows.read(),
  ]);
  const [held, banned] = [
    new Map(stored.map((one) => [keyOf(one), one])),
    new Set(removed.map(({ id }) => id)),
  ];
  const bansOn = (one: Submission): string[] => [one.id, keyOf(one)].filter((id) => banned.has(id));
  const news = new Map<string, Submission>();
  const outcomes = submissions.map((one): Outcome => {
    const old = held.get(keyOf(one));
    if (!old && !bringsBack && bansOn(one).length > 0) return 'removed';
    const merged = old ? { ...old, ...mergeSubmissions(old, one) } : one;
    if (merged.times.join() !== old?.times.join()) news.set(keyOf(one), merged);
    held.set(keyOf(one), merged);
    return old ? 'repeated' : 'added';
  });
  void askToPersist();
  if (news.size > 0) await put([...news.values()], [...news.values()].flatMap(bansOn));
  return outcomes;
}

/** What keeps each of these from being filed again. Where another copy of a code stays, only this one is kept out. */
export function bansOf(leaving: Submission[], all: Submission[]): string[] {
  const gone = new Set(leaving);
  const kept = new Set(all.filter((one) => !gone.has(one)).map(({ id }) => id));
  return distinct(leaving.map((one) => (kept.has(one.id) ? keyOf(one) : one.id)));
}

/** It writes at once, so that it can be part of a larger change. `all` holds every submission of their senders. */
export async function removeSubmissions(leaving: Submission[], all: Submission[]): Promise<Undo> {
  const [bans, gone] = [bansOf(leaving, all), new Set(leaving)];
  const senderIds = new Set(leaving.map(({ senderId }) => senderId));
  const rest = all.filter((one) => senderIds.has(one.senderId) && !gone.has(one));
  await Promise.all([
    eachSender(leaving, (id, own) => collectionOf(SUBMISSIONS, id).remove(own.map((one) => one.id))),
    senderRows.remove([...senderIds]),
    senderRows.restore(sendersOf(rest).map(entryOf)),
    removedRows.restore(bans.map((id) => ({ id, data: {} }))),
  ]);
  return () => put(leaving, bans);
}
