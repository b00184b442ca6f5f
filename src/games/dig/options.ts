import * as v from 'valibot';
import { LAST_TICK } from '../../core/rules';
import { readSave, writeSave } from '../../records/records';
import { BOARD_COUNT } from './rules/board';
import { MODES } from './rules/rules';
import { DIRECTIONS, SIZES } from './rules/grid';

const wholeUpTo = (max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(max));

const attemptSchema = v.object({
  version: v.literal(1),
  id: v.string(),
  setup: v.object({
    board: v.object({ size: v.picklist(SIZES), number: wholeUpTo(BOARD_COUNT - 1) }),
    mode: v.picklist(MODES),
    sonar: v.boolean(),
  }),
  /** The day whose daily board this is. */
  day: v.nullable(v.number()),
  /** The runs to race: a challenger's and the player's own best. */
  rival: v.nullable(v.string()),
  best: v.nullable(v.string()),
  log: v.array(v.tuple([wholeUpTo(LAST_TICK), v.union([v.picklist([...DIRECTIONS, 'hint']), v.number()])])),
  tick: wholeUpTo(LAST_TICK),
});

/** One try at a board: all that is needed to play it back to where it stands. */
export type Attempt = v.InferOutput<typeof attemptSchema>;

export function readAttempt(): Promise<Attempt | undefined> {
  return readSave('dig/game', attemptSchema);
}

export function writeAttempt(attempt: Attempt): Promise<void> {
  return writeSave('dig/game', attempt);
}

/** Leaves alone a game that has been saved since, here or in another tab. */
export async function clearAttempt(id: string): Promise<void> {
  if ((await readAttempt())?.id === id) await writeSave('dig/game', null);
}

const optionsSchema = v.object({
  version: v.literal(1),
  size: v.picklist(SIZES),
  sonar: v.boolean(),
  /** The player has finished a game with Sonar, and needs no more teaching. */
  taught: v.boolean(),
});

export type Options = v.InferOutput<typeof optionsSchema>;

export async function readOptions(): Promise<Options> {
  return (
    (await readSave('dig/options', optionsSchema)) ?? { version: 1, size: 10, sonar: true, taught: false }
  );
}

export function writeOptions(options: Options): Promise<void> {
  return writeSave('dig/options', options);
}
