// Made from the files in data/ by scripts/plugins/bank.ts.
declare module 'virtual:bank' {
  const data: import('./types').BankData;
  export default data;
}

declare module 'virtual:explanations' {
  const explanations: import('./types').Explanations;
  export default explanations;
}
