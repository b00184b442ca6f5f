/** All that is needed to deal a level, whether the root is the bank's or a teacher's own. */
export interface Part {
  /** A bank root's id never changes: links and records name it. A root that the bank lacks starts with `own:`. */
  id: string;
  /** Lower case, without hyphens. */
  forms: string[];
  /** "Greek", "Latin", "Greek and Latin", or "" where it is not known. */
  origin: string;
  meaning: string;
  /** The words dealt as right drops. */
  words: string[];
}

export interface Word {
  text: string;
  /** Ids of the roots that it is dealt under. The first is "its own root" when it is caught by mistake. */
  roots: string[];
  /** Ids of every other root in it, disguised ones too. */
  holds: string[];
}

export interface Bank {
  /** The roots that have levels. */
  roots: Part[];
  /** Every root, with those that words only hold (their `words` are empty). */
  rootsById: Map<string, Part>;
  words: Map<string, Word>;
  /** Groups of English words that mean the same or nearly so. */
  nearMeanings: string[][];
}
