// The build's config loads this file too, and so its imports have extensions.
import { parseSum } from '../bank/parse-sum.ts';
import { type Fail, listIn, rowsOf } from '../bank/rows.ts';
import type { BankData } from '../bank/types.ts';
import { type Item, type ItemLines, type Items, type SentenceItem, USES } from './types.ts';

type Parts = ReadonlyMap<string, unknown>;

function parseItem(
  [part = '', word = '', written = '', pattern = '']: string[],
  parts: Parts,
  fail: Fail,
): Item {
  const sum = parseSum(written, word, parts, fail);
  if (!sum.some((piece) => piece.part === part)) fail(`the sum of "${word}" does not hold this part`);
  const [, before, choices = '', after] = /^([^{}]*)\{([^{}]+)\}([^{}]*)$/.exec(pattern) ?? [];
  const [meaning = '', ...wrongMeanings] = new Set(
    choices.split('/').map((choice) => `${before}${choice.trim()}${after}`),
  );
  if (wrongMeanings.length !== 3)
    fail('its meaning needs four choices, as in: a fear of {water/fire/ice/mud}');
  return { part, word, sum, meaning, wrongMeanings };
}

export function parseCoined(text: string, parts: Parts): Item[] {
  return rowsOf('coined.tsv', text).map(({ cells, fail }) => parseItem(cells, parts, fail));
}

function parseSentences(text: string, parts: Parts): SentenceItem[] {
  const seen = new Set<string>();
  return rowsOf('sentences.tsv', text).map(({ cells, fail }) => {
    const [part = '', named, word = '', sum = '', sentence = '', pattern = ''] = cells;
    const use = USES.find((each) => each === named) ?? fail('its use must be A, B or practice');
    const item = parseItem([part, word, sum, pattern], parts, fail);
    if (!new RegExp(`\\b${word}\\b`, 'i').test(sentence)) fail(`its sentence does not hold "${word}"`);
    if (seen.has(word)) fail(`"${word}" has an item already, whose answer this would show`);
    if (use !== 'practice' && seen.has(`${part} ${use}`)) fail(`this part has an item ${use} already`);
    seen.add(word).add(`${part} ${use}`);
    return { ...item, use, sentence };
  });
}

export function parseItems({ sentences, coined }: ItemLines, parts: Parts): Items {
  return { sentences: parseSentences(sentences, parts), coined: parseCoined(coined, parts) };
}

/** By part id. */
export function parseFalseFriends(text: string, bank: BankData): Record<string, string[]> {
  const friends: Record<string, string[]> = {};
  for (const { cells, fail } of rowsOf('false-friends.tsv', text)) {
    const { id, forms } =
      bank.parts.find((part) => part.id === cells[0]) ?? fail('parts.tsv has no such part');
    for (const word of listIn(cells[1])) {
      if (!forms.some((form) => word.includes(form))) fail(`"${word}" does not show its letters`);
      if (bank.words.some(({ text: spelled, holds }) => spelled === word && holds.includes(id)))
        fail(`"${word}" holds it`);
      (friends[id] ??= []).push(word);
    }
  }
  return friends;
}
