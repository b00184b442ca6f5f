export interface ListedRoot {
  /** Lower case, without hyphens, notation expanded. */
  forms: string[];
  /** As typed, in lower case; "" where the list gives none. */
  meaning: string;
  words: string[];
  /** Where a hyphen or a label says so. Only a hint: many lists write the root *bio* as "bio-". */
  kind?: 'prefix' | 'suffix';
}

export interface ListReading {
  roots: ListedRoot[];
  /** A sentence for each line that was skipped, with its reason. */
  notes: string[];
}

/** A line of text (one cell) or a row of a table, whatever file it came from. */
export interface Row {
  line: number;
  cells: string[];
  /** The row as one line of text. */
  text: string;
}

/** A row that seems to name a root. The list as a whole decides whether it does. */
export interface Entry extends ListedRoot {
  row: Row;
  /** Written with a hyphen, a slash or a label that only a root would have. */
  marked: boolean;
  /** Its bullet, capital and separator. A heading seldom shares them with the roots below it. */
  shape: string;
}

export interface Skip {
  row: Row;
  reason: string;
}

export interface Findings {
  entries: Entry[];
  skips: Skip[];
  /** Whether column headings or labels named the roots as roots. */
  labelled: boolean;
  /** Read by a layout that makes sense of almost any text, so the roots must speak for themselves. */
  isGuess: boolean;
}
