// Made from the bank's files by scripts/plugins/question-modules.ts.
declare module 'virtual:items' {
  /** By the number of a unit, with 0 for the parts outside the course. */
  const downloads: (() => Promise<{ default: import('./types').ItemLines }>)[];
  export default downloads;
}

declare module '*.tsv?raw' {
  const lines: string;
  export default lines;
}

declare module 'virtual:false-friends' {
  const byPart: Record<string, string[]>;
  export default byPart;
}
