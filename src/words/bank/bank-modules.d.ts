// Made from the files in bank/ by scripts/plugins/bank.ts.
declare module 'virtual:bank' {
  const packed: import('./packed-bank').PackedBank;
  export default packed;
}

/** A line for each word, in the bank's order. */
declare module 'virtual:definitions' {
  const text: string;
  export default text;
}
