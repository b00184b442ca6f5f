import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';

interface CopyBoxProps {
  /** Names the text, as in "Assignment link". */
  label: string;
  /** Names the button, as in "Copy link". */
  action: string;
  text: string;
  onCopy?(): void;
}

/** The text stays selectable, because plain http and sandboxed frames have no clipboard. */
export function CopyBox({ label, action, text, onCopy }: CopyBoxProps): VNode {
  const box = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState({ text: '', message: '' });
  async function copy(): Promise<void> {
    box.current?.select();
    onCopy?.();
    try {
      await navigator.clipboard.writeText(text);
      setOutcome({ text, message: 'Copied.' });
    } catch {
      setOutcome({
        text,
        message: document.execCommand('copy') ? 'Copied.' : 'It is selected: now copy it.',
      });
    }
  }
  return (
    <div class="copy-box">
      <input
        ref={box}
        type="text"
        readOnly
        aria-label={label}
        value={text}
        onCopy={onCopy}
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
