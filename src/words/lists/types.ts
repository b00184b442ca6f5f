export type AffixKind = 'prefix' | 'suffix';

/** What a column holds, or what a label says that its text is. */
export type Role = 'root' | 'meaning' | 'words' | 'section' | 'other';

export type SourceLine = { text: string; isUsed: boolean };

export interface ListedPart {
  /** Lower case, without hyphens, notation expanded. */
  forms: string[];
  /** As typed, in lower case; "" where the list gives none. */
  meaning: string;
  words: string[];
  /** Where a hyphen or a label says so. Only a hint: many lists write the root *bio* as "bio-". */
  kind?: AffixKind;
  /** The headings or sheets that it stands under, if the list has more than one. */
  sections?: string[];
  /** The lines that it was read from, after any unused ones just above them. */
  source: SourceLine[];
  /** Why it may be misread, and the line that it was read from. */
  doubt?: { reason: string; source: string };
}

/** How the tables that share one row of headings, or one width, were read. */
export interface TableColumns {
  id: string;
  /** Empty if the table has none. */
  headings: string[];
  /** Its first few rows. */
  sample: string[][];
  roles: Role[];
}

/** The teacher's word on which column is which, by the table's id. */
export type ColumnChoices = Record<string, Role[]>;

export interface ListReading {
  parts: ListedPart[];
  /** A sentence for each line that was skipped, with its reason. */
  notes: string[];
  /** A sentence for each reason to doubt the reading as a whole. */
  doubts: string[];
  tables: TableColumns[];
}
