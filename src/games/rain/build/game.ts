// Build as `play/` runs it. docs/formats/build.md describes what it stores.
import * as v from 'valibot';
import { count } from '../../../core/schemas';
import { counted } from '../../../core/text';
import type { Game } from '../../../play/game';
import { slotKind } from '../../../play/saved-runs';
import { asState } from '../../../play/saving';
import { PACES } from '../../../learning/paces';
import { fieldSchema, pieceSchema } from '../../schemas';
import { upToFirstPress } from '../input/controls';
import {
  type Action,
  type BuildEvent,
  builtCount,
  isPlaying,
  rules,
  STAGES,
  type State,
} from './rules/rules';
import { bucketSchema } from '../schema';
import { feedback } from './feedback';

export interface Build {
  setup: State;
  state: State;
  action: Action;
  event: BuildEvent;
  ending: undefined;
}

const CELEBRATION_SECONDS = 8;

const puzzle = v.object({
  sum: v.array(pieceSchema),
  definition: v.string(),
  choices: v.array(v.array(pieceSchema)),
});

const schema: v.GenericSchema<unknown, State> = v.object({
  puzzles: v.array(puzzle),
  stage: v.picklist(STAGES),
  index: count,
  placed: count,
  slips: count,
  shower: v.object({
    drops: v.array(
      v.object({ piece: pieceSchema, isRight: v.boolean(), column: count, isDown: v.boolean() }),
    ),
    drift: v.number(),
    clock: v.number(),
    chosen: v.nullable(v.object({ column: count, ticks: count })),
  }),
  holdTicks: count,
  bucket: bucketSchema,
  pace: v.picklist(PACES),
  field: fieldSchema,
  random: v.pipe(v.array(v.number()), v.length(4)),
  tick: count,
});

const game: Game<Build> = {
  rules,
  feedback,
  isPlaying,
  actionsAtOnce: upToFirstPress,
  finaleSeconds: () => CELEBRATION_SECONDS,
  save: {
    format: asState<Build>(schema),
    everySeconds: 5,
    isUrgent: ({ type }) => type === 'caught',
    progress: (state) => [state.index, state.placed],
    describe: (state) => `Build, with ${counted(builtCount(state), 'word')} built`,
  },
};

export const BUILD_SLOTS = slotKind(game, 'rain/build/');
