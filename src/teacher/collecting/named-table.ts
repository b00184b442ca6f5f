import type { Opened } from '../../assignments/open-assignment';
import type { Pupil } from '../classes/roster';
import { type ClassTable, classTable } from '../results/class-table';
import type { Collected } from '../results/collected';

/** One assignment's table, with these pupils first, by their real names and in their order. `owners` goes by a code's id. */
export function namedTable(
  opened: Opened,
  codes: Collected[],
  owners: Map<string, string>,
  pupils: Pupil[],
): ClassTable {
  const byId = new Map(pupils.map(({ id, label }, place) => [id, { label, tag: place - pupils.length }]));
  // A pupil's codes share a tag that no code can have, and so come together whatever their nicknames.
  const table = classTable(
    opened,
    codes.map((code) => {
      const [{ handIn }, pupil] = [code, byId.get(owners.get(code.id) ?? '')];
      if (!handIn || !pupil) return code;
      return {
        ...code,
        handIn: { ...handIn, nickname: pupil.label, playerTag: pupil.tag, runTag: pupil.tag },
      };
    }),
  );
  table.pupils.sort((a, b) => Math.min(0, a.runTag) - Math.min(0, b.runTag));
  return table;
}
