import { type Random, seedRandom, shuffled } from '../../core/random';
import { chooseDecoys } from '../bank/decoys';
import { fairDistractors } from '../bank/fairness';
import { nearMeaning } from '../bank/meanings';
import type { Bank, Part } from '../bank/types';
import type { Lesson } from '../lesson';
import { trunkOf } from '../bank/spelling';

const MAX_QUIZ_ROOTS = 30;
const WRONG_OPTIONS = 3;

export interface Question {
  root: Part;
  options: string[];
  answer: number;
}

export interface Quiz {
  /** What does this root mean? */
  meanings: Question[];
  /** Which word has the root with this meaning? */
  words: Question[];
}

function question(random: Random, root: Part, right: string, wrong: string[]): Question {
  const options = shuffled(random, [right, ...wrong]);
  return { root, options, answer: options.indexOf(right) };
}

/** The lesson's other meanings, then the bank's; never one near to any meaning of a root spelled like this one. */
function wrongMeanings(bank: Bank, lessonRoots: Part[], root: Part, random: Random): string[] {
  const trunks = root.forms.map(trunkOf);
  const taken = [...lessonRoots, ...bank.parts.values()]
    .filter(({ forms }) => forms.some((form) => trunks.includes(trunkOf(form))))
    .map(({ meaning }) => meaning);
  const wrong: string[] = [];
  for (const { meaning } of [...shuffled(random, lessonRoots), ...shuffled(random, bank.roots)]) {
    if (wrong.length === WRONG_OPTIONS) break;
    if (![...taken, ...wrong].some((other) => other === meaning || nearMeaning(bank, other, meaning)))
      wrong.push(meaning);
  }
  return wrong;
}

/** The same quiz each time for one assignment, so that a key printed later still fits. */
export function quizOf(bank: Bank, lesson: Lesson): Quiz {
  const random = seedRandom(`${lesson.id}/quiz`);
  const roots = shuffled(random, lesson.roots).slice(0, MAX_QUIZ_ROOTS);
  return {
    meanings: roots.map((root) =>
      question(random, root, root.meaning, wrongMeanings(bank, roots, root, random)),
    ),
    words: shuffled(random, roots).map((root) => {
      // The first word is the example in the other part.
      const [right = ''] = shuffled(random, root.words.slice(1, 6));
      return question(
        random,
        root,
        right,
        chooseDecoys(bank, fairDistractors(bank, root), [right], WRONG_OPTIONS, random),
      );
    }),
  };
}
