import type { ComponentChildren, ComponentType } from 'preact';
import type { Lesson, LessonReport } from '../learning/lesson';
import type { Kind, Result } from '../records/records';

export interface RouteProps {
  /** The address after the route's own name: "roots" in `#/rain/roots`. */
  path: string;
}

/** What a game is given to play an assignment. It has no way through to anything else. */
export interface LessonProps {
  lesson: Lesson;
  /** Says whose game it is. To be shown wherever play waits to start or to go on. */
  owner: ComponentChildren;
  /** To be called once the saved work is open, and whenever a step gets further. */
  onReport(report: LessonReport): void;
  /** The student's figures and the code to turn in. To be shown after the last step, or on stopping early. */
  ending(report: LessonReport): ComponentChildren;
}

/** How a game takes a teacher's assignment. */
export interface AssignedAs {
  /** The route of its links. It never changes, as they are handed out. */
  route: string;
  /** What the desk says of it. The one without is the assignment itself, which is turned in. */
  asExtra?: string;
  load(): Promise<ComponentType<LessonProps>>;
  /** What its links were once, and still open. */
  formerly?: Pick<AssignedAs, 'route' | 'load'>;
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
  /** A few words for a badge on the menu, or "". It never rejects. */
  loadNews?(): Promise<string>;
  assignedAs?: AssignedAs;
}
