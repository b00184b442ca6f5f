import type { Collection } from '../records/records';

export type Undo = () => Promise<unknown>;

/** Removes these rows, or all. */
export async function removal<Data>(rows: Collection<Data>, ids?: string[]): Promise<Undo> {
  const removed = await rows.remove(ids);
  return () => rows.restore(removed);
}

export async function together(removals: Promise<Undo>[]): Promise<Undo> {
  const undos = await Promise.all(removals);
  return () => Promise.all(undos.map((undo) => undo()));
}
