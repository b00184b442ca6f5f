import * as v from 'valibot';
import type { OptionsKind } from '../../records/records';

const schema = v.object({
  version: v.picklist([1, 2]),
  mode: v.picklist(['letter', 'word']),
  deck: v.picklist(['pictures', 'roots', 'meanings']),
  untimed: v.boolean(),
  showsKeys: v.boolean(),
  layout: v.picklist(['QWERTY', 'AZERTY', 'QWERTZ', 'Dvorak']),
});

export type CardOptions = v.InferOutput<typeof schema>;

export const OPTIONS: OptionsKind<CardOptions> = {
  key: 'cards/choices',
  owner: 'player',
  schema,
  defaults: {
    version: 2,
    mode: 'letter',
    deck: 'pictures',
    untimed: false,
    showsKeys: false,
    layout: 'QWERTY',
  },
};
