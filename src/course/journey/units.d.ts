/** The course without the bank's words, for the menu. */
declare module 'virtual:units' {
  const units: import('../../words/bank/types').Unit[];
  export default units;
}
