import { counted, fold } from '../../core/text';
import { fairDistractors } from '../../words/bank/fairness';
import { labelOf } from '../../words/bank/labels';
import type { Bank, Part } from '../../words/bank/types';
import { type Match, matchPart } from '../../words/bank/match-part';
import { offeredWords, resolvePart, sourcesOf } from './resolve-part';
import { shows, trunkOf } from '../../words/bank/spelling';
import { LEAST_WORDS, MAX_MEANING_LETTERS, MAX_OWN_WORDS, MAX_WORD_LETTERS, type SetPart } from '../types';

const LEAST_DISTRACTORS = 10;

/** A part of the teacher's, made ready to play as far as it can be. */
export interface ToppedUp {
  /** What goes into an assignment. */
  set: SetPart;
  part: Part;
  /** The bank's words for it, struck ones too. */
  offered: string[];
  /** The bank's parts that it might be. */
  choices: Part[];
  /** Why it cannot be played, or "" if it can. */
  problem: string;
  /** What was changed or left out to keep the game fair. */
  warnings: string[];
}

type Spelled = Pick<Part, 'kind' | 'forms'>;

const phrasesOf = (meaning: string): string[] => meaning.split(/[,;/()]| or /).map((phrase) => phrase.trim());

/**
 * Whether a meaning spells a part out. A short root counts only as a whole word.
 * An affix counts only as a whole phrase, since "full of" is the plain meaning of -ful.
 */
function givesAway(meaning: string, { kind, forms }: Spelled): boolean {
  if (kind !== 'root') return phrasesOf(fold(meaning)).some((phrase) => forms.map(fold).includes(phrase));
  const words = fold(meaning).split(/\P{L}+/u);
  return forms
    .map(trunkOf)
    .some((trunk) => words.some((word) => (trunk.length > 2 ? word.includes(trunk) : word === trunk)));
}

/** "to act, do" for "act" becomes "do". */
function withoutGiveaways(meaning: string, part: Spelled): string {
  if (!givesAway(meaning, part)) return meaning;
  return phrasesOf(meaning)
    .filter((phrase) => phrase && !givesAway(phrase, part))
    .join(', ');
}

/** A `bankId` already set is her choice. A meaning that only repeats the part, as in "meter: meter", counts as none. */
function matchOf(bank: Bank, listed: SetPart): Match {
  const [chosen] = sourcesOf(bank, listed);
  if (chosen) return { known: chosen, choices: [] };
  const match = matchPart(bank, listed);
  const rest = withoutGiveaways(listed.meaning, { kind: listed.kind ?? 'root', forms: listed.forms });
  return match.known || rest === listed.meaning ? match : matchPart(bank, { ...listed, meaning: rest });
}

/** Her "circum-" is a prefix, as most of its words begin with it. Some lists hyphenate every root, and "struct-" is none. */
function servesAs({ kind, forms, words }: Part, affix: Part['kind']): boolean {
  return kind === 'root' && words.filter((word) => shows(word, forms, affix)).length * 2 > words.length;
}

function quoted(words: string[]): string {
  return words.map((word) => `“${word.slice(0, 40)}”`).join(', ');
}

function problemOf(bank: Bank, part: Part, hers: string, choices: Part[]): string {
  if (part.forms.length === 0) return 'Type the part, in letters.';
  if (!part.meaning || givesAway(part.meaning, part)) {
    if (hers || part.meaning) return 'Its meaning gives the part away. Word it another way.';
    const meanings = choices.map(({ meaning }) => `“${meaning}”`).join(' or ');
    return meanings ? `It needs a meaning: it could be ${meanings}.` : 'It needs a meaning.';
  }
  if (part.meaning.length > MAX_MEANING_LETTERS)
    return `Shorten its meaning to ${MAX_MEANING_LETTERS} letters.`;
  if (part.words.length < LEAST_WORDS) {
    const other = bank.parts
      .get(part.id)
      ?.families.find((family) => !family.some((form) => part.forms.includes(form)));
    const advice = other ? ` Add words, or the spelling “${labelOf(part, other[0])}”.` : '';
    return `It has ${counted(part.words.length, 'word')}, and a level needs ${LEAST_WORDS}.${advice}`;
  }
  const isEverywhere =
    part.forms.some((form) => form.length < 3) && fairDistractors(bank, part).length < LEAST_DISTRACTORS;
  return isEverywhere ? 'Its letters are in so many words that no fair level can be made.' : '';
}

/** Tops a part up from the bank, and holds it to the rules of a fair level. */
export function topUp(bank: Bank, listed: SetPart): ToppedUp {
  const { forms } = listed;
  const warnings: string[] = [];
  const given = listed.words.slice(0, MAX_OWN_WORDS);
  const hers = listed.meaning.slice(0, 500).replace(/\s+/g, ' ').trim();
  const { known, choices } = matchOf(bank, { ...listed, meaning: hers, words: given });
  const bankId = known?.id ?? '';
  const sources = sourcesOf(bank, { ...listed, bankId, meaning: hers });

  const spellings = [...forms, ...forms.map(trunkOf), ...sources.flatMap((source) => source.forms)];
  const warn = (words: string[], why: string): void =>
    void (words.length > 0 && warnings.push(`${why}: ${quoted(words)}.`));
  const tooLong = given.filter((word) => word.length > MAX_WORD_LETTERS);
  const hidden = given.filter((word) => !tooLong.includes(word) && !shows(word, spellings));
  const words = [
    ...new Map(
      given
        .filter((word) => !tooLong.includes(word) && !hidden.includes(word))
        .map((word) => [fold(word), word]),
    ).values(),
  ];
  const isStranger = (word: string): boolean => {
    const filed = bank.words.get(fold(word));
    return Boolean(known && filed && !sources.some(({ id }) => filed.holds.includes(id)));
  };
  warn(tooLong, 'Left out, too long for a drop');
  warn(hidden, 'Left out, as the part’s letters do not show');
  warn(words.filter(isStranger), 'Check these, as the bank has them under another part');
  if (listed.words.length > given.length) warnings.push(`Only your first ${MAX_OWN_WORDS} words are used.`);

  const set: SetPart = { bankId, forms, meaning: hers, words, struck: listed.struck };
  if (listed.isOwnOnly && known) set.isOwnOnly = true;
  if (listed.kind && (!known || servesAs(resolvePart(bank, set), listed.kind))) set.kind = listed.kind;
  const dealt = resolvePart(bank, set);
  const meaning = withoutGiveaways(hers, dealt) || withoutGiveaways(sources[0]?.meaning ?? '', dealt);
  if (hers && meaning && meaning !== hers)
    warnings.push(`“${hers}” gives the part away, so students see “${meaning}”.`);
  // What the bank says already need not travel in a link.
  set.meaning = meaning === sources[0]?.meaning ? '' : meaning;
  if (forms.join() === known?.forms.join()) set.forms = [];
  const part = resolvePart(bank, set);
  return {
    set,
    part,
    offered: offeredWords(bank, set),
    choices,
    problem: problemOf(bank, part, hers, choices),
    warnings,
  };
}
