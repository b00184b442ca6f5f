import type { ComponentChildren } from 'preact';
import type { Part } from '../words/bank/types';
import type { ProgressInHand } from './progress';

/** What each step of a unit, an assignment or a review is given. */
export interface StepProps {
  title: string;
  parts: Part[];
  work: ProgressInHand;
  /** In an assignment: says whose work it is. */
  owner?: ComponentChildren;
  onBack(): void;
  onDone(): void;
}
