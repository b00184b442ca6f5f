import { keyOf } from '../../store/book/facts';
import type { Student } from '../../store/book/people';
import { type Outcome, storeSubmissions, submissionOf } from '../../store/submissions';
import { readBook } from '../../store/use-book';

export interface Filed {
  outcome?: Outcome;
  assignmentId: string;
  /** Absent if the assignment is not on this device. */
  title?: string;
  nickname: string;
  /** Absent if she will be asked, or has no class. */
  student?: Student;
}

/** Stores a sound code as sent now, and says whose it became. */
export async function fileScan(code: string): Promise<Filed> {
  const one = submissionOf({ code, time: Date.now() }, Date.now(), '');
  const [outcome] = await storeSubmissions([one]);
  const { owners, titles } = await readBook({ senderIds: [one.senderId] });
  const student = [...owners].find(([other]) => keyOf(other) === keyOf(one))?.[1] || undefined;
  return { ...one, outcome, title: titles.get(one.assignmentId), student };
}
