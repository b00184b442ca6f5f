import type { VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { focusFirst } from '../../ui/screen';

export interface Undoable {
  /** "Removed 3 codes." */
  what: string;
  undo(): Promise<unknown>;
}

/** Says what has just gone, and takes the focus from the button that went with it. */
export function UndoNote({
  undoable,
  onUndone,
}: {
  undoable?: Undoable;
  onUndone(): void;
}): VNode | undefined {
  const button = useRef<HTMLButtonElement>(null);
  const id = useId();
  useLayoutEffect(() => button.current?.focus(), [undoable]);
  if (!undoable) return undefined;
  async function undo(): Promise<void> {
    focusFirst(button.current?.closest('main') ?? null);
    onUndone();
    await undoable?.undo();
  }
  return (
    <p class="desk-note desk-undo-note">
      <span id={id} key={undoable.what}>
        {undoable.what}
      </span>
      <button ref={button} class="button" aria-describedby={id} onClick={undo}>
        Undo
      </button>
    </p>
  );
}
