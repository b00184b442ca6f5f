import { type Rules, TICKS_PER_SECOND } from '../../../core/rules';
import { sumTallies } from '../../../learning/tallies';
import type { Bank, Part } from '../../../words/bank/types';
import type { Lesson, Pace, StepReport, Tally } from '../../../learning/lesson';
import { dealLevel, type Drop } from './deal-level';
import { drawForLesson } from './draw-part';
import { type Action, isWon, type Landing, type Level, levelRules, repaced } from './level';
import { tallyOf } from './review';
import { streaksIn } from './streak';
import { FULL_BUCKET, LEVELS } from './tuning';

/** One try at a level, once it is over. */
export interface FinishedLevel extends Tally {
  part: Pick<Part, 'id' | 'forms' | 'meaning'>;
  isWon: boolean;
  ticks: number;
  /** The streak that it hands to the next level. */
  streak?: number;
}

export type Stage =
  | { name: 'ready' }
  | { name: 'playing'; play: Level }
  | { name: 'review'; play: Level }
  | { name: 'summary' };

export interface State {
  id: string;
  seed: string;
  pace: Pace;
  level: number;
  part: Part;
  finishedLevels: FinishedLevel[];
  stage: Stage;
}

export function newGame(id: string, seed: string, pace: Pace, part: Part): State {
  return { id, seed, pace, level: 1, part, finishedLevels: [], stage: { name: 'ready' } };
}

export function wonLevels(state: State): FinishedLevel[] {
  return state.finishedLevels.filter((finished) => finished.isWon);
}

export function pointsOf(state: State): number {
  return (
    FULL_BUCKET * wonLevels(state).length + (state.stage.name === 'playing' ? state.stage.play.water : 0)
  );
}

/** Right catches in a row, through every level won. It earns no points. */
function streakOf({ stage, finishedLevels }: State): number {
  const carried = finishedLevels.at(-1)?.streak ?? 0;
  return stage.name === 'playing' ? (streaksIn(stage.play, carried).at(-1) ?? 0) : carried;
}

/** What the field shows of a game. */
export interface Sight {
  /** The higher, the wilder the weather. */
  level: number;
  /** The level in play, or the one just over. */
  play?: Level;
  isInPlay: boolean;
  water: number;
  streak: number;
}

export function sightOf(state: State): Sight {
  const { level, stage } = state;
  const [play, isInPlay] = ['play' in stage ? stage.play : undefined, stage.name === 'playing'];
  // A lost level empties the bucket.
  const water = play && (isInPlay || isWon(play)) ? play.water : 0;
  return { level, play, isInPlay, water, streak: streakOf(state) };
}

/** The longest that the streak grew in `play`, the level just finished. */
export function bestStreakOf({ finishedLevels }: State, play: Level): number {
  return Math.max(0, ...streaksIn(play, finishedLevels.at(-2)?.streak ?? 0).slice(1));
}

/** The share of catches that were right. */
export function accuracyOf(state: State): number {
  const { right, wrong } = sumTallies(state.finishedLevels);
  return right / Math.max(1, right + wrong);
}

/** Whether the standard game deals this level from the opening bank, and so need not wait for the whole. */
export function isOpening(opening: Bank, { level, part }: State): boolean {
  return level === 1 && opening.parts.has(part.id);
}

/** Every try at a level has a deal of its own. `hardness` is the level whose difficulty it takes. */
export function dealFor(bank: Bank, state: State, hardness = state.level): Drop[] {
  const losses = state.finishedLevels.length - wonLevels(state).length;
  // Older saves of the standard game keep a root without its words.
  const part = state.part.words.length > 0 ? state.part : (bank.parts.get(state.part.id) ?? state.part);
  return dealLevel(bank, part, hardness, `${state.seed}/${state.level}/${losses}`);
}

export function startLevel(bank: Bank, state: State, hardness = state.level, holdTicks = 0): State {
  const play = levelRules.start({ drops: dealFor(bank, state, hardness), level: hardness, pace: state.pace });
  return { ...state, stage: { name: 'playing', play: { ...play, holdTicks } } };
}

export function finishLevel(state: State, play: Level): State {
  const { id, forms, meaning } = state.part;
  const streak = isWon(play) ? streakOf({ ...state, stage: { name: 'playing', play } }) : 0;
  const finished = {
    ...tallyOf(play),
    part: { id, forms, meaning },
    isWon: isWon(play),
    ticks: play.tick,
    streak,
  };
  return { ...state, finishedLevels: [...state.finishedLevels, finished], stage: { name: 'review', play } };
}

/** For a game that enters no top 10: its pace may change at any time, even in mid-level. */
export function atPace(state: State, pace: Pace): State {
  const { stage } = state;
  return {
    ...state,
    pace,
    stage: stage.name === 'playing' ? { ...stage, play: repaced(stage.play, pace) } : stage,
  };
}

/** True from the win that reaches 100 points, or any further 100, until the next level. */
export function hasFlooded(state: State): boolean {
  return state.level % LEVELS === 0 && wonLevels(state).length === state.level;
}

export function nextLevel(state: State, part: Part): State {
  return { ...state, level: wonLevels(state).length + 1, part, stage: { name: 'ready' } };
}

/** With the levels that were won on another device. Nothing was caught in them here. */
export function caughtUp(state: State, lesson: Lesson, wins: number): State {
  const won = wonLevels(state);
  if (won.length >= wins) return state;
  const { id, forms, meaning } = drawForLesson(lesson, won, state.seed);
  const level = { ...sumTallies([]), part: { id, forms, meaning }, isWon: true, ticks: 0 };
  return caughtUp({ ...state, level: wins, finishedLevels: [...state.finishedLevels, level] }, lesson, wins);
}

/** How far a game has got. None of these ever falls. */
export function progressOf(state: State): number[] {
  return [wonLevels(state).length, state.finishedLevels.length, state.level];
}

export type RainEvent = { play: Level } & (
  | { type: 'began' }
  | { type: 'ended'; isWon: boolean }
  /** `change` is the points gained or spilled, and `cheer` says why there are more than usual. */
  | ({ type: 'landed'; change: number; cheer?: string } & Landing)
);

function step(state: State, actions: readonly Action[]): RainEvent[] {
  if (state.stage.name !== 'playing') return [];
  const { play } = state.stage;
  const events: RainEvent[] = play.tick === 0 ? [{ type: 'began', play }] : [];
  const waterBefore = play.water;
  for (const landing of levelRules.step(play, actions)) {
    events.push({ type: 'landed', play, ...landing, change: play.water - waterBefore });
  }
  if (!levelRules.isOver(play)) return events;
  Object.assign(state, finishLevel(state, play));
  return [...events, { type: 'ended', play, isWon: isWon(play) }];
}

/** A game is its own set-up, and goes on until the player starts another. */
export const rules: Rules<State, State, Action, RainEvent> = {
  start: (state) => state,
  step,
  isOver: () => false,
};

export function reportOf(state: State): Required<Omit<StepReport, 'total'>> {
  const tallyFor = (id: string): Tally =>
    sumTallies(state.finishedLevels.filter(({ part }) => part.id === id));
  return {
    done: wonLevels(state).length,
    losses: state.finishedLevels.length - wonLevels(state).length,
    seconds: state.finishedLevels.reduce((sum, finished) => sum + finished.ticks, 0) / TICKS_PER_SECOND,
    tallies: Object.fromEntries(state.finishedLevels.map(({ part }) => [part.id, tallyFor(part.id)])),
  };
}
