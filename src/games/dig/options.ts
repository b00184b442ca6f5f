import * as v from 'valibot';
import type { OptionsKind } from '../../records/records';
import { SIZES } from './rules/grid';
import { GUIDE_BOARDS } from './rules/guide';

const schema = v.object({
  version: v.literal(1),
  size: v.picklist(SIZES),
  sonar: v.boolean(),
  /** The player has finished a game with Sonar, and needs no more teaching. */
  taught: v.boolean(),
  /** The player has been through First Dig or won with Sonar, so it is no longer put first. */
  knowsSonar: v.optional(v.boolean()),
  /** The board of First Dig that comes after the last one won, counted from 0. */
  guideStage: v.optional(v.picklist([...GUIDE_BOARDS.keys()])),
});

export type DigOptions = v.InferOutput<typeof schema>;

export const OPTIONS: OptionsKind<DigOptions> = {
  key: 'dig/options',
  owner: 'player',
  schema,
  defaults: { version: 1, size: 10, sonar: true, taught: false },
};
