import * as v from 'valibot';
import type { OptionsKind } from '../../records/records';

const schema = v.object({ version: v.literal(1), hasCognates: v.boolean() });

export const MEET_OPTIONS: OptionsKind<v.InferOutput<typeof schema>> = {
  key: 'course/meet',
  owner: 'player',
  schema,
  defaults: { version: 1, hasCognates: false },
};
