// Makes parts into the cards of the Meanings deck.
import { fold } from '../../../core/text';
import { partsClash } from '../../../words/bank/fairness';
import { labelsOf } from '../../../words/bank/labels';
import { meaningPhrases } from '../../../words/bank/meanings';
import type { Bank, Part } from '../../../words/bank/types';
import { lettersOf } from '../rules/letters';
import type { Prompt } from '../rules/types';
import { NO_PICTURE } from './deck';

const FORMS_SHOWN = 3;
/** A longer meaning drops its later phrases, as it must be read on the move. */
const ROOMY_LETTERS = 36;
/** For parts whose meaning gives an answer away, where the bank's next wording would mislead. */
const REWORDED = new Map([
  ['ful', 'filled with'],
  ['ous', 'filled with'],
  ['medi', 'halfway, between'],
  ['poli', 'large town'],
]);

/** A part with what it means, as phrases that compare equal however they are worded. */
interface Entry {
  part: Part;
  means: string[];
  /** Its meaning and the bank's other wordings of it. */
  mayMean: string[];
  wordings: string[];
  /** The phrases of all those, as they are spelled. */
  spelled: string[];
}

function phrasesOf(meaning: string): string[] {
  return meaningPhrases(meaning).map((keywords) => keywords.join(' '));
}

function spelledPhrases(meaning: string): string[] {
  return fold(meaning)
    .split(/\s*[,;/()]\s*| or /)
    .filter(Boolean);
}

function entryOf(bank: Bank, part: Part): Entry {
  const known = bank.parts.get(part.id);
  const wordings = known ? [known.meaning, ...known.wordings] : [];
  const means = phrasesOf(`${part.meaning},${known?.meaning ?? ''}`);
  const spelled = spelledPhrases([part.meaning, ...wordings].join());
  return { part, means, mayMean: [...means, ...phrasesOf(wordings.join())], wordings, spelled };
}

function keysOf({ forms }: Part): string[] {
  return forms.map(lettersOf).filter(Boolean);
}

/** Every form of every part that can mean what `text` or the entry's own meaning says. */
function answersFor(entry: Entry, text: string, entries: Entry[]): string[] {
  const asked = [...entry.means, ...phrasesOf(text)];
  // "Middle point" asks for "middle" too, but "push down" does not ask for "down".
  const cores = asked.flatMap((phrase) => phrase.split(' ')).filter((word) => entry.mayMean.includes(word));
  // Across kinds the bank's own wordings must match to the letter: "not" is no "note", and "in that way" no road.
  const isBanks = entry.wordings.includes(entry.part.meaning);
  const spelled = [
    ...spelledPhrases(`${entry.part.meaning},${text}`),
    ...cores.filter((word) => entry.spelled.includes(word)),
  ];
  const right = entries.filter((other) =>
    isBanks && other.wordings.length > 0 && other.part.kind !== entry.part.kind
      ? other.spelled.some((phrase) => spelled.includes(phrase))
      : other.mayMean.some((phrase) => asked.includes(phrase)) ||
        other.means.some((phrase) => cores.includes(phrase)),
  );
  return [...new Set([entry, ...right].flatMap(({ part }) => keysOf(part)))];
}

/** Whether copying a word of `text` would take the card, or the part can be seen inside one. */
function givesAway(text: string, part: Part, answers: string[]): boolean {
  return text
    .split(/[^\p{L}\p{M}]+/u)
    .map(lettersOf)
    .some(
      (word) =>
        answers.some((answer) => (answer.length > 1 ? word.startsWith(answer) : word === answer)) ||
        keysOf(part).some((form) => form.length > 2 && word.includes(form)),
    );
}

/** The part's meaning less any phrase that gives it away, or else another wording of it. */
function wordingFor(entry: Entry, entries: Entry[]): string | undefined {
  const isFair = (text: string): boolean => !givesAway(text, entry.part, answersFor(entry, text, entries));
  const [first, ...rest] = entry.part.meaning
    .split(/[,;()]/)
    .map((phrase) => phrase.trim())
    .filter((phrase) => phrase && isFair(phrase));
  if (!first) return [REWORDED.get(entry.part.id) ?? [], entry.wordings].flat().find(isFair);
  return rest.reduce(
    (text, phrase) => (text.length + phrase.length < ROOMY_LETTERS ? `${text}, ${phrase}` : text),
    first,
  );
}

export interface Asked {
  prompt: Prompt;
  /** Parts with the very same meaning share a card. */
  parts: Part[];
}

/**
 * The cards for `parts`. One that cannot be typed, or whose every wording gives it away, has none.
 * Answers come from the whole bank and from `alsoRight`.
 */
export function promptsFor(bank: Bank, parts: Part[], alsoRight = parts): Asked[] {
  const entries = [...new Set([...alsoRight, ...bank.parts.values()])].map((part) => entryOf(bank, part));
  const cards = new Map<string, Asked>();
  for (const part of parts.filter((one) => keysOf(one).length > 0)) {
    const entry = entryOf(bank, part);
    const word = wordingFor(entry, entries);
    if (!word) continue;
    const same = cards.get(word);
    const sharing = [...(same?.parts ?? []), part];
    const shown = Math.ceil(FORMS_SHOWN / sharing.length);
    const labels = sharing.map(({ kind, forms }) => labelsOf({ kind, forms: forms.slice(0, shown) }));
    const first = same?.prompt ?? { picture: part.picture || NO_PICTURE, kind: part.kind, answers: [] };
    const answers = [...new Set([...first.answers, ...answersFor(entry, word, entries)])];
    const label = [...new Set(labels)].join(', ');
    cards.set(word, { prompt: { ...first, word, label, answers, clashes: [] }, parts: sharing });
  }
  const asked = [...cards.values()];
  const clash = (one: Asked, other: Asked): boolean =>
    (one.prompt.picture === other.prompt.picture && one.prompt.picture !== NO_PICTURE) ||
    one.parts.some((a) => other.parts.some((b) => partsClash(bank, a, b)));
  for (const one of asked) {
    one.prompt.clashes = asked
      .filter((other) => other !== one && clash(one, other))
      .map(({ prompt }) => prompt.word);
  }
  return asked;
}
