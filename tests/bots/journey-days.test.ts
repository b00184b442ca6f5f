import { expect, test } from 'vitest';
import { nextFloat, seedRandom } from '../../src/core/random';
import { reviewLesson, unitLesson } from '../../src/course/journey/lessons';
import { offerOf, reviewOf, stepOfUnit } from '../../src/course/journey/plan';
import { stepsOf } from '../../src/course/steps';
import { partsOf, partsToCatch, partsToReview } from '../../src/learning/next';
import { newProgress } from '../../src/learning/progress';
import { standingsOf } from '../../src/learning/stars/standings';
import { bank } from '../../src/words/bank/bank';
import { level } from '../unit/journey/support';

const [DAYS, MINUTES_A_DAY, RIGHT] = [180, 15, 0.7];

/** Presses the main button for a quarter of an hour a day. A step that runs over takes its time from the next day. */
function followTheButton(seed) {
  const random = seedRandom(seed);
  const isRight = () => nextFloat(random) < RIGHT;
  const history = { levels: [], checks: [], met: [], mastered: [] };
  const journal = { progresses: new Map(), typed: new Map(), lastUnit: 1 };
  let minutes = 0;

  function play(lesson, id) {
    const [step] = stepsOf([id]);
    const spend = () => (minutes -= step.minutes(lesson.studied.length, { levels: 1, pace: 'standard' }));
    if (id !== 'rain') spend();
    for (const part of id === 'rain' ? lesson.parts : []) {
      for (let isWon = false; !isWon; spend()) {
        isWon = isRight();
        history.levels.push(level(journal.today, part.id, { wrong: isWon ? 3 : 9 }));
      }
    }
    if (id !== 'check') return;
    const answers = Object.fromEntries(lesson.studied.map((part) => [part.id, [isRight(), isRight()]]));
    history.checks.push({ version: 1, day: journal.today, answers });
  }

  function review() {
    const { id, parts } = reviewOf(journal);
    const toCatch = partsToCatch(partsOf(bank, parts), journal.standings).map((part) => part.id);
    const sitting = { attempt: 0, parts, toCatch, answers: [], finishedAt: 0 };
    const lesson = reviewLesson(id, sitting, 'standard');
    for (const step of lesson.steps) play(lesson, step);
    journal.progresses.set(id, { ...newProgress(id), sitting });
  }

  function work(number, step) {
    const lesson = unitLesson(bank.units[number - 1], journal, 'standard');
    const progress = journal.progresses.get(lesson.id) ?? newProgress(lesson.id);
    play(lesson, step);
    progress.steps[step] = { done: 1, total: 1 };
    journal.progresses.set(lesson.id, progress);
    journal.lastUnit = number;
  }

  for (let today = 1; today <= DAYS; today++) {
    Object.assign(journal, { today, standings: standingsOf(history, today) });
    for (minutes += MINUTES_A_DAY; minutes > 0;) {
      const [room, number, step] = offerOf(journal).place.split('/');
      if (room === 'practice') return { units: bank.units.length, days: today };
      if (room === 'review') review();
      else work(Number(number), step);
    }
  }
  return { units: bank.units.filter((unit) => !stepOfUnit(unit, journal)).length, days: DAYS };
}

test('a child who is right 70% of the time finishes at least 30 units in 180 days', () => {
  const { units, days } = followTheButton(1);
  expect(units, `after ${days} days`).toBeGreaterThanOrEqual(30);
});

test('over a month of reviews, parts that she does not know come back three times as often', () => {
  const parts = bank.units.slice(0, 2).flatMap((unit) => unit.parts);
  const weak = parts.filter((_, index) => index % 4 === 0);
  const history = { levels: [], checks: [], met: [], mastered: [] };
  for (let day = 0; day <= 30; day++) {
    const asked = day === 0 ? parts : partsToReview(standingsOf(history, day));
    const answers = Object.fromEntries(asked.map((id) => [id, [!weak.includes(id), true]]));
    history.checks.push({ version: 1, day, answers });
  }
  const reviewed = history.checks.slice(1).flatMap(({ answers }) => Object.keys(answers));
  const timesOf = (ids) => reviewed.filter((id) => ids.includes(id)).length / ids.length;
  expect(timesOf(weak)).toBeGreaterThanOrEqual(3 * timesOf(parts.filter((id) => !weak.includes(id))));
});
