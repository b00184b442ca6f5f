// The tempting ways to misspell a word, each with the rule that it breaks.
import { kindOf } from '../../../../words/bank/bank';
import { changeOf, lettersChanged, spell, wholeOf } from '../../../../words/bank/sums';
import type { Piece } from '../../../../words/bank/types';

/** The four changes that have a rule, a change that has none, and a word in which nothing changes. */
export type Topic = 'drop' | 'double' | 'y' | 'prefix' | 'irregular' | 'plain';

export interface Misspelling {
  text: string;
  topic: Topic;
  rule: string;
}

/** Letters, and others that could make their sound. */
const SOUND_ALIKES: [pattern: RegExp, wrong: string][] = [
  [/ful$/, 'full'],
  [/ph/, 'f'],
  [/y(?=[bcdmnprst])/, 'i'],
  [/tion/, 'shun'],
  [/sion/, 'tion'],
  [/ous$/, 'us'],
  [/ible$/, 'able'],
  [/able$/, 'ible'],
  [/ance$/, 'ence'],
  [/ence$/, 'ance'],
  [/ant$/, 'ent'],
  [/ent$/, 'ant'],
  [/or$/, 'er'],
  [/ary$/, 'ery'],
  [/ic$/, 'ick'],
  [/ist$/, 'est'],
  [/al$/, 'le'],
  [/ct/, 'kt'],
];

/** Tempting as they are, these are words, or spellings that dictionaries allow. */
const REAL_WORDS = new Set(
  `blueish cant confidant currant facile inpatient likeable loveable miner moveable pendent principle sailer stationery
  useable`.split(/\s+/),
);

const startsWithVowel = ({ text }: Piece): boolean => /^[aeiouy]/.test(text);

function ruleOf(piece: Piece, next: Piece | undefined): [Topic, string] {
  const { kept, lost, gained } = lettersChanged(piece);
  const whole = wholeOf(piece);
  if (next && kindOf(piece) === 'prefix' && lost && gained)
    return [
      'prefix',
      `The prefix ${whole}- changes to ${piece.text}- before ${next.text.charAt(0)}, which is easier to say.`,
    ];
  if (next && startsWithVowel(next) && lost === 'e' && !gained)
    return ['drop', `Drop the e of ${whole} before an ending that starts with a vowel sound.`];
  if (next && startsWithVowel(next) && !lost && gained === kept.at(-1))
    return ['double', `Double the ${gained} of ${whole} before this ending, to keep its vowel short.`];
  if (next && lost === 'y' && gained === 'i')
    return ['y', `After a consonant, change the y of ${whole} to i before an ending.`];
  return ['irregular', `Here ${whole} changes its spelling: ${changeOf(piece)}.`];
}

/** Where nothing changes, she may be tempted to change something. */
function needlessChange(piece: Piece, next: Piece): [wrong: string, rule: string] | undefined {
  const { text } = piece;
  const last = text.slice(-1);
  if (next.text.startsWith(last))
    return [text.slice(0, -1), `Keep both: one ${last} ends ${text}, and another starts ${next.text}.`];
  if (last === 'e' && kindOf(piece) !== 'prefix' && kindOf(next) === 'suffix' && !startsWithVowel(next))
    return [text.slice(0, -1), `Keep the e of ${text} before an ending that starts with a consonant.`];
  if (kindOf(piece) === 'prefix' && /[lmnprs]/.test(last) && startsWithVowel(next))
    return [text + last, `Just add the prefix: ${text}- has one ${last}, and nothing doubles.`];
}

/** Those that break a rule come first. */
export function misspellingsOf(sum: Piece[]): Misspelling[] {
  const word = spell(sum);
  const atJoins = sum.flatMap((piece, place): Misspelling[] => {
    const next = sum[place + 1];
    const spelledWith = (text: string): string =>
      spell(sum.slice(0, place)) + text + spell(sum.slice(place + 1));
    if (piece.whole) {
      const [topic, rule] = ruleOf(piece, next);
      return [{ text: spelledWith(piece.whole), topic, rule }];
    }
    const [wrong, rule] = (next && needlessChange(piece, next)) ?? [];
    return wrong === undefined || !rule ? [] : [{ text: spelledWith(wrong), topic: 'plain', rule }];
  });
  const bySound = SOUND_ALIKES.flatMap(([pattern, wrong]): Misspelling[] => {
    const [right] = pattern.exec(word) ?? [];
    if (!right) return [];
    return [
      {
        text: word.replace(pattern, wrong),
        topic: 'plain',
        rule: `This word is spelled with “${right}”, not “${wrong}”.`,
      },
    ];
  });
  const isPlain = ({ topic }: Misspelling): number => Number(topic === 'plain');
  return [...atJoins.sort((a, b) => isPlain(a) - isPlain(b)), ...bySound].filter(
    ({ text }) => !REAL_WORDS.has(text),
  );
}
