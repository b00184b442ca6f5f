import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../../../ui/dialog';

interface RestartButtonProps {
  /** What becomes of this game. */
  warning: string;
  onRestart(): void;
}

/** Asks first, as a stray tap would end a long game. */
export function RestartButton({ warning, onRestart }: RestartButtonProps): VNode {
  const [isAsking, setAsking] = useState(false);
  function restart(): void {
    setAsking(false);
    onRestart();
  }
  return (
    <>
      <button class="button" onClick={() => setAsking(true)}>
        New game
      </button>
      {isAsking && (
        <Dialog title="Start a new game?" onClose={() => setAsking(false)}>
          <p>{warning}</p>
          <button class="button primary" onClick={restart}>
            Start at level 1
          </button>
          <button class="button" data-focus onClick={() => setAsking(false)}>
            Keep this game
          </button>
        </Dialog>
      )}
    </>
  );
}
