import type { ComponentChildren, ComponentType } from 'preact';
import type { Lesson } from '../learning/lesson';
import type { Kind, Result } from '../records/records';
import type { Step } from './step';

export interface RouteProps {
  /** The address after the route's own name: "roots" in `#/rain/roots`. */
  path: string;
}

/** What a game is given to play a teacher's list by itself. It has no way through to anything else. */
export interface ListProps {
  lesson: Lesson;
  /** Says whose game it is. To be shown wherever play waits to start or to go on. */
  owner: ComponentChildren;
}

/** A link that opens a game on a teacher's list, with nothing to turn in. */
export interface GameLink {
  /** It never changes, as links are handed out. */
  route: string;
  /** What the desk says of it. */
  line?: string;
  load(): Promise<ComponentType<ListProps>>;
}

/** What the menu and Results know of a game. It ships with the menu, so it stays small. */
export interface Listing {
  /** Its route, and the `game` of its results. */
  id: string;
  name: string;
  line: string;
  /** An SVG with the viewBox "0 0 320 200", sliced to fit. Its moving parts have the class `alive`. */
  Picture: ComponentType;
  /** The table that Results and the menu show first. */
  mainTable: string;
  tableName(table: string): string;
  /** "120 points", or "3 lives left". */
  describeResult(result: Result): string;
  /** Decimals of a second in its times. */
  timeDecimals: number;
  /** "1,200 points", or "12 boards won". */
  describeTotal(total: number): string;
  load(): Promise<{ default: ComponentType<RouteProps> }>;
  /** All that it stores, with how to merge it. An import needs them. */
  loadKinds(): Promise<Kind[]>;
  /** What it offers to lessons. */
  steps: Step[];
  /** The desk offers the first. The others were handed out once, and still open. */
  links?: GameLink[];
}
