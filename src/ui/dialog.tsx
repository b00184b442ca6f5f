import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { focusFirst, mayTakeFocus } from './screen';

interface DialogProps {
  title: string;
  class?: string;
  /** Called on Escape. */
  onClose: () => void;
  /** The name of a last button, which does the same. */
  closer?: string;
  children: ComponentChildren;
}

/** Modal for as long as it is rendered. */
export function Dialog({ title, class: className = '', onClose, closer, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    if (!element) return;
    // Opening takes the keyboard, unless the dialog is inert.
    element.inert = !mayTakeFocus();
    element.showModal();
    element.inert = false;
    focusFirst(element);
    return () => element.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class={`panel stack ${className}`}
      aria-labelledby={titleId}
      onCancel={onClose}
      onKeyDown={(event) => {
        if (event.key !== 'Escape') return;
        event.preventDefault();
        event.stopPropagation();
        if (!event.repeat) onClose();
      }}
    >
      <h2 id={titleId}>
        <span key={title}>{title}</span>
      </h2>
      {children}
      {closer && (
        <button class="button" onClick={onClose}>
          {closer}
        </button>
      )}
    </dialog>
  );
}
