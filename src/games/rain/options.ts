import * as v from 'valibot';
import type { OptionsKind } from '../../records/records';
import { PACES } from '../../learning/paces';

const schema = v.object({
  version: v.literal(1),
  pace: v.picklist(PACES),
  readsWords: v.boolean(),
  /** Apart from the standard game's, where another pace would open another game. */
  dailyPace: v.optional(v.picklist(PACES)),
});

export type RainOptions = v.InferOutput<typeof schema>;

export const OPTIONS: OptionsKind<RainOptions> = {
  key: 'rain/preferences',
  owner: 'player',
  schema,
  defaults: { version: 1, pace: 'standard', readsWords: false },
};
