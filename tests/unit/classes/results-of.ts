import { findTurnIns } from '../../../src/assignments/find-turn-ins';
import { arrivalsOfLines } from '../../../src/teacher/inbox/read-codes';
import { bookOf } from '../../../src/teacher/store/book/book';
import { sendersOf } from '../../../src/teacher/store/book/facts';
import { submissionOf } from '../../../src/teacher/store/submissions';

/** What an assignment's Results make of pasted text, at a desk with no classes. */
export function resultsOf(code, text) {
  const id = code.slice(-7);
  const submissions = arrivalsOfLines(findTurnIns(text), 0).map((arrival, place) =>
    submissionOf(arrival, place, id),
  );
  const assignments = [{ id, code, title: '', date: 0 }];
  const facts = {
    assignments,
    classes: [],
    students: [],
    matches: [],
    senders: sendersOf(submissions),
    submissions,
  };
  const book = bookOf(facts, '2027-01-01');
  return { ...book.ofAssignment(id), damaged: book.damaged };
}
