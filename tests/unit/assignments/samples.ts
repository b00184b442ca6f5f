import { readFileSync } from 'node:fs';
import { asNamed } from '../../../src/records/spelling';
import { writeTurnIn } from '../../../src/assignments/turn-in-code';
import { hashText } from '../../../src/core/hash';

export const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/assignments/${name}.json`, 'utf8'));

/** A fixture's expected values, under the names that the code now gives them. */
export const expected = (name) =>
  asNamed(
    { storedAs: { parts: 'roots', levels: 'rounds', levelsCleared: 'roundsCleared', turnIn: 'handIn' } },
    fixture(name),
  );

const first = expected('link-v1');
export const LINK_1 = {
  ...first,
  assignment: {
    ...first.assignment,
    steps: ['rain'],
    follows: '',
    hasSentences: false,
    allowsSlower: false,
    due: '',
    form: '',
  },
};
const second = expected('link-v2');
export const LINK_2 = { ...second, assignment: { ...second.assignment, hasSentences: false } };

export const tally = (right, wrong, missed) => ({ right, wrong, missed });

/** "10 11" is one of two right on the first part, and both on the second. */
export function answersOf(marks) {
  const kinds = ['meaning', 'work-it-out'];
  return new Map(
    marks
      .split(' ')
      .map((pair, place) => [
        place,
        [...pair].map((mark, at) => ({ kind: kinds[at], isRight: mark === '1' })),
      ]),
  );
}

/** A finished go at `LINK_1`, by a student of that nickname. */
export function codeOf({ nickname, ...change }) {
  return writeTurnIn({
    version: 3,
    assignmentId: LINK_1.id,
    nickname,
    playerTag: hashText(nickname),
    runTag: hashText(nickname),
    seconds: 194,
    pace: 'gentle',
    progress: { rain: { done: 3, total: 3 } },
    tallies: new Map([[0, tally(11, 1, 2)]]),
    hints: new Map(),
    answers: new Map(),
    ...change,
  });
}
