// The bucket and sky that a player has chosen. All but the plain ones download late.
import * as v from 'valibot';
import type { OptionsKind, Topic } from '../../../records/records';
import { NIGHT_CITY } from '../view/backdrop';
import { type BucketSkin, TIN } from '../view/bucket';
import type { Sky } from '../view/landscape';

export interface Look {
  bucket: BucketSkin;
  sky: Sky;
}

export const PLAIN_LOOK: Look = { bucket: TIN, sky: NIGHT_CITY };

const schema = v.object({ version: v.literal(1), bucket: v.string(), sky: v.string() });

/** The ids of what is worn. */
export type Choices = v.InferOutput<typeof schema>;

export const CHOICES: OptionsKind<Choices> = {
  key: 'rain/look',
  owner: 'player',
  schema,
  defaults: { version: 1, bucket: 'tin', sky: 'city' },
};

/** A row for each bucket and sky whose unlocking the player has been shown. */
export const UNLOCKS_SEEN: Topic<true> = { key: 'rain/unlocked', owner: 'player', schema: v.literal(true) };
