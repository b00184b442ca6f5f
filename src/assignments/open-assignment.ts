import { seedRandom, shuffled } from '../core/random';
import { stepsOf } from '../course/steps';
import type { Bank, Part } from '../words/bank/types';
import type { Lesson } from '../learning/lesson';
import { PACES } from '../learning/paces';
import { LinkError, NEEDS_UPDATE, readCode } from './link';
import { resolveParts } from './parts/resolve-part';
import { type Assignment, isJustGame, LEAST_WORDS, MAX_STUDIED } from './types';

export interface Opened {
  code: string;
  assignment: Assignment;
  /** One for each of the assignment's parts. Turn-in codes name a part by its place here. */
  parts: Part[];
  lesson: Lesson & Required<Pick<Lesson, 'levels' | 'questions'>>;
}

function isPlayable(part: Part): boolean {
  return part.forms.length > 0 && part.meaning !== '' && new Set(part.words).size >= LEAST_WORDS;
}

function lessonOf(id: string, assignment: Assignment, parts: Part[]): Opened['lesson'] {
  const { title, levels, pace, allowsSlower, follows, hasSentences } = assignment;
  const seed = follows || id;
  const sample = new Set(shuffled(seedRandom(`${seed}/studied`), parts).slice(0, MAX_STUDIED));
  return {
    id,
    kind: 'assignment',
    title,
    parts,
    studied: parts.filter((part) => sample.has(part)),
    steps: isJustGame(assignment) ? ['rain'] : assignment.steps,
    levels,
    pace,
    paces: allowsSlower ? PACES.slice(PACES.indexOf(pace)) : [pace],
    questions: { seed, version: follows ? 1 : 0, hasSentences },
  };
}

/** The assignment in a code, as today's bank deals it, or the reason why it cannot be played. */
export function openAssignment(bank: Bank, code: string): Opened | LinkError {
  try {
    const { id, assignment } = readCode(code);
    const parts = resolveParts(bank, assignment.parts);
    const isTooNew = assignment.parts.some(
      ({ bankId }, index) => bankId && !bank.parts.has(bankId) && !isPlayable(parts[index] as Part),
    );
    const lesson = lessonOf(id, assignment, parts.filter(isPlayable));
    if (isTooNew || stepsOf(lesson.steps).length < new Set(lesson.steps).size)
      return new LinkError(NEEDS_UPDATE);
    if (lesson.parts.length === 0)
      return new LinkError('This link has no word part that can be played. Ask your teacher for a new one.');
    return { code, assignment, parts, lesson };
  } catch (error) {
    if (error instanceof LinkError) return error;
    throw error;
  }
}
