import { parseBank, type ReadFile } from '../../src/words/bank/parse-bank.ts';
import { parseQuestionWords } from '../../src/words/questions/parse-question-words.ts';

/** What only questions need of the bank's files, by the name that it is imported under. */
export const QUESTION_MODULES: Record<string, (read: ReadFile) => unknown> = {
  'virtual:question-words': (read) => parseQuestionWords(read, parseBank(read).data),
};
