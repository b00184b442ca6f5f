// A game of Rain as it is stored. docs/formats/rain.md describes each version.
import * as v from 'valibot';
import { count } from '../../core/schemas';
import { migratedRun } from '../../play/saving';
import { PART_KINDS } from '../../words/bank/types';
import { PACES } from '../../learning/paces';
import { fieldSchema } from '../schemas';
import { progressOf, type State } from './rules/rules';

const positive = v.pipe(v.number(), v.minValue(1));
const texts = v.array(v.string());
const pace = v.picklist(PACES);
export const namedPart = { id: v.string(), forms: texts, meaning: v.string() };
const tallyFields = { right: count, wrong: count, missed: count };
export const bucketSchema = v.object({
  lane: v.number(),
  steering: v.number(),
  steeredTicks: count,
  aim: v.nullable(v.number()),
});

export const levelSchema = v.object({
  drops: v.array(
    v.object({
      word: v.string(),
      isRight: v.boolean(),
      lane: v.number(),
      isFalseFriend: v.optional(v.boolean()),
    }),
  ),
  level: positive,
  pace,
  field: fieldSchema,
  fallTicks: positive,
  gapTicks: positive,
  tick: count,
  clock: count,
  holdTicks: count,
  caught: v.array(v.boolean()),
  water: count,
  bucket: bucketSchema,
});

const finishedLevels = v.array(
  v.object({
    ...tallyFields,
    part: v.object(namedPart),
    isWon: v.boolean(),
    ticks: count,
    streak: v.optional(count),
  }),
);

const fields = {
  id: v.string(),
  seed: v.string(),
  pace,
  level: positive,
  part: v.object({
    ...namedPart,
    origin: v.string(),
    words: texts,
    // Version 1 knew only parts.
    kind: v.optional(v.picklist(PART_KINDS), 'root'),
    picture: v.optional(v.string(), ''),
    unit: v.optional(v.nullable(positive), null),
  }),
  stage: v.union([
    v.object({ name: v.literal('ready') }),
    v.object({ name: v.literal('playing'), play: levelSchema }),
    v.object({ name: v.literal('review'), play: levelSchema }),
    v.object({ name: v.literal('summary') }),
  ]),
};

export const stateSchema: v.GenericSchema<unknown, State> = v.object({ ...fields, finishedLevels });

export const version1 = v.pipe(
  v.object({ version: v.literal(1), game: v.object({ ...fields, attempts: finishedLevels }) }),
  v.transform(({ game: { attempts, ...rest } }) => {
    const state = { ...rest, finishedLevels: attempts };
    const levelTicks = state.stage.name === 'playing' ? state.stage.play.tick : 0;
    const tick = attempts.reduce((sum, { ticks }) => sum + ticks, levelTicks);
    return migratedRun(state.id, tick, state, progressOf(state));
  }),
);
