import { expect, test } from 'vitest';
import { pictureDeck } from '../../../src/games/cards/decks/deck';
import { listing } from '../../../src/games/cards/listing';
import { rootDeck, teacherDeck } from '../../../src/games/cards/decks/root-deck';
import { pictureWords, SPECIAL_CARDS, specialWords } from '../../../src/games/cards/rules/picture-words';
import { bank } from '../../../src/words/bank/bank';

/** The blocks in which Emoji 11.0 and older lie, without their later additions. */
const EMOJI_11 =
  /^[\u2100-\u26a6\u26a8-\u2bff\u{1f300}-\u{1f6d2}\u{1f6e0}-\u{1f6f9}\u{1f910}-\u{1f93e}\u{1f940}-\u{1f970}\u{1f973}-\u{1f976}\u{1f97c}-\u{1f9a2}\u{1f9b0}-\u{1f9b9}\u{1f9c0}-\u{1f9c2}\u{1f9d0}-\u{1f9ff}]\ufe0f?$/u;
const DRAWN_IN_COLOR = /^(\p{Emoji_Presentation}|\p{Emoji}\ufe0f)$/u;

test('there are at least 300 picture words, each with a word and a picture of its own', () => {
  const words = [...pictureWords.map(({ word }) => word), ...specialWords];
  expect(pictureWords.length).toBeGreaterThanOrEqual(300);
  expect(new Set(words).size).toBe(words.length);
  expect(new Set(pictureWords.map(({ picture }) => picture)).size).toBe(pictureWords.length);
  expect(words.filter((word) => !/^[a-z]+( [a-z]+)?$/i.test(word))).toEqual([]);
});

test('every picture is one emoji of version 11.0 or older, and none is a flag', () => {
  const pictures = [...pictureWords, ...Object.values(SPECIAL_CARDS), ...bank.parts.values()].map(
    ({ picture }) => picture,
  );
  const isSafe = (picture) =>
    /^\d\ufe0f\u20e3$/.test(picture) ||
    picture.split('\u200d').every((sign) => EMOJI_11.test(sign) && DRAWN_IN_COLOR.test(sign));
  expect(pictures.filter((picture) => !isSafe(picture))).toEqual([]);
  expect(['🦥', '🧇', '🪁', '🛺', '🟢', '🇫🇷', '✈'].filter(isSafe)).toEqual([]);
});

test('picture words begin with 25 letters, and no letter begins more than a tenth of them', () => {
  const firsts = pictureDeck.words.map((word) => word[0].toLowerCase());
  const counts = [...new Set(firsts)].map((letter) => firsts.filter((first) => first === letter).length);
  expect(counts).toHaveLength(25);
  expect(Math.max(...counts)).toBeLessThanOrEqual(firsts.length / 10);
});

test('the root deck holds the words that Rain deals, each under its root and meaning', () => {
  expect(new Set(rootDeck.words)).toEqual(new Set(bank.roots.flatMap((root) => root.words)));
  expect(rootDeck.faceOf('construct')).toEqual({ picture: '🏗️', note: 'struct: build' });
});

const script = {
  ...bank.parts.get('scrib'),
  forms: ['scrib', 'script'],
  words: ['manuscript', 'Scriptorium '],
};
const own = {
  ...script,
  id: 'own:fel',
  forms: ['fel'],
  meaning: 'cat',
  picture: '',
  words: ['feline', 'Cat', 'toString', 'λόγος'],
};

test("a teacher's word is captioned with the part that she set it for", () => {
  const deck = teacherDeck({ id: 'a', title: '', parts: [script, own] });
  expect(deck.words.map(deck.faceOf)).toEqual([
    { picture: script.picture, note: 'script: write' },
    { picture: script.picture, note: 'script: write' },
    { picture: '🌟', note: 'fel: cat' },
    { picture: '🐱', note: 'fel: cat' },
    { picture: '🌟', note: 'fel: cat' },
  ]);
  expect(deck.leftOut).toMatch(/1 word\./);
});

test('each deck has top 10s under its own name', () => {
  const { id } = teacherDeck({ id: 'a/b', title: 'Week 3/4', parts: [own] });
  expect(listing.tableName(`word/${id}`)).toBe('Whole word · Week 3/4');
  expect(listing.tableName(`meaning/${id}`)).toBe('Meanings · Week 3/4');
  expect(listing.tableName('meaning/met')).toBe('Meanings');
  expect(listing.tableName(`letter/${rootDeck.id}`)).toBe('First letter · Root words');
  expect(listing.mainTable).toBe(`letter/${pictureDeck.id}`);
});
