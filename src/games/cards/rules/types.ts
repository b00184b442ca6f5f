import type { Random } from '../../../core/random';

/** Whether a card is taken by its first letter or by its whole word. */
export type Mode = 'letter' | 'word';
export type Kind = 'plain' | 'freeze' | 'life';
export type Alert = 'GREAT' | 'OK' | 'BAD';

/** In CSS pixels. */
export interface FieldSize {
  width: number;
  height: number;
  textScale: number;
}

export interface Setup {
  seed: number;
  mode: Mode;
  untimed: boolean;
  /** Each holds at least one letter that can be typed. */
  words: string[];
  field: FieldSize;
}

/** A letter from a to z, letting go of the picked card, ending the game, or the field's new size. */
export type Action = { key: string } | 'drop' | 'quit' | FieldSize;

export interface Card {
  id: number;
  kind: Kind;
  word: string;
  /** The word as it is typed. */
  letters: string;
  /** How many of its letters have been typed. A card with any is the picked one. */
  typed: number;
  /** Its top edge. */
  y: number;
  /** Ticks since it appeared, not counting a freeze. */
  age: number;
  /** Ticks to cross; 0 until it has appeared. */
  duration: number;
}

export interface Tally {
  taken: number;
  bestStreak: number;
  rightKeys: number;
  wrongKeys: number;
  /** Ticks with a card on the table. */
  busyTicks: number;
  /** By the letter that was wanted. */
  missed: Record<string, number>;
}

export interface State {
  tick: number;
  random: Random;
  mode: Mode;
  untimed: boolean;
  field: FieldSize;
  words: string[];
  /** The words not dealt since the last shuffle. */
  pile: string[];
  dealt: number;
  cards: Card[];
  /** Cards with no room on the table yet. Their clocks stand still. */
  waiting: Card[];
  /** Ticks left until the next card, of the lock and of the freeze. */
  wait: number;
  lock: number;
  freeze: number;
  lives: number;
  points: number;
  /** The last take's alert, and how many takes in a row have had it. */
  alert: Alert | null;
  streak: number;
  /** The untyped ends of the words just gone, which a child may still be typing. */
  tails: string[];
  tally: Tally;
  isOver: boolean;
}

export type GameEvent =
  | { type: 'dealt' | 'typed' | 'lost' | 'passed'; card: Card }
  | { type: 'taken'; card: Card; alert: Alert; points: number }
  | { type: 'miss' | 'dropped' | 'over' };
