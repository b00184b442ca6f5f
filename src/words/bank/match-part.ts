import { fold } from '../../core/text';
import { meaningPhrases, nearMeaning, sameMeaning } from './meanings';
import { trunkOf } from './spelling';
import type { Bank, BankPart, Part, PartKind } from './types';

/** An entry of a teacher's list. Its kind is what a hyphen told, if it had one. */
export type Listed = Pick<Part, 'forms' | 'meaning' | 'words'> & { kind?: PartKind };

export interface Match {
  known?: BankPart;
  /** Where there is no sure match: the bank's parts of that spelling, for the teacher to choose from. */
  choices: BankPart[];
}

const indexes = new WeakMap<Bank, Map<string, BankPart[]>>();

/** The parts with this form, with or without a last vowel. */
export function partsSpelled(bank: Bank, form: string): BankPart[] {
  let index = indexes.get(bank);
  if (!index) {
    indexes.set(bank, (index = new Map()));
    for (const part of bank.parts.values()) {
      for (const trunk of new Set(part.forms.map(trunkOf)))
        index.set(trunk, [...(index.get(trunk) ?? []), part]);
    }
  }
  return index.get(trunkOf(form)) ?? [];
}

/** Keeps the parts with the highest score, by each measure in turn. */
function best(parts: BankPart[], measures: ((part: BankPart) => number | boolean)[]): BankPart[] {
  return measures.reduce((left, measure) => {
    const highest = Math.max(...left.map((part) => Number(measure(part))));
    return left.filter((part) => Number(measure(part)) === highest);
  }, parts);
}

/** How well her wording fits a part: its own meaning beats another wording, a whole phrase a keyword, and that a near one. */
function fitOf(bank: Bank, part: BankPart, meaning: string): number {
  const hers = meaningPhrases(meaning).map(String);
  const sharesPhrase = (text: string): boolean =>
    meaningPhrases(text).some((phrase) => hers.includes(String(phrase)));
  const wordings = part.wordings.join();
  const tests = [
    () => sharesPhrase(part.meaning),
    () => sharesPhrase(wordings),
    () => sameMeaning(part.meaning, meaning),
    () => sameMeaning(wordings, meaning),
    () => nearMeaning(bank, part.meaning, meaning),
  ];
  const passed = tests.findIndex((test) => test());
  return passed < 0 ? 0 : tests.length - passed;
}

/** Finds a listed part in the bank by form and meaning together: "ped" for foot is not "ped" for child. */
export function matchPart(bank: Bank, { forms, meaning, words, kind = 'root' }: Listed): Match {
  // Lists write "bio-" and "-graph" for roots, but never "-en" for the prefix.
  const canBe = (part: Part): boolean => kind === 'root' || part.kind === 'root' || part.kind === kind;
  const spelledAs = (spellings: string[]): BankPart[] =>
    [...new Set(spellings.flatMap((form) => partsSpelled(bank, form)))].filter(canBe);
  const namesakes = spelledAs(forms);
  // "phobia" and "struct" are "phob" and "stru" with an ending.
  const shortened = spelledAs(
    forms.flatMap((form) =>
      [1, 2, 3].filter((cut) => form.length - cut > 2).map((cut) => form.slice(0, -cut)),
    ),
  );
  // And "pop" is "popul" cut short.
  const lengthened = (): BankPart[] =>
    [...bank.parts.values()].filter(
      (part) =>
        canBe(part) &&
        forms.some((form) => form.length > 2 && part.forms.some((own) => own.startsWith(form))),
    );
  const isHerKind = (part: Part): boolean => part.kind === kind;
  const sharedForms = (part: Part): number => forms.filter((form) => part.forms.includes(fold(form))).length;
  const sharedWords = ({ id }: Part): number =>
    words.filter((word) => bank.words.get(fold(word))?.holds.includes(id)).length;
  const leadsWithHers = (part: Part): boolean => part.forms[0] === fold(forms[0] ?? '');

  if (!meaning) {
    const candidates = best(namesakes, [
      sharedWords,
      sharedForms,
      (part) => kind !== 'root' && isHerKind(part),
    ]);
    if (candidates.length === 1) return { known: candidates[0], choices: [] };
    return { choices: candidates.length > 0 ? candidates : shortened };
  }
  const fit = (part: BankPart): number => fitOf(bank, part, meaning);
  const fitting = [
    ...namesakes.filter(fit),
    ...[...shortened, ...(namesakes.length > 0 ? [] : lengthened())].filter((part) =>
      sameMeaning(part.meaning, meaning),
    ),
  ];
  const [known] = best(fitting, [
    fit,
    // Lists put the main sense first.
    (part) => fitOf(bank, part, meaning.split(/[,;/]| or /)[0] ?? ''),
    (part) => namesakes.includes(part) && part.words.length > 0,
    sharedForms,
    sharedWords,
    isHerKind,
    leadsWithHers,
    (part) => part.words.length,
  ]);
  return { known, choices: known ? [] : namesakes };
}
