export const PART_KINDS = ['prefix', 'root', 'suffix'] as const;
export type PartKind = (typeof PART_KINDS)[number];

/** All that is needed to deal a level, whether the part is the bank's or a teacher's own. */
export interface Part {
  /** A bank part's id never changes: links and records name it. A part that the bank lacks starts with `own:`. */
  id: string;
  kind: PartKind;
  /** Lower case, without hyphens, the one to show first. */
  forms: string[];
  /** True of these forms: "Latin", or "Latin (dorm, somn); Greek (hypn)". "" where it is not known. */
  origin: string;
  meaning: string;
  /** An emoji, or "" for a part that the bank lacks. */
  picture: string;
  /** The number of its unit, or null outside the course. */
  unit: number | null;
  /** The words dealt as right drops: a teacher's own, and then the bank's, plainest first. */
  words: string[];
  /** How many of them are a teacher's own, if any. */
  ownCount?: number;
}

export interface BankPart extends Part {
  /** Its forms in groups: a teacher who sets "scrib" expects "script", but "-ette" does not bring "-let". */
  families: string[][];
  /** The language of each form. */
  origins: Record<string, string>;
  /** How else teachers word its meaning. */
  wordings: string[];
  /** Keywords of meanings that a child could defend for it, as "person" for the -ary of missionary. */
  senses: string[];
}

export interface Word {
  text: string;
  /** Ids of the parts that it is dealt under. The first is "its own root" when it is caught by mistake. */
  parts: string[];
  /** Ids of every part in it, disguised ones too. */
  holds: string[];
  /** From 1, known at 7, to 5, learned after 13. */
  difficulty: number;
  /** Those of its `parts` whose meaning cannot be seen in it today. */
  faded: string[];
  /** Keywords that a prompt might ask for, beyond what its parts mean: from its definition, or as a close call. */
  senses: string[];
}

/** One piece of a word sum. A joining letter has neither part nor gloss. */
export interface Piece {
  /** Its letters in this word. */
  text: string;
  part: string | null;
  /** How it is spelled alone, if that differs: "hope", in hoping. */
  whole?: string;
  /** What it means in this word, if not its part's meaning. A plain English base means itself. */
  gloss?: string;
  /** Of an affix that is none of the bank's parts, such as -ed. */
  kind?: PartKind;
}

/** What is shown of a word, and dealing does not need. */
export interface Explanation {
  sum: Piece[];
  definition: string;
  /** Its pieces' meanings as a phrase, where they make a good one: "carry across". */
  literal?: string;
}

export const WORD_CLASSES = ['noun', 'verb', 'adjective', 'adverb'] as const;

/** What a child is shown on meeting a part. */
export interface Teaching {
  /** The three of its words that show it best. A part outside the course may have none. */
  clearest: string[];
  /** The kinds of word that a suffix makes. */
  makes: (typeof WORD_CLASSES)[number][];
  cognate?: { english: string; spanish: string };
}

export interface Explanations {
  words: Explanation[];
  /** By id. */
  parts: Record<string, Teaching>;
}

export interface Unit {
  /** From 1. */
  number: number;
  name: string;
  parts: string[];
}

/** The bank as it ships. `joinBank` works out the rest. */
export interface BankData {
  parts: Omit<BankPart, 'origin' | 'unit' | 'words'>[];
  words: Word[];
  units: Unit[];
  /** Groups of English words that mean the same or nearly so. */
  nearMeanings: string[][];
}

export interface Bank extends Pick<BankData, 'units' | 'nearMeanings'> {
  /** Every part by its id, with those that words only hold (their `words` are empty). */
  parts: Map<string, BankPart>;
  /** What the standard game draws from. */
  roots: BankPart[];
  words: Map<string, Word>;
}
