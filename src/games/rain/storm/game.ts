// Storm as `play/` runs it. docs/formats/rain.md describes what it stores.
import * as v from 'valibot';
import { TICKS_PER_SECOND } from '../../../core/rules';
import { count } from '../../../core/schemas';
import { counted } from '../../../core/text';
import type { Pace } from '../../../learning/lesson';
import { PACES } from '../../../learning/paces';
import type { Game } from '../../../play/game';
import { slotKind } from '../../../play/saved-runs';
import { asState } from '../../../play/saving';
import { collectionOf, loadStore, type Placing, type Result, saveResult } from '../../../records/records';
import { PART_KINDS } from '../../../words/bank/types';
import { feedbackOf } from '../feedback';
import { upToFirstPress } from '../input/controls';
import type { Action } from '../rules/level';
import type { RainEvent } from '../rules/rules';
import { levelSchema, namedPart } from '../schema';
import { STORM_DAYS } from './days';
import { isPlaying, rules, type State } from './rules';

export interface Storm {
  setup: State;
  state: State;
  action: Action;
  event: RainEvent;
  ending: Placing;
}

const part = v.object({ ...namedPart, kind: v.picklist(PART_KINDS) });
const schema = v.object({
  contest: v.string(),
  day: v.optional(count),
  slowest: v.picklist(PACES),
  waves: v.array(v.object({ part, drops: levelSchema.entries.drops })),
  finished: v.array(v.array(v.boolean())),
  play: v.optional(levelSchema),
  points: count,
  streak: count,
  bestStreak: count,
  ticks: count,
});

/** The top 10 of a contest at a pace: everyone's, or one player's. */
export async function bestStorms(contest: string, pace: Pace, playerId?: string): Promise<Result[]> {
  return (await loadStore()).bestResults('storm', `${contest}/${pace}`, 10, playerId);
}

const game: Game<Storm> = {
  rules,
  isPlaying,
  feedback: (event, { streak, points }) => feedbackOf(event, streak, `${counted(points, 'point')}.`),
  actionsAtOnce: upToFirstPress,
  finaleSeconds: () => 1,
  save: {
    format: asState<Storm>(schema),
    everySeconds: 2,
    isUrgent: (event) => event.type === 'landed',
    progress: ({ finished }) => [finished.length],
    describe: ({ points }) => `Storm at ${counted(points, 'point')}`,
  },
  async record({ state: { contest, day, slowest, points, bestStreak, ticks }, playerId }, keep) {
    const [best] = await bestStorms(contest, slowest, playerId);
    const result = {
      game: 'storm',
      table: points > 0 ? `${contest}/${slowest}` : null,
      rank: [0 - points, 0 - bestStreak] as [number, number],
      points,
      seconds: ticks / TICKS_PER_SECOND,
      details: { streak: bestStreak },
    };
    if (day !== undefined) void collectionOf(STORM_DAYS, '', playerId).add([{ id: String(day), data: day }]);
    // A day's storms share one row, which keeps the best of them.
    const dayId = `storm/${playerId}/${day}/${slowest}`;
    const { isStored } = await (day === undefined
      ? keep(result)
      : saveResult({ ...result, id: dayId, trail: '' }, playerId));
    return { place: null, isRecord: best !== undefined && points > best.points, isStored };
  },
};

/** One for each contest. */
export const STORM_SLOTS = slotKind(game, 'rain/storm/');

export const KINDS = [STORM_SLOTS, STORM_DAYS];
