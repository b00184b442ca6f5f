// The two ways to play a level. Here the screens choose between them, and nowhere else.
import type { ComponentType } from 'preact';
import type { Pace } from '../../learning/lesson';
import { chooseByKeys, steerByKeys, steerByPointer } from './input/controls';
import { type AnswerProps, AnswerButtons } from './input/answer-buttons';
import { bucketLaneAt, type FieldSize, layoutOf } from './rules/geometry';
import { type Action, type Landing, type Level, levelRules, nextDrop } from './rules/level';
import { PACE_RULES, type WayName } from './rules/tuning';
import { FALLING, type Motion, WAITING } from './view/drops';
import { describeLanding } from './wording';

export interface Way {
  /** For the start screen. */
  howTo: string;
  motion: Motion;
  listen(act: (action: Action) => void, stage: HTMLElement, field: FieldSize, signal: AbortSignal): void;
  /** Shown under the drops. Without any, the storm itself takes the focus. */
  Controls?: ComponentType<AnswerProps>;
  /** The word that waits for an answer, which can be read aloud. */
  waitingWord?(level: Level): string | undefined;
  /** What a screen reader is told of a landing. */
  describe(landing: Landing, level: Level): string | undefined;
  /** Where the note of a wrong catch covers no word. */
  noteSide(level: Level): 'left' | 'right' | 'top';
}

const waitingWord = (level: Level): string | undefined =>
  levelRules.isOver(level) ? undefined : nextDrop(level)?.word;

const WAYS: Record<WayName, Way> = {
  steered: {
    howTo: 'Steer with ← → or drag.',
    motion: FALLING,
    listen(act, stage, field, signal) {
      steerByKeys(act, signal);
      steerByPointer(act, stage, (x) => bucketLaneAt(layoutOf(field), x), signal);
    },
    describe: (landing, { water }) => (landing.isCaught ? describeLanding(landing, water) : undefined),
    noteSide: ({ bucket }) => (bucket.lane < 0.5 ? 'right' : 'left'),
  },
  answered: {
    howTo: 'One drop waits at a time.',
    motion: WAITING,
    listen: (act, _stage, _field, signal) => chooseByKeys(act, signal),
    Controls: AnswerButtons,
    waitingWord,
    describe(landing, level) {
      const [news, word] = [describeLanding(landing, level.water), waitingWord(level)];
      return word ? `${news} Next word: ${word}.` : news;
    },
    noteSide: () => 'top',
  },
};

export function wayOf(pace: Pace): Way {
  return WAYS[PACE_RULES[pace].way];
}
