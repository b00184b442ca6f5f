import { expect, test } from 'vitest';
import { figuresOf, percentOf } from '../../src/learning/figures';
import { turnInOf } from '../../src/assignments/turn-in';
import { writeTurnIn } from '../../src/assignments/turn-in-code';
import { writeCode } from '../../src/assignments/link';
import { openAssignment } from '../../src/assignments/open-assignment';
import { NO_TERMS } from '../../src/assignments/types';
import { nextFloat, nextInt, seedRandom } from '../../src/core/random';
import { dealLevel } from '../../src/games/rain/rules/deal-level';
import { levelRules } from '../../src/games/rain/rules/level';
import { tallyOf } from '../../src/games/rain/rules/review';
import { LEAST_LOOK_TICKS } from '../../src/games/rain/rules/tuning';
import { newProgress } from '../../src/learning/progress';
import { isWeak, learningOf } from '../../src/teacher/gradebook/parts';
import { resultsOf } from '../unit/classes/results-of';
import { bank } from '../../src/words/bank/bank';
import { checkOf } from '../../src/words/questions/check';

const CLASS_SIZE = 12;

/** Catches until a word is right, and from then on whatever shares its letters with the right ones so far. */
function followLetters(drops) {
  const level = levelRules.start({
    drops,
    level: 1,
    pace: 'untimed',
    field: { width: 800, height: 600, textScale: 1 },
  });
  let runs;
  for (const { word, isRight } of drops) {
    if (levelRules.isOver(level)) break;
    const catches = !runs || runs.some((run) => word.includes(run));
    for (let tick = 0; tick < LEAST_LOOK_TICKS; tick++) levelRules.step(level, []);
    levelRules.step(level, [{ type: 'choose', catches }]);
    const own = Array.from(word.slice(1), (_, at) => word.slice(at, at + 3));
    if (catches && isRight) runs = runs?.filter((run) => word.includes(run)) ?? own;
  }
  return tallyOf(level);
}

/** A class does a unit as an assignment, and the desk reads their codes. */
async function deskAfter(unit, pick) {
  const parts = unit.parts.map((bankId) => ({ bankId, forms: [], meaning: '', words: [], struck: [] }));
  const work = {
    title: unit.name,
    steps: ['rain', 'check'],
    levels: parts.length,
    pace: 'untimed',
    follows: '',
    hasSentences: true,
  };
  const opened = openAssignment(bank, writeCode({ ...work, ...NO_TERMS, parts }));
  const { id, studied, questions } = opened.lesson;
  const check = await checkOf(studied, questions);
  const tallies = Object.fromEntries(
    studied.map((part) => [part.id, followLetters(dealLevel(bank, part, 1, id))]),
  );
  const codes = Array.from({ length: CLASS_SIZE }, (_, student) => {
    const random = seedRandom(`${unit.number}/${student}`);
    const answers = check.map((question) => ({
      part: question.part,
      kind: question.kind,
      isRight: pick(question, random) === question.answer,
    }));
    const steps = { check: { done: check.length, total: check.length } };
    const progress = { ...newProgress(String(student)), steps, tallies, sitting: { answers } };
    return writeTurnIn(turnInOf(opened, progress, `Student ${student}`, String(student)));
  });
  const cells = resultsOf(opened.code, codes.join('\n')).rows.map(({ cell }) => cell);
  const totals = learningOf(cells.map((cell) => [cell])).partResults;
  return {
    students: cells.map(({ counted }) => counted.turnIn),
    totals,
    teachAgain: totals.filter(({ known }) => isWeak(known)),
  };
}

const UNITS = bank.units.filter((_, index) => index % 5 === 0);
const mean = (numbers) => numbers.reduce((sum, number) => sum + number) / numbers.length;
const meanOf = (tables, figure) =>
  mean(tables.flatMap(({ students }) => students.map((student) => percentOf(figuresOf(student)[figure]))));

test('a letter-follower who guesses catches well, and is reported as not knowing at least 80% of the parts', async () => {
  const tables = await Promise.all(
    UNITS.map((unit) =>
      deskAfter(unit, ({ kind }, random) => (kind === 'typed' ? -1 : nextInt(random, 0, 3))),
    ),
  );
  expect(meanOf(tables, 'catching')).toBeGreaterThan(60);
  for (const table of tables) {
    expect(100 - meanOf([table], 'known')).toBeGreaterThanOrEqual(80);
    expect(table.teachAgain).toHaveLength(table.totals.length);
  }
});

test('a class that knows its parts, and slips on 5% of answers, is reported as knowing them', async () => {
  const tables = await Promise.all(
    UNITS.map((unit) => deskAfter(unit, ({ answer }, random) => (nextFloat(random) < 0.05 ? -1 : answer))),
  );
  expect(meanOf(tables, 'known')).toBeGreaterThan(85);
  expect(mean(tables.map(({ teachAgain, totals }) => teachAgain.length / totals.length))).toBeLessThan(0.1);
});
