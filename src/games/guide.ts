import { type ComponentType, createContext } from 'preact';
import type { Standings } from '../learning/stars/standings';
import type { Part } from '../words/bank/types';

/** What whoever hosts a game lends it, so that the game need know nothing of the course. */
export interface Guide {
  /** On a start screen: ways to what the host offers. */
  Doors: ComponentType;
  /** After a level: what it earned. */
  Reward: ComponentType<{ part: Part; isWon: boolean }>;
  /** A part, shown again to a player who is stuck. */
  Hint: ComponentType<{ part: Part }>;
  /** Its keys are the parts that the player has met. */
  readStandings(): Promise<Standings>;
}

const Nothing = (): null => null;

export const NO_GUIDE: Guide = {
  Doors: Nothing,
  Reward: Nothing,
  Hint: Nothing,
  readStandings: () => Promise.resolve(new Map()),
};

export const GUIDE = createContext(NO_GUIDE);
