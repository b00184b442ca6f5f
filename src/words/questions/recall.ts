// The two questions that any part can be asked: what it means, and which part has this meaning.
import { type Random, shuffled } from '../../core/random';
import { bank } from '../bank/bank';
import { partsClash } from '../bank/fairness';
import { labelOf } from '../bank/labels';
import type { Part } from '../bank/types';
import { exampleOf, optionsOf, WRONG_OPTIONS } from './options';
import type { Question } from './types';

/** How far ahead in the course a wrong option may come from. */
const UNITS_AHEAD = 3;

/**
 * Three parts of the same kind that clash neither with this one nor with each other.
 * Those studied beside it come first: otherwise the only option that looked familiar would be the answer.
 */
function rivalsOf(part: Part, studied: Part[], random: Random): Part[] {
  const isAlike = (other: Part): boolean => other.kind === part.kind;
  const course = [...bank.parts.values()].filter((other) => other.unit !== null && isAlike(other));
  const near = course.filter(({ unit }) => (unit ?? 0) <= (part.unit ?? 0) + UNITS_AHEAD);
  const chosen = [part];
  for (const pool of [studied.filter(isAlike), near, course]) {
    for (const rival of shuffled(random, pool)) {
      const isArguable = (other: Part): boolean =>
        labelOf(other) === labelOf(rival) ||
        other.meaning === rival.meaning ||
        partsClash(bank, other, rival);
      if (!chosen.some(isArguable)) chosen.push(rival);
      if (chosen.length > WRONG_OPTIONS) return chosen.slice(1);
    }
  }
  return chosen.slice(1);
}

export function askMeaning(part: Part, studied: Part[], random: Random): Question {
  const wrong = rivalsOf(part, studied, random).map(({ meaning }) => meaning);
  return {
    part: part.id,
    kind: 'meaning',
    prompt: `What does the ${part.kind} “${labelOf(part)}” mean?`,
    ask: `What does this ${part.kind} mean?`,
    subject: labelOf(part),
    ...optionsOf(part.meaning, wrong, random),
    example: exampleOf(part.words),
  };
}

export function askPart(part: Part, studied: Part[], random: Random): Question {
  const wrong = rivalsOf(part, studied, random).map((rival) => labelOf(rival));
  return {
    part: part.id,
    kind: 'part',
    prompt: `Which ${part.kind} means “${part.meaning}”?`,
    ask: `Which ${part.kind} means this?`,
    subject: part.meaning,
    ...optionsOf(labelOf(part), wrong, random),
    example: exampleOf(part.words),
  };
}
