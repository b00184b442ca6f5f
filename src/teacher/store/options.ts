// What the desk remembers from week to week.
import * as v from 'valibot';
import { optionsOf, type OptionsKind } from '../../records/records';

const OptionsSchema = v.object({
  version: v.literal(2),
  /** Where students open the arcade, or "" for where the desk is open. */
  site: v.string(),
  /** How her students get work, or "" until she has said. */
  way: v.optional(v.string(), ''),
});

export const DESK_OPTIONS: OptionsKind<v.InferOutput<typeof OptionsSchema>> = {
  key: 'teacher/options',
  owner: 'device',
  schema: OptionsSchema,
  defaults: { version: 2, site: '', way: '' },
};

export const deskOptions = optionsOf(DESK_OPTIONS);
