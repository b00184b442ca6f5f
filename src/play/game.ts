// What a game fills in, so that this folder can run it. "Add a game" in docs/architecture.md walks through it.
import type { GenericSchema } from 'valibot';
import type { ActionLog, Rules } from '../core/rules';
import type { SoundName, SoundOptions } from '../platform/sound';
import type { Kind, NewResult, Placing } from '../records/records';

/** A game's own types, which travel together. */
export interface GameTypes {
  setup: unknown;
  state: unknown;
  action: unknown;
  event: unknown;
  /** What `record` gives to the screen. */
  ending: unknown;
}

/** How a game stands, and how it got there. */
export interface Position<T extends GameTypes> {
  setup: T['setup'];
  state: T['state'];
  log: ActionLog<T['action']>;
  /** Steps taken so far. */
  tick: number;
}

export interface RunFacts<T extends GameTypes> extends Position<T> {
  /** Also the id of its result. */
  id: string;
  /** Whose it is, whoever plays in this tab by the time that it ends. */
  playerId: string;
  /** Grows each time that play stops. Two devices that played one game on differently have different trails. */
  trail: string;
}

/** A game in progress, as its slot stores it. */
export interface SavedRun<Data = unknown> {
  id: string;
  progress: number[];
  tick: number;
  /** Counts its saves, as a game can move on without a tick. */
  revision: number;
  trail: string;
  /** When the player chose it over another in its slot, or 0. */
  chosenAt: number;
  data: Data;
}

/** How a position is stored: see `saving.ts` for the two ways. */
export interface Format<T extends GameTypes, Data = unknown> {
  schema: GenericSchema<unknown, Data>;
  isReplay?: true;
  write(position: Position<T>, isRunning: boolean): Data;
  read(saved: SavedRun<Data>): Position<T>;
}

export interface Feedback {
  sounds?: [name: SoundName, options?: SoundOptions][];
  /** For a screen reader. */
  say?: string;
}

export type KeepResult = (result: Omit<NewResult, 'id' | 'trail'>) => Promise<Placing>;

export interface Game<T extends GameTypes> {
  rules: Rules<T['setup'], T['state'], T['action'], T['event']>;
  /** For a game with screens between its levels: false while one of them shows. By default, until it is over. */
  isPlaying?(state: T['state']): boolean;
  /** While true, no tick passes without an action. */
  waitsForAction?(state: T['state']): boolean;
  /** How many of the waiting actions the next tick takes. By default, all. */
  actionsAtOnce?(waiting: readonly T['action'][]): number;
  /** True for an event that changes nothing on the page, which is then not rendered again. */
  isQuiet?(event: T['event'], state: T['state']): boolean;
  /** How long the field goes on moving once play has stopped. */
  finaleSeconds?(position: Position<T>): number;
  feedback(event: T['event'], state: T['state']): Feedback;
  save: {
    format: Format<T>;
    storedAs?: Kind['storedAs'];
    /** Reads a save from before this game had slots. */
    older?: GenericSchema<unknown, SavedRun>;
    /** By default, 1. */
    everySeconds?: number;
    /** True for an event that a reload must not undo. */
    isUrgent(event: T['event']): boolean;
    /** Figures that only rise, weightiest first. Where they tie, the longer played is further. */
    progress?(state: T['state']): number[];
    /** "Card Rush at 523 points". */
    describe(state: T['state']): string;
  };
  /** Stores whatever else an event should leave behind. */
  remember?(event: T['event'], run: RunFacts<T>): void;
  /** Called each time that play stops. After a crash it is called again, which must change nothing. */
  record?(run: RunFacts<T>, keep: KeepResult): Promise<T['ending']>;
}
