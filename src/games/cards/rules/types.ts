import type { Random } from '../../../core/random';
import type { Pace } from '../../../learning/lesson';
import type { PartKind } from '../../../words/bank/types';

/** Whether a card is taken by its first letter, by its whole word, or by a part that has its meaning. */
export type Mode = 'letter' | 'word' | 'meaning';
export type CardKind = 'plain' | 'freeze' | 'life';
export type Alert = 'GREAT' | 'OK' | 'BAD';

/** In CSS pixels. */
export interface FieldSize {
  width: number;
  height: number;
  textScale: number;
}

/** A card of the Meanings deck. */
export interface Prompt {
  /** The meaning, as the card words it. */
  word: string;
  picture: string;
  kind: PartKind;
  /** The part that it teaches, as it is printed. */
  label: string;
  /** The keys of every right answer, its own part's first. */
  answers: string[];
  /** The words of the prompts that a child could take for this one. */
  clashes: string[];
}

export interface Setup {
  /** Absent in a game of the first release, which has smaller cards and forgives a word's end for ever. */
  edition?: 2;
  seed: number;
  mode: Mode;
  untimed: boolean;
  /** Each holds at least one letter that can be typed, or is a prompt's. */
  words: string[];
  prompts?: Prompt[];
  /** Cards leave room for a root and its meaning. */
  hasNotes?: boolean;
  /** A lesson's step has no lives, and ends when its pile has been taken. */
  isStep?: boolean;
  field: FieldSize;
}

/** A letter from a to z, letting go of the picked card, asking for the answer, ending the game, or a new size or pace. */
export type Action = { key: string } | 'drop' | 'show' | 'quit' | FieldSize | { pace: Pace };

export interface Card {
  id: number;
  kind: CardKind;
  word: string;
  /** The word as it is typed. In Meanings, the answer that is being typed. */
  letters: string;
  /** How many of its letters have been typed. A card with any is the picked one. */
  typed: number;
  /** Its top edge. */
  y: number;
  /** Ticks since it appeared, not counting a freeze. */
  age: number;
  /** Ticks to cross; 0 until it has appeared. */
  duration: number;
  prompt?: Prompt;
  /** The player has asked for its answer. */
  isShown?: boolean;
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
  edition: 1 | 2;
  tick: number;
  random: Random;
  mode: Mode;
  isStep: boolean;
  untimed: boolean;
  isGentle: boolean;
  /** Some of it was played at a slower pace, so its points compare with no others. */
  wasEased: boolean;
  /** How many cards end a step, or an untimed game. */
  goal: number;
  field: FieldSize;
  words: string[];
  prompts: Prompt[];
  hasNotes: boolean;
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
  /** Ticks left in which the table stands still, while a lost card shows its answer. */
  hold: number;
  lives: number;
  points: number;
  /** The last take's alert, and how many takes in a row have had it. */
  alert: Alert | null;
  streak: number;
  /** The untyped ends of the words just gone, which a child may still be typing. */
  tails: string[];
  /** Ticks left in which the next key of a tail is forgiven. */
  grace: number;
  /** In Meanings, the keys that may yet become an answer. */
  keys: string;
  /** The words of the prompts whose answers had to be shown, the latest last. */
  toLearn: string[];
  tally: Tally;
  isOver: boolean;
}

export type GameEvent =
  | { type: 'dealt' | 'typed' | 'lost' | 'passed' | 'shown'; card: Card }
  | { type: 'taken'; card: Card; alert: Alert; points: number }
  | { type: 'miss' | 'dropped' | 'over' };
