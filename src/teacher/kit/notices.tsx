// The bar at the foot of every desk page: what is under way, and what can be undone.
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { focusFirst } from '../../ui/screen';

interface Undoable {
  /** "Removed 3 codes." */
  what: string;
  undo(): Promise<unknown>;
  /** Of the page that offers it. */
  address: string;
}

const working = signal<{ what: string }[]>([]);
const undoables = signal<Undoable[]>([]);
/** An offer takes the focus when it is made or comes to the top, and not when she returns to its page. */
let wantsFocus = false;

export async function whileWorking<Value>(what: string, work: () => Promise<Value>): Promise<Value> {
  const job = { what };
  working.value = [...working.value, job];
  try {
    return await work();
  } finally {
    working.value = working.value.filter((other) => other !== job);
  }
}

/** Each change can be undone in its turn, latest first, until she dismisses them or leaves the desk. */
export async function undoably(
  what: string,
  change: () => Promise<Undoable['undo']>,
  address = location.hash,
): Promise<void> {
  const undo = await whileWorking('Working…', change);
  wantsFocus = true;
  undoables.value = [...undoables.value, { what, undo, address }];
}

export function forgetUndoables(): void {
  undoables.value = [];
}

/** It takes the focus from the button that went with what was removed. */
export function Notices({ address }: { address: string }): VNode {
  const button = useRef<HTMLButtonElement>(null);
  const id = useId();
  const last = undoables.value.filter((one) => one.address === address).at(-1);
  const job = working.value.at(-1);
  useLayoutEffect(() => {
    if (!wantsFocus || !button.current) return;
    wantsFocus = false;
    button.current.focus();
  }, [last, job]);
  function undo(undoable: Undoable): Promise<unknown> {
    focusFirst(button.current?.closest('main') ?? null);
    undoables.value = undoables.value.filter((other) => other !== undoable);
    wantsFocus = undoables.value.some((one) => one.address === address);
    return whileWorking('Undoing…', undoable.undo);
  }
  return (
    <>
      <p class="desk-note desk-undo-note" role="status">
        {job?.what}
      </p>
      {last && !job && (
        <p class="desk-note desk-undo-note">
          <span id={id} key={last.what}>
            {last.what}
          </span>
          <button ref={button} class="button" aria-describedby={id} onClick={() => undo(last)}>
            Undo
          </button>
          <button
            class="button bare"
            onClick={({ currentTarget }) => (focusFirst(currentTarget.closest('main')), forgetUndoables())}
          >
            Dismiss
          </button>
        </p>
      )}
    </>
  );
}
