import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Student } from '../roster/roster';
import './collecting.css';

/** Who has not turned in, to read or to copy. */
export function MissingList({ missing, turnedIn }: { missing: Student[]; turnedIn: number }): VNode {
  const [copied, setCopied] = useState({ text: '', isDone: false });
  const names = missing.map(({ label }) => label).join('\n');
  const emails = missing.flatMap(({ email }) => email || []).join(', ');
  const count =
    missing.length > 0
      ? `${turnedIn} turned in, ${missing.length} to come:`
      : `All ${turnedIn} have turned in.`;
  async function copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setCopied({ text, isDone: true });
    } catch {
      setCopied({ text, isDone: false });
    }
  }
  const isCurrent = copied.text !== '' && [names, emails].includes(copied.text);
  return (
    <>
      <p key={count}>{count}</p>
      {missing.length > 0 && (
        <>
          <ul class="desk-tags" aria-label="Not turned in" translate={false}>
            {missing.map(({ id, label }) => (
              <li key={id}>
                <bdi>{label}</bdi>
              </li>
            ))}
          </ul>
          <div class="row">
            <button class="button" onClick={() => copy(names)}>
              Copy names
            </button>
            {emails && (
              <button class="button" onClick={() => copy(emails)}>
                Copy emails
              </button>
            )}
            <span role="status">{isCurrent && copied.isDone && <span key={copied.text}>Copied.</span>}</span>
          </div>
          {isCurrent && !copied.isDone && (
            // Plain http has no clipboard.
            <textarea readOnly aria-label="Copy this list" value={copied.text} ref={(box) => box?.select()} />
          )}
        </>
      )}
    </>
  );
}
