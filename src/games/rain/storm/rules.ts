// A storm is a row of short levels, its waves. The sky clears before each new meaning, so no drop falls under two.
import { type Rules, TICKS_PER_SECOND } from '../../../core/rules';
import type { Pace } from '../../../learning/lesson';
import { PACES } from '../../../learning/paces';
import { isBullseye, layoutOf } from '../rules/geometry';
import { type Action, type Landing, type Level, levelRules, nextDrop, repaced } from '../rules/level';
import type { RainEvent, Sight } from '../rules/rules';
import { dropsWait, FULL_BUCKET, HOLD_TICKS, MEANING_TICKS } from '../rules/tuning';
import type { Wave } from './deal';

export interface State {
  /** Storms compete for a best score within one of these: a lesson's id, or "daily". */
  contest: string;
  /** The day that a Daily Storm counts for. */
  day?: number;
  /** The slowest that it was played at, which its score goes under. */
  slowest: Pace;
  waves: Wave[];
  /** For each wave that is over, which of its drops were caught. */
  finished: boolean[][];
  /** The wave that is falling, or the last one. There is none on the start screen. */
  play?: Level;
  points: number;
  streak: number;
  bestStreak: number;
  ticks: number;
}

const DROP_POINTS = 10;
const BULLSEYE_POINTS = 5;
const PERFECT_POINTS = 50;
const CATCHES_TO_A_BOOST = 3;
export const TOP_BOOST = 5;
/** The first wave falls as fast as this level of Rain, and each next one as the next. */
const FIRST_LEVEL = 10;
const WEATHER_LEVEL = 14;
/** After a wave's last drop. */
const LULL_TICKS = TICKS_PER_SECOND / 2;

export const RANKS = [
  { name: 'Drizzle', points: 0 },
  { name: 'Shower', points: 150 },
  { name: 'Downpour', points: 400 },
  { name: 'Thunderstorm', points: 700 },
  { name: 'Hurricane', points: 1000 },
];

export function blankStorm(contest: string): State {
  const figures = { points: 0, streak: 0, bestStreak: 0, ticks: 0 };
  return { contest, slowest: 'standard', waves: [], finished: [], ...figures };
}

function waveAt(waves: Wave[], index: number, pace: Pace): Level {
  const drops = waves[index]?.drops ?? [];
  return { ...levelRules.start({ drops, level: FIRST_LEVEL + index, pace }), holdTicks: MEANING_TICKS };
}

export function newStorm(contest: string, waves: Wave[], pace: Pace): State {
  return { ...blankStorm(contest), waves, slowest: pace, play: waveAt(waves, 0, pace) };
}

export function atPace(state: State, pace: Pace): State {
  const { play } = state;
  if (!play || play.pace === pace) return state;
  const slowest = PACES.indexOf(pace) > PACES.indexOf(state.slowest) ? pace : state.slowest;
  // A lull or a new meaning outlasts the change.
  return { ...state, slowest, play: { ...repaced(play, pace), holdTicks: play.holdTicks } };
}

/** What the next right catch is multiplied by. */
export function boostOf({ streak }: State): number {
  return Math.min(TOP_BOOST, 1 + Math.floor(streak / CATCHES_TO_A_BOOST));
}

export function isPerfect({ drops }: Pick<Wave, 'drops'>, caught: boolean[] = []): boolean {
  return drops.every(({ isRight }, index) => isRight === caught[index]);
}

function isOver({ play, waves, finished }: State): boolean {
  return play !== undefined && finished.length === waves.length;
}

export function isPlaying(state: State): boolean {
  return state.play !== undefined && !isOver(state);
}

/** The bucket is full once every right drop of the storm is in it. */
export function sightOf(state: State): Sight {
  const { waves, finished, play, streak } = state;
  const caught = [...finished, isPlaying(state) ? (play?.caught ?? []) : []].flat();
  const rights = waves
    .flatMap(({ drops }) => drops)
    .flatMap(({ isRight }, at) => (isRight ? [caught[at]] : []));
  const water = (FULL_BUCKET * rights.filter(Boolean).length) / Math.max(1, rights.length);
  return { level: WEATHER_LEVEL, play, isInPlay: isPlaying(state), water, streak };
}

function score(state: State, play: Level, landing: Landing): RainEvent {
  const { drop, isCaught } = landing;
  const before = state.points;
  let cheer: string | undefined;
  if (isCaught && drop.isRight) {
    if (!dropsWait(play.pace) && isBullseye(layoutOf(play.field), drop, play.bucket.lane))
      cheer = 'Bullseye!';
    state.points += (DROP_POINTS + (cheer ? BULLSEYE_POINTS : 0)) * boostOf(state);
    state.bestStreak = Math.max(state.bestStreak, ++state.streak);
  } else if (isCaught) {
    state.points = Math.max(0, state.points - DROP_POINTS);
    state.streak = 0;
  }
  if (!nextDrop(play)) play.holdTicks = isCaught && !drop.isRight ? HOLD_TICKS : LULL_TICKS;
  if (isPerfect(play, play.caught)) {
    state.points += PERFECT_POINTS;
    cheer = 'Perfect wave!';
  }
  return { type: 'landed', play, ...landing, change: state.points - before, cheer };
}

function step(state: State, actions: readonly Action[]): RainEvent[] {
  const { play, waves, finished } = state;
  if (!play || isOver(state)) return [];
  state.ticks++;
  const events: RainEvent[] = play.tick === 0 ? [{ type: 'began', play }] : [];
  for (const landing of levelRules.step(play, actions)) events.push(score(state, play, landing));
  if (!levelRules.isOver(play)) return events;
  finished.push(play.caught);
  if (isOver(state)) return [...events, { type: 'ended', play, isWon: true }];
  state.play = { ...waveAt(waves, finished.length, play.pace), field: play.field, bucket: play.bucket };
  return events;
}

export const rules: Rules<State, State, Action, RainEvent> = { start: (state) => state, step, isOver };
