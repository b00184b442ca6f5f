import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../core/text';
import type { Draft, DraftRoot } from './draft-schema';
import { Doubt } from './doubt';
import { toppedOf } from './draft';
import { RootRow } from './part-row';
import './reading.css';

const PAGE = 40;

interface PreviewProps {
  draft: Draft;
  onChange(key: string, change: Partial<DraftRoot>): void;
  onRemove(root: DraftRoot): void;
}

const isMending = (change: Partial<DraftRoot>): boolean => 'forms' in change || 'meaning' in change;

function SkippedLines({ notes }: { notes: string[] }): VNode {
  const [shown, setShown] = useState(PAGE);
  return (
    <details class="desk-skipped" open={notes.length <= 6}>
      <summary>{counted(notes.length, 'line')} skipped</summary>
      <ul class="quiet">
        {notes.slice(0, shown).map((note, index) => (
          <li key={index}>{note}</li>
        ))}
      </ul>
      {notes.length > shown && (
        <button class="button" onClick={() => setShown(shown * 4)}>
          Show more lines
        </button>
      )}
    </details>
  );
}

/** The roots as they will be played, a page at a time, and the lines that gave none. */
export function Preview({ draft: { roots, notes }, onChange, onRemove }: PreviewProps): VNode {
  const [shown, setShown] = useState(PAGE);
  // Flagged roots beyond the page show too. They stay once mended, or the row would vanish as she typed.
  const [surfaced] = useState(() => new Set<string>());
  const flagged = roots.slice(shown).filter((root) => root.doubt || toppedOf(root).problem);
  for (const { key } of [...flagged.slice(0, PAGE), ...flagged.slice(-1)]) surfaced.add(key);
  const rows = roots.filter(({ key }, place) => place < shown || surfaced.has(key));
  return (
    <>
      <ul class="desk-roots">
        {rows.map((root) => (
          <RootRow
            key={root.key}
            listed={root}
            onChange={(change) =>
              onChange(root.key, isMending(change) ? { ...change, doubt: undefined } : change)
            }
            onRemove={() => onRemove(root)}
          >
            {root.doubt && (
              <Doubt
                lead={root.doubt.reason}
                details={[root.doubt.source]}
                answer="It is right"
                onAnswer={() => onChange(root.key, { doubt: undefined })}
              />
            )}
          </RootRow>
        ))}
      </ul>
      {rows.length < roots.length && (
        <button class="button" onClick={() => setShown(shown + PAGE)}>
          Show more ({counted(roots.length - rows.length, 'part')} not shown)
        </button>
      )}
      {notes.length > 0 && <SkippedLines notes={notes} />}
    </>
  );
}
