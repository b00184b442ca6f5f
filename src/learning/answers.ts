// The answers of a Check.
import type { Question } from '../words/questions/types';
import type { GivenAnswer } from './progress';
import type { CheckEntry } from './stars/history';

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

/**
 * A finished check, as its stars count it: each part on the day of its own last answer.
 * Otherwise answers given just after seeing the key would pass for a later day's, if one question was left overnight.
 */
export function checkEntriesOf(answers: GivenAnswer[], today: number): CheckEntry[] {
  const days = new Map(answers.map(({ part, day = today }) => [part, day]));
  return [...new Set(days.values())].map((day) => {
    const ofTheDay = answers.filter(({ part }) => days.get(part) === day);
    return { version: 1, day, answers: byPart(ofTheDay, ({ isRight }) => isRight) };
  });
}
