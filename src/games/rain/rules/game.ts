import { TICKS_PER_SECOND } from '../../../core/rules';
import { sumTallies } from '../../../words/tallies';
import type { Bank, Part } from '../../../words/bank/types';
import type { LessonReport, Pace, Tally } from '../../../words/lesson';
import { dealLevel, type Drop } from './deal-level';
import type { FieldSize } from './geometry';
import { isWon, type Level, levelRules } from './level';
import { tallyOf } from './review';
import { FULL_BUCKET, ROUNDS } from './tuning';

/** One try at a level, once it is over. */
export interface Attempt extends Tally {
  root: Pick<Part, 'id' | 'forms' | 'meaning'>;
  isWon: boolean;
  ticks: number;
}

export type Stage =
  | { name: 'ready' }
  | { name: 'playing'; play: Level }
  | { name: 'review'; play: Level }
  | { name: 'summary' };

export interface Game {
  id: string;
  seed: string;
  pace: Pace;
  level: number;
  root: Part;
  attempts: Attempt[];
  stage: Stage;
}

export function newGame(id: string, seed: string, pace: Pace, root: Part): Game {
  return { id, seed, pace, level: 1, root, attempts: [], stage: { name: 'ready' } };
}

export function wonAttempts(game: Game): Attempt[] {
  return game.attempts.filter((attempt) => attempt.isWon);
}

export function pointsOf(game: Game): number {
  return FULL_BUCKET * wonAttempts(game).length + (game.stage.name === 'playing' ? game.stage.play.water : 0);
}

/** What the bucket holds on screen: a lost level empties it. */
export function waterOf({ stage }: Game): number {
  return stage.name === 'playing' || (stage.name === 'review' && isWon(stage.play)) ? stage.play.water : 0;
}

/** The share of catches that were right. */
export function accuracyOf(game: Game): number {
  const { right, wrong } = sumTallies(game.attempts);
  return right / Math.max(1, right + wrong);
}

/** Every try at a level has a deal of its own. `hardness` is the level whose difficulty it takes. */
export function dealFor(bank: Bank, game: Game, hardness = game.level): Drop[] {
  const losses = game.attempts.length - wonAttempts(game).length;
  return dealLevel(bank, game.root, hardness, `${game.seed}/${game.level}/${losses}`);
}

export function startLevel(bank: Bank, game: Game, field: FieldSize, hardness = game.level): Game {
  const play = levelRules.start({
    drops: dealFor(bank, game, hardness),
    level: hardness,
    pace: game.pace,
    field,
  });
  return { ...game, stage: { name: 'playing', play } };
}

export function finishLevel(game: Game, play: Level): Game {
  const { id, forms, meaning } = game.root;
  const attempt = { ...tallyOf(play), root: { id, forms, meaning }, isWon: isWon(play), ticks: play.tick };
  return { ...game, attempts: [...game.attempts, attempt], stage: { name: 'review', play } };
}

/** True from the win that reaches 100 points, or any further 100, until the next level. */
export function hasFlooded(game: Game): boolean {
  return game.level % ROUNDS === 0 && wonAttempts(game).length === game.level;
}

export function nextLevel(game: Game, root: Part): Game {
  return { ...game, level: game.level + 1, root, stage: { name: 'ready' } };
}

export function reportOf(game: Game): LessonReport {
  const tallyFor = (id: string): Tally => sumTallies(game.attempts.filter(({ root }) => root.id === id));
  return {
    roundsCleared: wonAttempts(game).length,
    seconds: game.attempts.reduce((sum, attempt) => sum + attempt.ticks, 0) / TICKS_PER_SECOND,
    tallies: Object.fromEntries(game.attempts.map(({ root }) => [root.id, tallyFor(root.id)])),
  };
}
