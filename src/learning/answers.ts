// The answers of a Check.
import type { Question } from '../words/questions/types';
import type { GivenAnswer } from './progress';
import type { CheckEntry } from './stars/history';
import type { Standings } from './stars/standings';

/** The answer to each question, if it has one. They pair up by part, so a new bank loses none. */
export function answersTo(questions: Question[], answers: GivenAnswer[]): (GivenAnswer | undefined)[] {
  const unpaired = [...answers];
  return questions.map((question) => {
    const place = unpaired.findIndex(({ part }) => part === question.part);
    return place < 0 ? undefined : unpaired.splice(place, 1)[0];
  });
}

export function byPart<Value>(
  answers: GivenAnswer[],
  take: (answer: GivenAnswer) => Value,
): Record<string, Value[]> {
  const valuesOf = (id: string): Value[] => answers.filter(({ part }) => part === id).map(take);
  return Object.fromEntries(answers.map(({ part }) => [part, valuesOf(part)]));
}

/** For dealing practice. What this sitting has already asked comes before all else, so that a reload asks it again. */
export function recencyOf(standings: Standings, answers: GivenAnswer[]): (question: Question) => number {
  return ({ part, subject }) =>
    answers.some((answer) => answer.part === part && answer.word === subject)
      ? -2
      : (standings.get(part)?.asked.lastIndexOf(subject) ?? -1);
}

/** Adds an answer, noting what today has already shown of its part. */
export function withAnswer(answers: GivenAnswer[], answer: GivenAnswer, standings: Standings): GivenAnswer[] {
  const isShown = standings.get(answer.part)?.isShownToday;
  // Another Check of a part may have been finished while this one was under way.
  return [...answers, isShown ? { ...answer, after: 'card' as const } : answer].map((each) =>
    each.day === answer.day && standings.get(each.part)?.isCheckedToday ? { ...each, after: 'check' } : each,
  );
}

/** The ids of the parts with an answer that was given after this. */
export function partsAfter(what: GivenAnswer['after'], answers: GivenAnswer[]): string[] {
  return [...new Set(answers.flatMap(({ part, after }) => (after === what ? part : [])))];
}

/** A finished Check, as its stars count it: each part on the day of its own last answer, and no retake. */
export function checkEntriesOf(answers: GivenAnswer[], today: number): CheckEntry[] {
  const days = new Map(answers.map(({ part, day = today }) => [part, day]));
  const retaken = partsAfter('check', answers);
  return [...new Set(days.values())].map((day) => {
    const ofTheDay = answers.filter(({ part }) => days.get(part) === day);
    const counted = ofTheDay.filter(({ part }) => !retaken.includes(part));
    return {
      version: 1,
      day,
      answers: byPart(counted, ({ isRight }) => isRight),
      shown: partsAfter('card', counted),
      asked: Object.fromEntries(ofTheDay.flatMap(({ part, word }) => (word ? [[part, word]] : []))),
    };
  });
}
