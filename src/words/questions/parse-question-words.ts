// The build's config loads this file too, and so its imports have extensions.
import type { ReadFile } from '../bank/parse-bank.ts';
import { parseSum } from '../bank/parse-sum.ts';
import { listIn, type Row, rowsOf } from '../bank/rows.ts';
import type { BankData } from '../bank/types.ts';
import type { Coined, QuestionWords } from './types.ts';

type Parts = Map<string, BankData['parts'][number]>;

function parseCoined(
  { cells: [id, word = '', written = '', pattern = ''], fail }: Row,
  parts: Parts,
): Coined {
  const sum = parseSum(written, word, parts, fail);
  if (!sum.some(({ part }) => part === id)) fail(`the sum of "${word}" does not hold this part`);
  const [, before, choices = '', after] = /^([^{}]*)\{([^{}]+)\}([^{}]*)$/.exec(pattern) ?? [];
  const [meaning = '', ...wrongMeanings] = new Set(
    choices.split('/').map((choice) => `${before}${choice.trim()}${after}`),
  );
  if (wrongMeanings.length !== 3)
    fail('its meaning needs four choices, as in: a fear of {water/fire/ice/mud}');
  return { word, sum, meaning, wrongMeanings };
}

/** Reads and checks `coined.tsv` and `false-friends.tsv`. */
export function parseQuestionWords(read: ReadFile, bank: BankData): QuestionWords {
  const parts: Parts = new Map(bank.parts.map((part) => [part.id, part]));
  const words: QuestionWords = { coined: {}, falseFriends: {} };
  for (const row of rowsOf('coined.tsv', read('coined'))) {
    (words.coined[row.cells[0] ?? ''] ??= []).push(parseCoined(row, parts));
  }
  for (const { cells, fail } of rowsOf('false-friends.tsv', read('false-friends'))) {
    const { id, forms } = parts.get(cells[0] ?? '') ?? fail('parts.tsv has no such part');
    for (const word of listIn(cells[1])) {
      if (!forms.some((form) => word.includes(form))) fail(`"${word}" does not show its letters`);
      if (bank.words.some(({ text, holds }) => text === word && holds.includes(id)))
        fail(`"${word}" holds it`);
      (words.falseFriends[id] ??= []).push(word);
    }
  }
  return words;
}
