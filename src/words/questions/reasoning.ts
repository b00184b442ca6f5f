// The questions that put a part to use: working out a real word or a made-up one, and spotting a false friend.
import falseFriends from 'virtual:false-friends';
import { nextFloat, type Random, shuffled } from '../../core/random';
import { bank } from '../bank/bank';
import { namesakesOf } from '../bank/fairness';
import { labelOf } from '../bank/labels';
import { shows, trunkOf } from '../bank/spelling';
import type { Part } from '../bank/types';
import { exampleOf, optionsOf, WRONG_OPTIONS } from './options';
import type { Item, Question, SentenceItem } from './types';

/** The true words beside a false friend are drawn from this many, those nearest to it in length. */
const LOOKALIKES = 4;
/** A false friend this much shorter or longer than one of them would stand out. */
const MOST_LETTERS_APART = 2;

/** A true word that a child has never met looks as false as the friend. */
const HARDEST_LOOKALIKE = 3;

/** A made-up word's meaning gives its other parts away, so none of those may be under test. */
function isFairToAsk({ sum }: Item, part: Part, studied: Part[]): boolean {
  const others = studied.filter(({ id }) => id !== part.id).flatMap((other) => namesakesOf(bank, other));
  return sum.every(({ text, part: id }) =>
    id === part.id
      ? shows(text, part.forms.map(trunkOf)) // A teacher may have set only some of its spellings.
      : !others.some((other) => other.id === id),
  );
}

function askCoined(part: Part, { wrongMeanings, ...example }: Item, random: Random): Question {
  return {
    part: part.id,
    kind: 'work-it-out',
    prompt: `“${example.word}” is a made-up word. What would it mean?`,
    ask: 'This word is made up. What would it mean?',
    subject: example.word,
    ...optionsOf(example.meaning, wrongMeanings, random),
    example,
  };
}

/** Nothing where the word turns on a spelling that the teacher did not set. */
export function askSentence(part: Part, item: SentenceItem, random: Random): Question[] {
  const { word, sum, meaning, sentence, wrongMeanings } = item;
  const isShownBy = (forms: string[] = []): boolean =>
    sum.some(({ text, part: id }) => id === part.id && shows(text, forms.map(trunkOf)));
  if (!isShownBy(part.forms) && isShownBy(bank.parts.get(part.id)?.forms)) return [];
  return [
    {
      part: part.id,
      kind: 'sentence',
      prompt: `${sentence} What does “${word}” mean?`,
      ask: `What does “${word}” mean?`,
      subject: word,
      sentence,
      ...optionsOf(meaning, wrongMeanings, random),
      example: { word, sum, meaning },
    },
  ];
}

/** A sentence as what comes before its word, the word, and what comes after. */
export function cutAtWord({ sentence = '', subject }: Question): string[] {
  return new RegExp(`^(.*?)\\b(${subject})\\b(.*)$`, 'i').exec(sentence)?.slice(1) ?? [];
}

/** False friends run short, and their lookalikes gather round them. Passing some over keeps length from being a clue. */
function shareAsked({ length }: string, holders: string[]): number {
  const longer = holders.filter((word) => word.length > length).length;
  return longer === 0 ? 1 : longer < holders.length ? 0.6 : 0.2;
}

/** The prompt leaves the part's meaning out, as that would answer the part's other question. */
function askFalseFriend(part: Part, friend: string, hardest: number, random: Random): Question[] {
  const form = part.forms.find((each) => shows(friend, [each], part.kind));
  if (!form) return [];
  const lettersApart = (word: string): number => Math.abs(word.length - friend.length);
  const isPlain = (word: string): boolean => {
    const filed = bank.words.get(word);
    return filed !== undefined && filed.difficulty <= hardest && !filed.faded.includes(part.id);
  };
  const placeIn = (word: string): string =>
    word.startsWith(form) ? 'start' : word.endsWith(form) ? 'end' : 'middle';
  const lookalikes = part.words
    .filter(
      (word) => isPlain(word) && shows(word, [form], part.kind) && lettersApart(word) <= MOST_LETTERS_APART,
    )
    .sort((a, b) => lettersApart(a) - lettersApart(b));
  if (lookalikes.length < WRONG_OPTIONS) return [];

  const holders = shuffled(random, lookalikes.slice(0, LOOKALIKES)).slice(0, WRONG_OPTIONS);
  // Beside biofuel, biome and bionic, anyone would pick dubious.
  if (!holders.some((word) => placeIn(word) === placeIn(friend))) return [];
  if (nextFloat(random, 0, 1) > shareAsked(friend, holders)) return [];
  const label = labelOf(part, form);
  return [
    {
      part: part.id,
      kind: 'false-friend',
      prompt: `Three of these words hold the ${part.kind} “${label}”. Which one does not?`,
      ask: `Three of these words hold this ${part.kind}. Which one does not?`,
      subject: label,
      ...optionsOf(friend, holders, random),
      example: exampleOf(holders),
    },
  ];
}

/** Each made-up word that is fair to ask about this part, and then at most one false friend. */
export function askToReason(
  part: Part,
  studied: Part[],
  coined: Item[],
  random: Random,
  hardest = HARDEST_LOOKALIKE,
): Question[] {
  const fair = coined.filter((item) => item.part === part.id && isFairToAsk(item, part, studied));
  const friends = shuffled(random, falseFriends[part.id] ?? []);
  return [
    ...fair.map((item) => askCoined(part, item, random)),
    ...friends.flatMap((friend) => askFalseFriend(part, friend, hardest, random)).slice(0, 1),
  ];
}
