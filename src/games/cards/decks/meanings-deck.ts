// This brings the bank and the stars with it, so load it only when chosen.
import { seedRandom, shuffled } from '../../../core/random';
import { counted } from '../../../core/text';
import { randomSeed } from '../../../platform/ids';
import { bank } from '../../../words/bank/bank';
import type { Part } from '../../../words/bank/types';
import type { Standings } from '../../../learning/stars/standings';
import type { Deck } from './deck';
import { promptsFor } from './prompts';

/** The size of the course's first unit. */
const LEAST_PARTS = 7;
/** Few enough that each comes round again in a good game. */
const MOST_PARTS = 30;

/** Of a long list, a game deals those that are due for review, and then some by lot. */
export function meaningsDeck(id: string, parts: Part[], standings: Standings): Deck {
  const isDue = (part: Part): number => Number(standings.get(part.id)?.isDue ?? false);
  const byNeed = shuffled(seedRandom(randomSeed()), parts).sort((a, b) => isDue(b) - isDue(a));
  const chosen = new Set(byNeed.slice(0, MOST_PARTS));
  const asked = promptsFor(
    bank,
    parts.filter((part) => chosen.has(part)),
    parts,
  );
  const unasked = chosen.size - asked.flatMap((card) => card.parts).length;
  return {
    id,
    words: asked.map(({ prompt }) => prompt.word),
    prompts: asked.map(({ prompt }) => prompt),
    unmet: asked
      .filter((card) => !card.parts.some((part) => standings.has(part.id)))
      .map(({ prompt }) => prompt),
    faceOf: () => undefined,
    leftOut:
      unasked > 0
        ? `Left out, as the meaning gives the answer away or it cannot be typed: ${counted(unasked, 'part')}.`
        : undefined,
  };
}

/** The parts that the player has met. Too few are made up from the start of the course. */
export function metDeck(standings: Standings): Deck {
  const met = [...standings.keys()].filter((id) => bank.parts.has(id));
  const next = bank.units.flatMap((unit) => unit.parts).filter((id) => !standings.has(id));
  const ids = [...met, ...next].slice(0, Math.max(met.length, LEAST_PARTS));
  return meaningsDeck(
    'met',
    ids.flatMap((id) => bank.parts.get(id) ?? []),
    standings,
  );
}
