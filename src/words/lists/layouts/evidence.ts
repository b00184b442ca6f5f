import { showsRoot } from './example-words';
import type { Entry } from './findings';
import { agrees, isPart } from './knowledge';

export const isKnown = ({ forms }: Entry): boolean => forms.some(isPart);
export const isAgreed = ({ forms, meaning }: Entry): boolean => agrees(forms, meaning);
export const showing = ({ forms, words }: Entry): number => words.filter((w) => showsRoot(w, forms)).length;
/** Whether more than its spelling and its place says that this is a root. */
export const isBorneOut = (entry: Entry): boolean => entry.isMarked || isAgreed(entry) || showing(entry) > 0;
export const isSure = (entry: Entry): boolean => isKnown(entry) || isBorneOut(entry);
export const tokensOf = (text: string): string[] => text.slice(0, 300).match(/[\p{L}'’]+/gu) ?? [];

/** The mean of a measure, or the share of items that pass a test. */
export function share<Item>(items: Item[], measure: (item: Item) => number | boolean): number {
  return items.reduce((sum, item) => sum + Number(measure(item)), 0) / Math.max(1, items.length);
}

/** Entries with the same forms and meaning are one root. */
export const identityOf = ({ forms, meaning }: Entry): string => `${[...forms].sort().join()}=${meaning}`;
