import { keyOf } from '../store/book/facts';
import { readShelf } from '../store/shelf';
import { type Arrival, type Outcome, storeSubmissions, submissionOf } from '../store/submissions';
import { readBook } from '../store/use-book';

export type { Arrival } from '../store/submissions';

export interface Filed {
  outcome: Outcome | 'damaged';
  assignmentId: string;
  /** Absent if the assignment is not on this device. */
  title?: string;
  nickname: string;
  /** Absent if she will be asked, or has no class. */
  student?: { id: string; name: string };
}

/** Stores all or none, and says whose each became. */
export async function fileArrivals(arrivals: Arrival[]): Promise<Filed[]> {
  const ids = (await readShelf()).map(({ id }) => id);
  const submissions = arrivals.map((arrival, place) =>
    submissionOf(arrival, Date.now() + place, ids[0] ?? '', ids),
  );
  const outcomes = await storeSubmissions(submissions);
  const { owners, titles } = await readBook({ senderIds: submissions.map(({ senderId }) => senderId) });
  const byKey = new Map([...owners].map(([one, owner]) => [keyOf(one), owner]));
  return submissions.map((one, place) => {
    const { assignmentId, nickname, player } = one;
    const owner = byKey.get(keyOf(one));
    const outcome = player ? (outcomes[place] ?? 'added') : 'damaged';
    return {
      outcome,
      assignmentId,
      title: titles.get(assignmentId),
      nickname,
      student: owner ? { id: owner.id, name: owner.label } : undefined,
    };
  });
}
