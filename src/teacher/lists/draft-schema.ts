import * as v from 'valibot';
import { AFFIX_KINDS } from '../../assignments/types';
import { PACES } from '../../learning/paces';

export const USUAL_STEPS = ['meet', 'rain', 'check'];

const texts = v.array(v.string());

const PartSchema = v.object({
  key: v.string(),
  bankId: v.string(),
  forms: texts,
  meaning: v.string(),
  words: texts,
  struck: texts,
  kind: v.optional(v.picklist(AFFIX_KINDS)),
  isOwnOnly: v.optional(v.boolean()),
  sections: v.optional(texts),
  source: v.optional(v.array(v.object({ text: v.string(), isUsed: v.boolean() }))),
  doubt: v.optional(v.object({ reason: v.string(), source: v.string() })),
});

/** What version 1 lacked has a default. */
export const DraftSchema = v.object({
  title: v.string(),
  steps: v.optional(texts, USUAL_STEPS),
  /** 0 until she sets it: then it follows the number of parts. */
  levels: v.number(),
  pace: v.picklist(PACES),
  allowsSlower: v.optional(v.boolean(), false),
  due: v.optional(v.string(), ''),
  /** As she typed it. */
  form: v.optional(v.string(), ''),
  parts: v.array(PartSchema),
  notes: texts,
  /** Reasons to doubt a whole list, until she has checked it. */
  doubts: v.optional(texts, []),
  sections: v.optional(v.array(v.object({ name: v.string(), isTicked: v.boolean() })), []),
  /** The parts that stand only in sections that are not ticked. */
  unticked: v.optional(v.array(PartSchema), []),
});

/** A list as she brought and edited it, with the parts that cannot be played yet. */
export type Draft = v.InferOutput<typeof DraftSchema>;
export type DraftPart = Draft['parts'][number];
