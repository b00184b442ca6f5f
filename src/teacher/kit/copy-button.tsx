import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { copyFrom } from '../../ui/copy-box';

/** Copies lines of text, which show only if the browser refuses. */
export function CopyButton({ label, text }: { label: string; text: string }): VNode {
  const box = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState<{ text: string; isDone: boolean } | undefined>(undefined);
  const isDone = outcome?.text === text ? outcome.isDone : undefined;
  function copy(button: HTMLElement): void {
    box.current?.removeAttribute('hidden');
    const isCopied = copyFrom(box.current);
    box.current?.toggleAttribute('hidden', isCopied);
    if (isCopied) button.focus();
    setOutcome({ text, isDone: isCopied });
  }
  return (
    <>
      <button class="button" onClick={(event) => copy(event.currentTarget)}>
        {label}
      </button>
      <span role="status">
        {isDone !== undefined && (
          <span key={text}>{isDone ? 'Copied.' : 'It is selected: now copy it.'}</span>
        )}
      </span>
      <textarea ref={box} readOnly hidden aria-label="Copy this list" value={text} />
    </>
  );
}
