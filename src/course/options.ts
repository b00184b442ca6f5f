import * as v from 'valibot';
import { PACES } from '../learning/paces';
import type { OptionsKind } from '../records/records';

const schema = v.object({
  version: v.literal(1),
  /** In lessons. Rain's standard game has its own, as each of its paces keeps a game. */
  pace: v.nullable(v.picklist(PACES)),
  /** The unit last worked on, or 0. A choice always replaces the one before, whatever the clock says. */
  unit: v.number(),
  /** Whether Meet shows Spanish cognates. */
  hasCognates: v.boolean(),
});

export const OPTIONS: OptionsKind<v.InferOutput<typeof schema>> = {
  key: 'course/options',
  owner: 'player',
  schema,
  defaults: { version: 1, pace: null, unit: 0, hasCognates: false },
};
