// What a Check can tell apart. docs/check.md gives the figures, which this prints.
import { describe, expect, test } from 'vitest';
import { nextFloat, pick, seedRandom } from '../../src/core/random';
import { byPart, checkEntriesOf, recencyOf, withAnswer } from '../../src/learning/answers';
import { knowingOf } from '../../src/learning/figures';
import { standingsOf, starsOf } from '../../src/learning/stars/standings';
import { labelOf } from '../../src/words/bank/labels';
import { gradedCheckOf, practiceCheckOf } from '../../src/words/questions/check';
import { earlierCheckOf } from '../../src/words/questions/earlier-check';
import { judgeTyped } from '../../src/words/questions/typed';
import { COURSE, ITEMS, randomLists, UNITS } from '../unit/questions/support';
import { echoesOf } from '../unit/questions/unit-echo';

const random = seedRandom('bots');
const shareOf = (flags) => flags.filter(Boolean).length / flags.length;
const partOf = (question, parts) => parts.find(({ id }) => id === question.part);

function report(name, share) {
  console.log(`${name}: ${(100 * share).toFixed(1)}%`);
  return share;
}

/** Any option that `isLikely`, or any at all if none is. */
function chooses({ options, answer }, isLikely = options.map(() => true)) {
  const places = options.flatMap((_, place) => (isLikely[place] || !isLikely.includes(true) ? place : []));
  return pick(random, places) === answer;
}

/** Types some spelling of the course that is of the kind asked for, with every free go. */
function guesses(question, parts) {
  if (question.kind !== 'typed') return chooses(question);
  const part = partOf(question, parts);
  const alike = COURSE.filter(({ kind }) => kind === part.kind);
  const verdict = judgeTyped(pick(random, alike).forms[0], part, parts);
  return verdict === 'another' ? guesses(question, parts) : verdict === 'right';
}

/** Whether he is called "known" on each part, when that is the only one that he lacks. */
function eliminates(check, parts) {
  return parts.map((lacked) => {
    const others = parts.filter((part) => part !== lacked);
    return check.every((question, place) => {
      if (question.part !== lacked.id) return true;
      if (question.kind === 'typed') {
        // He is given it if a spelling has been on screen, even as a whole word’s start or end.
        const shown = check
          .slice(0, place + 1)
          .flatMap(({ kind, prompt, options }) => [prompt, kind === 'typed' ? [] : options]);
        return shown
          .join()
          .match(/[a-z]+/gi)
          .some((word) =>
            lacked.forms.some(
              (form) => word === form || (form.length > 2 && (word.startsWith(form) || word.endsWith(form))),
            ),
          );
      }
      const echoes = echoesOf(question.options, others);
      const isAnothers = (option, at) =>
        at !== question.answer &&
        (echoes[at] || others.some((other) => [labelOf(other), other.meaning].includes(option)));
      return chooses(
        question,
        question.options.map((option, at) => !isAnothers(option, at)),
      );
    });
  });
}

/** A player's Checks in the Journey, taken as its screen takes them. */
function journeyOf(parts) {
  const history = { levels: [], checks: [], met: [], mastered: [] };
  return {
    mastered: (day) => parts.map(({ id }) => starsOf(standingsOf(history, day), id) === 3),
    sit(day, isRight, check) {
      const standings = standingsOf(history, day);
      const questions = check ?? practiceCheckOf(parts, ITEMS, `${random}`, recencyOf(standings, []));
      const answers = questions.reduce(
        (given, question) =>
          withAnswer(given, { part: question.part, isRight: isRight(question), day }, standings),
        [],
      );
      history.checks.push(...checkEntriesOf(answers, day));
      return { questions, states: Object.values(byPart(answers, (answer) => answer)).map(knowingOf) };
    },
  };
}

describe.each([
  ['the course', UNITS],
  ['teachers’ lists', randomLists(40, 0)],
  ['lists with two parts of her own', randomLists(20)],
])('on %s', (name, lists) => {
  const checks = lists.flatMap((parts, seed) =>
    [0, 1].map((version) => ({ parts, check: gradedCheckOf(parts, ITEMS, String(seed), version) })),
  );

  test('knowing the other parts makes him "known" on under 10% of those that he lacks', () => {
    const known = checks.flatMap(({ check, parts }) => eliminates(check, parts));
    expect(report(`${name}, eliminates`, shareOf(known))).toBeLessThan(0.1);
  });

  test('knowing only which meanings were studied scores under 45%', () => {
    const scoreOf = (hearsParaphrase) =>
      shareOf(
        checks.flatMap(({ check, parts }) =>
          check.map((question) => {
            if (question.kind === 'typed') return guesses(question, parts);
            const isHeard = (echoes, at) => echoes || (hearsParaphrase && at === question.answer);
            return chooses(question, echoesOf(question.options, parts).map(isHeard));
          }),
        ),
      );
    expect(report(`${name}, knows the meanings`, scoreOf(false))).toBeLessThan(0.45);
    // Stems miss a paraphrase. Hearing one in every right option, and in no wrong one, is the most that he could do.
    report(`${name}, at the very most`, scoreOf(true));
  });

  test('knowing nothing, and copying the key in 20 retakes on each of two days, masters under 2%', () => {
    const mastered = lists.flatMap((parts) => {
      const journey = journeyOf(parts);
      for (const day of [0, 1]) {
        const { questions } = journey.sit(day, (question) => guesses(question, parts));
        for (let retake = 0; retake < 20; retake++) journey.sit(day, () => true, questions);
      }
      return journey.mastered(1);
    });
    expect(report(`${name}, retakes`, shareOf(mastered))).toBeLessThan(0.02);
  });

  test('knowing each part and slipping on 5% is "not yet" on under 1%, and masters 70% in one review', () => {
    const [states, mastered] = [[], []];
    const isRight = () => nextFloat(random) >= 0.05;
    for (const { parts, check } of [...checks, ...checks]) {
      const journey = journeyOf(parts);
      for (const day of [0, 1]) states.push(...journey.sit(day, isRight, check).states);
      mastered.push(...journey.mastered(1));
    }
    expect(
      report(`${name}, slips, not yet`, shareOf(states.map((state) => state === 'notYet'))),
    ).toBeLessThan(0.01);
    expect(report(`${name}, slips, mastered`, shareOf(mastered))).toBeGreaterThanOrEqual(0.7);
  });
});

test('eliminating does pass the Check of an earlier link', () => {
  const known = UNITS.flatMap((parts) => eliminates(earlierCheckOf(parts, 'seed'), parts));
  expect(report('earlier links, eliminates', shareOf(known))).toBeGreaterThan(0.3);
});
