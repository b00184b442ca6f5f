import { ownRootOf } from '../../words/bank/bank';
import type { Part } from '../../words/bank/types';
import type { Landing } from './rules/level';
import { FULL_BUCKET } from './rules/tuning';

export function promptFor(root: Part): string {
  return `Catch words with the root meaning “${root.meaning}”`;
}

export function formsOf(root: Pick<Part, 'forms'>): string {
  return root.forms.join(', ');
}

/** What a screen reader is told of a landing. */
export function describeLanding({ drop, isCaught }: Landing, water: number): string {
  const bucket = `Bucket ${water} of ${FULL_BUCKET}.`;
  if (!isCaught) return `${drop.word} fell.`;
  if (drop.isRight) return `${drop.word} is right. ${bucket}`;
  const meaning = ownRootOf(drop.word)?.meaning;
  return `${drop.word} is wrong${meaning ? `: its root means ${meaning}` : ''}. ${bucket}`;
}
