// What Rain stores. docs/formats/rain.md describes each version.
import * as v from 'valibot';
import { PART_KINDS } from '../../words/bank/types';
import { PACES } from '../../words/paces';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const positive = v.pipe(v.number(), v.minValue(1));
const texts = v.array(v.string());
const pace = v.picklist(PACES);
const tally = { right: count, wrong: count, missed: count };
const namedRoot = { id: v.string(), forms: texts, meaning: v.string() };

const play = v.object({
  drops: v.array(v.object({ word: v.string(), isRight: v.boolean(), lane: v.number() })),
  level: positive,
  pace,
  field: v.object({ width: v.number(), height: v.number(), textScale: v.number() }),
  fallTicks: positive,
  gapTicks: positive,
  tick: count,
  clock: count,
  holdTicks: count,
  caught: v.array(v.boolean()),
  water: count,
  bucket: v.object({
    lane: v.number(),
    steering: v.number(),
    steeredTicks: count,
    aim: v.nullable(v.number()),
  }),
});

const game = v.object({
  id: v.string(),
  seed: v.string(),
  pace,
  level: positive,
  root: v.object({
    ...namedRoot,
    origin: v.string(),
    words: v.pipe(texts, v.minLength(1)),
    // Version 1 knew only roots.
    kind: v.optional(v.picklist(PART_KINDS), 'root'),
    picture: v.optional(v.string(), ''),
    unit: v.optional(v.nullable(positive), null),
  }),
  attempts: v.array(v.object({ ...tally, root: v.object(namedRoot), isWon: v.boolean(), ticks: count })),
  stage: v.union([
    v.object({ name: v.literal('ready') }),
    v.object({ name: v.literal('playing'), play }),
    v.object({ name: v.literal('review'), play }),
    v.object({ name: v.literal('summary') }),
  ]),
});

export const savedGameFormat = v.object({ version: v.literal(1), game });

export const preferencesFormat = v.object({ version: v.literal(1), pace, readsWords: v.boolean() });
export type Preferences = v.InferOutput<typeof preferencesFormat>;

export const drawnRootsFormat = v.object({ version: v.literal(1), ids: texts });

export const levelEntryFormat = v.object({
  version: v.literal(1),
  rootId: v.string(),
  ...tally,
  isWon: v.boolean(),
  fooledBy: texts,
});
