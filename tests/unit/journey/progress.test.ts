import { readFileSync } from 'node:fs';
import { parse } from 'valibot';
import { expect, test } from 'vitest';
import { turnInOf } from '../../../src/assignments/turn-in';
import { LEVELS } from '../../../src/games/rain/history';
import { mergeProgress, newProgress } from '../../../src/learning/progress';
import { checkEntriesOf } from '../../../src/learning/answers';
import { answersTo } from '../../../src/learning/answers';
import { PROGRESS } from '../../../src/course/progress';
import { CHECKS } from '../../../src/course/stars/entries';
import { bank } from '../../../src/words/bank/bank';
import { standingsOf, starsOf } from '../../../src/learning/stars/standings';
import { reopened } from '../stored';

const stored = JSON.parse(readFileSync('tests/fixtures/rain/journey-v1.json', 'utf8'));
const answer = (part, isRight) => ({ part, kind: 'meaning', isRight, chosen: 'carry' });
const sat = (attempt, ...marks) => ({
  ...newProgress('run'),
  sitting: { attempt, parts: [], answers: marks.map((mark) => answer('port', mark)) },
});

test('what the Journey stores opens unchanged', () => {
  expect(reopened(PROGRESS, stored.work)).toEqual({ ...stored.work, version: 2, losses: {}, tallies: {} });
  expect(reopened(CHECKS, stored.check)).toEqual(stored.check);
  expect(reopened(LEVELS, stored.level)).toEqual(stored.level);
});

test('work from two devices adds up, in either order', () => {
  const home = {
    ...newProgress('a'),
    steps: { meet: { done: 7, total: 7 } },
    hints: { port: 1 },
    paces: ['untimed'],
  };
  const school = {
    ...newProgress('a'),
    steps: { meet: { done: 2, total: 7 }, build: { done: 3, total: 8 } },
    hints: { port: 2, un: 1 },
    paces: ['standard'],
  };
  expect(mergeProgress(home, school)).toEqual(mergeProgress(school, home));
  expect(mergeProgress(home, school)).toMatchObject({
    steps: { meet: { done: 7 }, build: { done: 3 } },
    hints: { port: 2, un: 1 },
    paces: ['standard', 'untimed'],
  });
});

test('a stale tab can neither undo an answer nor give it again', () => {
  expect(mergeProgress(sat(0, false, true), sat(0, true))).toEqual(sat(0, false, true));
  expect(mergeProgress(sat(0, false, true), sat(0, true, true))).toEqual(sat(0, false, true));
  expect(mergeProgress(sat(1), sat(0, true, true))).toEqual(sat(1));
});

test('answers keep the id that dealt their questions when two players are joined', () => {
  const [home, school] = [newProgress('home'), sat(0, true)];
  expect(mergeProgress(home, school)).toEqual(school);
  expect(mergeProgress(school, home)).toEqual(school);
});

test('answers stay with their parts when a new bank asks in another order', () => {
  const questions = ['un', 'port', 'un', 'port'].map((part) => ({ part }));
  const given = [answer('port', true), answer('port', false)];
  expect(answersTo(questions, given)).toEqual([undefined, given[0], undefined, given[1]]);
});

test('a last question left overnight does not make the other answers a later day’s', () => {
  const right = (part, day) => ({ ...answer(part, true), day });
  const first = [right('port', 10), right('un', 10), right('port', 10), right('un', 10)];
  const again = [...first.slice(0, -1), right('un', 11)];
  const { sitting } = parse(PROGRESS.schema, {
    ...newProgress('run'),
    sitting: { attempt: 1, parts: [], answers: again },
  });
  const checks = [...checkEntriesOf(first, 10), ...checkEntriesOf(sitting.answers, 11)];
  const standings = standingsOf({ levels: [], checks, met: [], mastered: [] }, 11);
  expect([starsOf(standings, 'port'), starsOf(standings, 'un')]).toEqual([2, 3]);
});

test('a turn-in has the slowest pace, all the seconds, and no answers until the check is finished', () => {
  const port = bank.parts.get('port');
  const lesson = { steps: ['meet', 'check'], studied: [port], levels: 1, pace: 'standard' };
  const report = (done) => {
    const work = {
      ...sat(0, ...[true, false].slice(0, done)),
      steps: { check: { done, total: 2 } },
      seconds: { meet: 20, check: 9 },
      paces: ['standard', 'gentle'],
    };
    return turnInOf({ lesson, parts: [port] }, work, 'Ana', 'player');
  };
  expect(report(1)).toMatchObject({ pace: 'gentle', seconds: 29 });
  expect(report(1).progress).toEqual({ check: { done: 1, total: 2 } });
  expect(report(1).answers.size).toBe(0);
  expect(
    report(2)
      .answers.get(0)
      .map(({ isRight }) => isRight),
  ).toEqual([true, false]);
});
