// What a player typed in the placement, or at the start of a unit. It earns no stars.
import * as v from 'valibot';
import type { TypedAnswers } from '../learning/placement';
import { collectionOf, type Topic } from '../records/records';

/** A row's id is a part's. A part that she typed on either device is known. */
export const TYPED: Topic<boolean> = {
  key: 'course/typed',
  owner: 'player',
  schema: v.boolean(),
  merge: (older, newer) => older || newer,
};

export function addTyped(partId: string, isRight: boolean): void {
  void collectionOf(TYPED).add([{ id: partId, data: isRight }]);
}

export async function readTyped(): Promise<TypedAnswers> {
  return new Map((await collectionOf(TYPED).read()).map(({ id, data }) => [id, data]));
}
