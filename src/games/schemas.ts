// What more than one game stores.
import * as v from 'valibot';
import { PART_KINDS } from '../words/bank/types';

export const fieldSchema = v.object({ width: v.number(), height: v.number(), textScale: v.number() });

export const pieceSchema = v.object({
  text: v.string(),
  part: v.nullable(v.string()),
  whole: v.optional(v.string()),
  gloss: v.optional(v.string()),
  kind: v.optional(v.picklist(PART_KINDS)),
});
