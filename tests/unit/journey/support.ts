import { DAY } from '../../../src/learning/stars/history';
import { standingsOf } from '../../../src/learning/stars/standings';

export function level(day, partId, { wrong = 0, version = 2, fooledBy = [] } = {}) {
  return { version, date: day * DAY, day, partId, right: 10, wrong, missed: 0, isWon: wrong < 8, fooledBy };
}

/** `marks` is "11" for both right, and "10" for one. */
export function check(day, id, marks) {
  return { version: 1, day, answers: { [id]: [...marks].map((mark) => mark === '1') } };
}

export function standingsOn(today, ...entries) {
  const levels = entries.filter((entry) => 'partId' in entry);
  const checks = entries.filter((entry) => 'answers' in entry);
  return standingsOf({ levels, checks, met: [], mastered: [] }, today);
}
