// Made by scripts/plugins/bank.ts, with rules/opening.ts.
declare module 'virtual:opening-bank' {
  const data: import('../../words/bank/types').BankData;
  export default data;
}
