import { expect, test } from 'vitest';
import { playableRoots } from '../../../src/assignments/parts/playable-roots';
import { quizOf } from '../../../src/words/questions/quiz';
import { bank } from '../../../src/words/bank/bank';
import { readListText } from '../../../src/words/lists/read-list';

const { roots } = playableRoots(
  bank,
  readListText(
    'aqua = water\nhydr = water\nmar = sea\nsol = sun (solar, parasol, solstice, solarium)\nsol = alone (solo, solitude, sole, desolate)',
  ),
);
const quiz = (id, asked = roots) =>
  quizOf(bank, { id, title: '', roots: asked, rounds: 1, pace: 'standard' });

test('each question has four options, and only the key’s is right', () => {
  for (const id of 'abcdefgh') {
    const { meanings, words } = quiz(id);
    expect([meanings.length, words.length]).toEqual([5, 5]);
    for (const { options } of [...meanings, ...words]) expect(new Set(options).size).toBe(4);
    for (const { root, options, answer } of meanings) {
      const rivals = root.forms.includes('sol') ? /sun|alone/ : /water|sea/;
      expect(options.filter((option) => rivals.test(option))).toEqual([root.meaning]);
      expect(options[answer]).toBe(root.meaning);
    }
    for (const { root, options, answer } of words) {
      const rivals = root.forms.includes('sol') ? /sol/ : /aqu|hydr|mar/;
      expect(options.filter((option) => rivals.test(option))).toEqual([options[answer]]);
      expect(root.words).toContain(options[answer]);
    }
  }
});

test('a quiz is the same each time, and one root is enough for it', () => {
  expect(quiz('a')).toEqual(quiz('a'));
  expect(quiz('a')).not.toEqual(quiz('b'));
  expect(quiz('a', roots.slice(0, 1)).meanings[0].options).toHaveLength(4);
});
