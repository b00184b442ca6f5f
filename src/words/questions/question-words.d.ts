// Made from the bank's files by scripts/plugins/bank.ts.
declare module 'virtual:question-words' {
  const words: import('./types').QuestionWords;
  export default words;
}
