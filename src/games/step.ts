// What a game fills in to be a step of a lesson. "Add a step" in docs/architecture.md walks through it.
import type { ComponentChildren, ComponentType } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Lesson, Pace, Progress, StepReport } from '../learning/lesson';
import type { Part } from '../words/bank/types';

export interface StepProps {
  lesson: Lesson;
  parts: Part[];
  /** It may change at any time. */
  pace: Pace;
  /** The furthest that this step has got, on any device. */
  reached: Progress | undefined;
  /** The choice of pace, and whose lesson it is. To be shown wherever play waits to start or to go on. */
  controls: ComponentChildren;
  /** Telling the same twice changes nothing. */
  onProgress(report: StepReport): void;
  /** The player asked to see this part again. */
  onHint(partId: string): void;
  onDone(): void;
  onBack(): void;
}

export interface Step<Props = StepProps> {
  /** Lower-case letters. It is stored and sent, so it never changes. */
  id: string;
  name: string;
  /** What the player does in it. */
  line: string;
  /** A path to stroke, 24 wide and high. */
  icon: string;
  /** Steps are played in the order of these, from Meet at 0 to the Check at 100. */
  order: number;
  /** Whether a pace means anything in it. */
  hasClock: boolean;
  /** Worked out from the game's timings, not from watching children. */
  minutes(parts: number, set: { levels: number; pace: Pace }): number;
  load(): Promise<ComponentType<Props>>;
}

/** Passes over a step that has nothing to ask of the lesson's parts. */
export function useSkipping({ onProgress, onDone }: StepProps, isEmpty: boolean): void {
  useLayoutEffect(() => {
    if (!isEmpty) return;
    onProgress({ done: 0, total: 0 });
    onDone();
  }, [isEmpty]);
}
