import type { ListedRoot, TableColumns } from '../types';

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
export interface Mention extends Pick<ListedRoot, 'forms' | 'meaning' | 'words' | 'kind'> {
  /** Written with a hyphen, a slash or a label that only a root would have. */
  isMarked: boolean;
  /** Its bullet, capital and separator. A heading or an example seldom shares them with the roots. */
  shape: string;
}

/** A mention in its place. The list as a whole decides whether it is a root. */
export interface Entry extends Mention {
  row: Row;
  section: string[];
  /** Read from under column headings. */
  isHeaded?: boolean;
  doubt?: string;
}

export interface Skip {
  row: Row;
  reason: string;
}

export interface Findings {
  entries: Entry[];
  skips: Skip[];
  tables: TableColumns[];
}

export const NO_ROOT = 'a heading, or no root was found in it';
export const SENTENCE = 'a sentence, not a root';
export const REPEAT = 'a repeat of a root above';
