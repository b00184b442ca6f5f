import { playableParts } from '../../../src/assignments/parts/playable-parts';
import { pick, seedRandom, shuffled } from '../../../src/core/random';
import { bank } from '../../../src/words/bank/bank';
import { readListText } from '../../../src/words/lists/read-list';
import { loadItems } from '../../../src/words/questions/load-items';

export const partsOf = (ids) => ids.map((id) => bank.parts.get(id));
export const listed = (text) => playableParts(bank, readListText(text)).parts;

export const UNITS = bank.units.map(({ parts }) => partsOf(parts));
export const COURSE = UNITS.flat();
export const ITEMS = await loadItems(COURSE);

/** Lists of seven as teachers set them: one spelling of each part, and `own` parts that have no items, like her own. */
export function randomLists(count, own = 2) {
  const random = seedRandom('lists');
  return Array.from({ length: count }, () =>
    shuffled(random, COURSE)
      .slice(0, 7)
      .map((part, place) =>
        place < own
          ? { ...part, id: `own:${part.id}`, unit: null }
          : { ...part, forms: pick(random, part.families) },
      ),
  );
}
