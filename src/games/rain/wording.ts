import outline from 'virtual:bank-outline';
import { lateBank } from '../../ui/late-words';
import { labelsOf } from '../../words/bank/labels';
import type { Part } from '../../words/bank/types';
import type { Landing } from './rules/level';
import { FULL_BUCKET } from './rules/tuning';

/** Schools list "anti-" and "-logy" among the parts, and so does the standard game. */
export function nounFor({ id, kind }: Part): string {
  return outline.roots.some((part) => part.id === id) ? 'root' : kind;
}

export function promptFor(part: Part): string {
  return `Catch words with the ${nounFor(part)} meaning “${part.meaning}”`;
}

/** A finished level keeps its part's forms, but not its kind. */
export function formsOf({ id, forms, kind }: Pick<Part, 'id' | 'forms'> & Partial<Part>): string {
  return labelsOf({ forms, kind: kind ?? lateBank.value?.bank.parts.get(id)?.kind ?? 'root' });
}

/** What a screen reader is told of a landing. */
export function describeLanding({ drop, isCaught }: Landing, water: number): string {
  const bucket = `Bucket ${water} of ${FULL_BUCKET}.`;
  if (!isCaught) return `${drop.word} fell.`;
  if (drop.isRight) return `${drop.word} is right. ${bucket}`;
  const own = lateBank.value?.ownPartOf(drop.word);
  return `${drop.word} is wrong${own ? `: its ${nounFor(own)} means ${own.meaning}` : ''}. ${bucket}`;
}
