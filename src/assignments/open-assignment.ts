import { seedRandom, shuffled } from '../core/random';
import type { Bank, Part } from '../words/bank/types';
import type { Lesson } from '../learning/lesson';
import { PACES } from '../learning/paces';
import { LinkError, NEEDS_UPDATE, readCode } from './link';
import { resolveRoots } from './parts/resolve-part';
import { type Assignment, LEAST_WORDS, MAX_STUDIED } from './types';

export interface Opened {
  code: string;
  assignment: Assignment;
  /** One for each of the assignment's roots. Hand-in codes name a root by its place here. */
  roots: Part[];
  lesson: Lesson;
}

function isPlayable(root: Part): boolean {
  return root.forms.length > 0 && root.meaning !== '' && new Set(root.words).size >= LEAST_WORDS;
}

function lessonOf(id: string, assignment: Assignment, roots: Part[]): Lesson {
  const { title, steps, rounds, pace, allowsSlower, follows } = assignment;
  const seed = follows || id;
  const sample = new Set(shuffled(seedRandom(`${seed}/studied`), roots).slice(0, MAX_STUDIED));
  return {
    id,
    title,
    roots,
    studied: roots.filter((root) => sample.has(root)),
    steps,
    rounds,
    pace,
    paces: allowsSlower ? PACES.slice(PACES.indexOf(pace)) : [pace],
    questions: { seed, version: follows ? 1 : 0 },
  };
}

/** The assignment in a code, as today's bank deals it, or the reason why it cannot be played. */
export function openAssignment(bank: Bank, code: string): Opened | LinkError {
  try {
    const { id, assignment } = readCode(code);
    const roots = resolveRoots(bank, assignment.roots);
    const isTooNew = assignment.roots.some(
      ({ bankId }, index) => bankId && !bank.parts.has(bankId) && !isPlayable(roots[index] as Part),
    );
    if (isTooNew) return new LinkError(NEEDS_UPDATE);
    const lesson = lessonOf(id, assignment, roots.filter(isPlayable));
    if (lesson.roots.length === 0)
      return new LinkError('This link has no word part that can be played. Ask your teacher for a new one.');
    return { code, assignment, roots, lesson };
  } catch (error) {
    if (error instanceof LinkError) return error;
    throw error;
  }
}
