import type { ComponentChildren, VNode } from 'preact';

interface OnwardProps {
  label?: string;
  /** The ids of what a screen reader tells with it. */
  about?: string;
  onGoOn(): void;
  /** Other ways on. */
  children?: ComponentChildren;
}

/** The button that goes on from an ending. It takes the keyboard. */
export function Onward({ label = 'Continue', about, onGoOn, children }: OnwardProps): VNode {
  return (
    <div class="row centered">
      <button class="button primary" data-focus aria-describedby={about} onClick={() => onGoOn()}>
        {label}
      </button>
      {children}
    </div>
  );
}
