// Bundled and run in a blank page by 5-pure-work.spec.ts.
import { boardRows } from '../../src/games/dig/rules/board';
import { readListText } from '../../src/words/lists/read-list';

function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export function boardTimes(count) {
  return Array.from({ length: count }, (_, index) => timed(() => boardRows('bench', index, 14)));
}

function listOf(parts) {
  const spell = (number) => [...number.toString(5).padStart(5, '0')].map((digit) => 'bamot'[digit]).join('');
  const line = (form, index) => `${index + 1}. ${form} = to carry (${form}able, re${form}, ${form}ation)`;
  return Array.from({ length: parts }, (_, index) => line(spell(index), index)).join('\n');
}

export function listTime(parts) {
  const text = listOf(parts);
  return timed(() => {
    if (readListText(text).parts.length !== parts) throw new Error('The list was misread.');
  });
}
