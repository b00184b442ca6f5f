// What is found in a list, and the evidence that it is a root.
import type { ListedPart, TableColumns } from '../types';
import { showsRoot } from './example-words';
import { agrees, isPart } from './knowledge';

/** A line, a heading or a row of a table. */
export interface Row {
  line: number;
  text: string;
  /** Only in a table. */
  cells?: string[];
  /** Only for a heading. */
  level?: number;
  opensTable?: boolean;
}

/** What a piece of text says of a root. */
export interface Mention extends Pick<ListedPart, 'forms' | 'meaning' | 'words' | 'kind'> {
  /** Written with a hyphen, a slash or a label that only a root would have. */
  isMarked: boolean;
  /** Its bullet, capital and separator. A heading or an example seldom shares them with the roots. */
  shape: string;
}

/** A mention in its place. The list as a whole decides whether it is a root. */
export interface Entry extends Mention {
  row: Row;
  /** That row, and those that added to it. */
  rows: Row[];
  section: string[];
  /** Read from under a heading that names parts. */
  isHeaded?: boolean;
  doubt?: string;
}

export type Skip = { row: Row; reason: string };

export interface Findings {
  entries: Entry[];
  skips: Skip[];
  tables: Map<string, TableColumns>;
}

const QUOTED_LETTERS = 120;
export const NO_ROOT = 'a heading, or no word part was found in it';
export const SENTENCE = 'a sentence, not a word part';
export const REPEAT = 'a repeat of a part above';

/** The start of a row, in quotation marks. */
export function quoted({ text }: Row): string {
  const start = text.slice(0, QUOTED_LETTERS).replace(/\s+/g, ' ').trim();
  return `“${start}${text.length > QUOTED_LETTERS ? '…' : ''}”`;
}

export const isKnown = ({ forms }: Mention): boolean => forms.some(isPart);
export const hasBankMeaning = ({ forms, meaning }: Mention): boolean => agrees(forms, meaning);
export const wordsShowing = (one: Mention): number => one.words.filter((w) => showsRoot(w, one.forms)).length;
/** Whether more than its spelling and its place says that this is a root. */
export const isBorneOut = (entry: Mention): boolean =>
  entry.isMarked || hasBankMeaning(entry) || wordsShowing(entry) > 0;

/** Entries with the same forms and meaning are one root. */
export const identityOf = ({ forms, meaning }: Mention): string => `${[...forms].sort().join()}=${meaning}`;
