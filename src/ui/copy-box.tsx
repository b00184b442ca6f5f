import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';

interface CopyBoxProps {
  /** Names the text, as in "Assignment link". */
  label: string;
  /** Names the button, as in "Copy link". */
  action: string;
  text: string;
}

/** The one way to copy. Unlike `navigator.clipboard` it works on plain http and in frames, and within the press. */
export function copyFrom(field: HTMLInputElement | HTMLTextAreaElement | null | undefined): boolean {
  field?.select();
  return document.execCommand('copy');
}

export function CopyBox({ label, action, text }: CopyBoxProps): VNode {
  const box = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState({ text: '', message: '' });
  const copy = (): void =>
    setOutcome({ text, message: copyFrom(box.current) ? 'Copied.' : 'It is selected: now copy it.' });
  return (
    <div class="copy-box">
      <input
        ref={box}
        type="text"
        readOnly
        aria-label={label}
        value={text}
        onFocus={() => box.current?.select()}
      />
      <button class="button" onClick={copy}>
        {action}
      </button>
      <span role="status">
        {outcome.text === text && <span key={outcome.message}>{outcome.message}</span>}
      </span>
    </div>
  );
}
