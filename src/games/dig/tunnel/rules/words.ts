// Which words a game of Tunnel asks for.
import { nextFloat, type Random } from '../../../../core/random';
import { bank } from '../../../../words/bank/bank';
import { definitionOf, sumOf } from '../../../../words/bank/explanations';
import { labelOf } from '../../../../words/bank/labels';
import { markPart } from '../../../../words/bank/mark-part';
import { spell } from '../../../../words/bank/sums';
import type { Part, Piece } from '../../../../words/bank/types';
import { makeBoard } from './board';
import { misspellingsOf, type Topic } from './misspellings';
import { type Puzzle, WORDS } from './rules';

/** A longer word's board would have cells too small for a finger. */
const SPELLABLE = /^[a-zß-öø-ÿ]{3,18}$/;
/** How far chance can move a word up or down the list. */
const LUCK = 5;

interface Candidate extends Pick<Puzzle, 'sum' | 'definition'> {
  part: Part;
  topics: Topic[];
  /** Lowest for an easy word. */
  hardness: number;
}

/** A teacher's own word is cut only round her part. */
function ownSum(word: string, { forms, kind, meaning }: Part): Piece[] {
  const [before, marked, after] = markPart(word, forms, kind);
  const plain = (text: string): Piece => ({ text, part: null, gloss: text });
  return [plain(before), { text: marked, part: null, gloss: meaning, kind }, plain(after)].filter(
    ({ text }) => text,
  );
}

function candidatesOf(part: Part): Candidate[] {
  const words = part.words
    .map((word) => word.normalize().toLowerCase())
    .filter((word) => SPELLABLE.test(word));
  return words.map((word) => {
    const sum = sumOf(word) ?? ownSum(word, part);
    const definition =
      definitionOf(word) ?? `a word with the ${part.kind} ${labelOf(part)}, meaning “${part.meaning}”`;
    const { difficulty = 2, faded = [] } = bank.words.get(word) ?? {};
    const topics = misspellingsOf(sum).map(({ topic }) => topic);
    return {
      part,
      sum,
      definition,
      topics,
      hardness: difficulty + word.length / 3 + sum.length / 2 + faded.length * 2,
    };
  });
}

/** A rule that no word has shown yet comes first, and then a part that none has. */
function costBeside(chosen: Candidate[], { part, sum, topics }: Candidate): number {
  const [topic] = topics;
  const samePart = 3 * chosen.filter((other) => other.part === part).length;
  if (topics.includes('irregular') || sum.length < 2) return samePart + 12;
  if (!topic || topic === 'plain') return samePart + (topic ? 0 : 3);
  return samePart + (chosen.some((other) => other.topics[0] === topic) ? 0 : -12);
}

/** Up to six, easiest first. Those in `stale` come only if no other will do. */
export function dealPuzzles(parts: Part[], random: Random, stale: string[] = []): Puzzle[] {
  let left = parts.flatMap(candidatesOf).map((candidate) => ({
    candidate,
    rank:
      candidate.hardness / 2 + nextFloat(random, 0, LUCK) + (stale.includes(spell(candidate.sum)) ? 40 : 0),
  }));
  const chosen: Candidate[] = [];
  while (chosen.length < WORDS && left.length > 0) {
    const costs = left.map(({ candidate, rank }) => rank + costBeside(chosen, candidate));
    const { candidate: best } = left[costs.indexOf(Math.min(...costs))] as (typeof left)[number];
    chosen.push(best);
    left = left.filter(({ candidate }) => spell(candidate.sum) !== spell(best.sum));
  }
  return chosen
    .sort((a, b) => a.hardness - b.hardness)
    .map(({ sum, definition }) => ({
      sum,
      definition,
      ...makeBoard(spell(sum), misspellingsOf(sum), random),
    }));
}
