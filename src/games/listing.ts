import type { ComponentType } from 'preact';
import type { Result } from '../records/types';

export interface RouteProps {
  /** The address after the route's own name: "roots" in `#/rain/roots`. */
  path: string;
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
}
