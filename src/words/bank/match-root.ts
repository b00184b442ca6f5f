import { fold } from '../../core/text';
import { nearMeaning, sameMeaning } from './meanings';
import type { Bank, Part } from './types';
import { trunkOf } from './spelling';

export interface Match {
  known?: Part;
  /** Where there is no sure match: the bank's roots of that spelling, for the teacher to choose from. */
  choices: Part[];
}

const indexes = new WeakMap<Bank, Map<string, Part[]>>();

function spelled(bank: Bank, form: string): Part[] {
  let index = indexes.get(bank);
  if (!index) {
    indexes.set(bank, (index = new Map()));
    for (const root of bank.rootsById.values()) {
      for (const trunk of new Set(root.forms.map(trunkOf)))
        index.set(trunk, [...(index.get(trunk) ?? []), root]);
    }
  }
  return index.get(trunkOf(form)) ?? [];
}

/** Those with the highest score, if it is above 0. */
function highest(roots: Part[], score: (root: Part) => number): Part[] {
  const best = Math.max(1, ...roots.map(score));
  return roots.filter((root) => score(root) === best);
}

/** Finds a listed root in the bank by form and meaning together: "ped" for foot is not "ped" for child. */
export function matchRoot(bank: Bank, forms: string[], meaning: string, words: string[]): Match {
  const namesakes = [...new Set(forms.flatMap((form) => spelled(bank, form)))];
  // "phobia" and "struct" are "phob" and "stru" with an ending.
  const shortened = forms.flatMap((form) =>
    [1, 2, 3].filter((cut) => form.length - cut > 2).flatMap((cut) => spelled(bank, form.slice(0, -cut))),
  );
  const sharedForms = (root: Part): number => forms.filter((form) => root.forms.includes(fold(form))).length;
  const sharedWords = (root: Part): number =>
    words.filter((word) => {
      const filed = bank.words.get(fold(word));
      return filed?.roots.includes(root.id) || filed?.holds.includes(root.id);
    }).length;

  if (!meaning) {
    const [candidates = []] = [
      highest(namesakes, sharedWords),
      highest(namesakes, sharedForms),
      namesakes,
    ].filter((roots) => roots.length > 0);
    if (candidates.length === 1) return { known: candidates[0], choices: [] };
    return { choices: candidates.length > 0 ? candidates : [...new Set(shortened)] };
  }
  const [fitting = []] = [
    [...namesakes, ...shortened].filter((root) => sameMeaning(root.meaning, meaning)),
    namesakes.filter((root) => nearMeaning(bank, root.meaning, meaning)),
  ].filter((roots) => roots.length > 0);
  const [known] = highest(
    fitting,
    (root) =>
      1 +
      sharedForms(root) * 2 +
      Number(root.words.length > 0) * 3 * Number(namesakes.includes(root)) +
      sharedWords(root),
  );
  return { known, choices: known ? [] : namesakes };
}
