import type { VNode } from 'preact';
import { NewGameDialog } from '../../../play/notices';
import type { Run } from '../../../play/run';
import type { Digging } from '../digging';
import { recordGivenUp } from '../game';

/** Whether a new game in its place would lose anything: a move made, or a floor won. */
export function isUnderWay<T extends Digging>({ isOver, state, trail }: Run<T>): boolean {
  return !isOver && (state.moves.length > 0 || trail !== '');
}

interface GiveUpProps<T extends Digging> {
  run: Run<T>;
  warning: string;
  onConfirm(): void;
  onKeep(): void;
}

export function GiveUpDialog<T extends Digging>({ run, onConfirm, ...props }: GiveUpProps<T>): VNode {
  function giveUp(): void {
    recordGivenUp(run);
    onConfirm();
  }
  return <NewGameDialog {...props} confirm="Start a new game" onConfirm={giveUp} />;
}
