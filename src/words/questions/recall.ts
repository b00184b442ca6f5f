// The questions that any part can be asked, as they need no item written for it.
import { type Random, shuffled } from '../../core/random';
import { fold } from '../../core/text';
import { bank } from '../bank/bank';
import { clearestOf } from '../bank/explanations';
import { partsClash } from '../bank/fairness';
import { labelOf } from '../bank/labels';
import { meaningWords } from '../bank/meanings';
import { shows, trunkOf } from '../bank/spelling';
import type { Part } from '../bank/types';
import { exampleOf, optionsOf, WRONG_OPTIONS } from './options';
import type { Question } from './types';

/** How far ahead in the course a wrong option may come from. */
const UNITS_AHEAD = 3;

/** Parts of the same kind. Those studied come first: otherwise the only option that looked familiar would be the answer. */
function poolsOf(part: Part, studied: Part[]): Part[][] {
  const isAlike = (other: Part): boolean => other.kind === part.kind;
  const course = [...bank.parts.values()].filter((other) => other.unit !== null && isAlike(other));
  const near = course.filter(({ unit }) => (unit ?? 0) <= (part.unit ?? 0) + UNITS_AHEAD);
  return [studied.filter(isAlike), near, course];
}

/** Three parts that clash neither with this one nor with each other, from the first pools that have them. */
function rivalsOf(part: Part, pools: Part[][], random: Random, isBarred?: (rival: Part) => boolean): Part[] {
  const chosen = [part];
  for (const pool of pools) {
    for (const rival of shuffled(random, pool)) {
      const isArguable = (other: Part): boolean =>
        labelOf(other) === labelOf(rival) ||
        other.meaning === rival.meaning ||
        partsClash(bank, other, rival);
      if (!chosen.some(isArguable) && !isBarred?.(rival)) chosen.push(rival);
      if (chosen.length > WRONG_OPTIONS) return chosen.slice(1);
    }
  }
  return chosen.slice(1);
}

export function askMeaning(part: Part, studied: Part[], random: Random): Question {
  const wrong = rivalsOf(part, poolsOf(part, studied), random).map(({ meaning }) => meaning);
  return {
    part: part.id,
    kind: 'meaning',
    prompt: `What does the ${part.kind} “${labelOf(part)}” mean?`,
    ask: `What does this ${part.kind} mean?`,
    subject: labelOf(part),
    ...optionsOf(part.meaning, wrong, random),
    example: exampleOf([...clearestOf(part), ...part.words]),
  };
}

export function askPart(part: Part, studied: Part[], random: Random): Question {
  const wrong = rivalsOf(part, poolsOf(part, studied), random).map((rival) => labelOf(rival));
  return {
    part: part.id,
    kind: 'part',
    prompt: `Which ${part.kind} means “${part.meaning}”?`,
    ask: `Which ${part.kind} means this?`,
    subject: part.meaning,
    ...optionsOf(labelOf(part), wrong, random),
    example: exampleOf([...clearestOf(part), ...part.words]),
  };
}

export function askTyped(part: Part): Question {
  return {
    part: part.id,
    kind: 'typed',
    prompt: `Type the ${part.kind} that means “${part.meaning}”.`,
    ask: `Which ${part.kind} means this?`,
    subject: part.meaning,
    options: part.forms.map((form) => labelOf(part, form)),
    answer: 0,
    example: exampleOf([...clearestOf(part), ...part.words]),
  };
}

/** Her words for a part, without any that spells its meaning out, unless they all do. */
export function wordsToAsk({ words, meaning }: Part): string[] {
  const keywords = meaningWords(meaning).filter(({ length }) => length > 2);
  const quiet = words.filter((word) => !shows(word, keywords));
  return quiet.length > 0 ? quiet : words;
}

/** For a part that has no items. No wrong option is the meaning of anything else that the word shows or holds. */
export function askThroughWord(part: Part, word: string, studied: Part[], random: Random): Question {
  const { holds = [], senses = [] } = bank.words.get(fold(word)) ?? {};
  const inWord = [...studied, ...bank.parts.values()].filter(
    ({ id, forms, kind }) => holds.includes(id) || shows(word, forms.map(trunkOf), kind),
  );
  const isBarred = (rival: Part): boolean =>
    inWord.some((other) => other.id === rival.id || partsClash(bank, other, rival)) ||
    meaningWords(rival.meaning).some((keyword) => senses.includes(keyword) || shows(word, [keyword]));
  const [alike = [], ...others] = poolsOf(part, studied);
  const wrong = rivalsOf(part, [alike, studied, ...others, [...bank.parts.values()]], random, isBarred);
  return {
    part: part.id,
    kind: 'meaning',
    prompt: `Which meaning is inside the word “${word}”?`,
    ask: 'Which meaning is inside this word?',
    subject: word,
    ...optionsOf(
      part.meaning,
      wrong.map(({ meaning }) => meaning),
      random,
    ),
    example: exampleOf([word]),
  };
}
