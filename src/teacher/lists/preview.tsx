import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../core/text';
import type { Draft, DraftPart } from './draft-schema';
import { toppedOf } from './draft';
import { PartRow } from './part-row';
import './reading.css';

const PAGE = 40;

interface PreviewProps {
  draft: Draft;
  onChange(key: string, change: Partial<DraftPart>): void;
  onRemove(part: DraftPart): void;
}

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

/** The parts as they will be played, a page at a time, and the lines that gave none. */
export function Preview({ draft: { parts, notes }, onChange, onRemove }: PreviewProps): VNode {
  const [shown, setShown] = useState(PAGE);
  // Flagged parts beyond the page show too. They stay once mended, or the row would vanish as she typed.
  const [surfaced] = useState(() => new Set<string>());
  const flagged = parts.slice(shown).filter((part) => part.doubt || toppedOf(part).problem);
  for (const { key } of [...flagged.slice(0, PAGE), ...flagged.slice(-1)]) surfaced.add(key);
  const rows = parts.filter(({ key }, place) => place < shown || surfaced.has(key));
  return (
    <>
      <p class="quiet">
        {parts.some(({ source }) => source) && (
          <>
            Beside each part is your line, with the <mark class="as-part">part</mark>,{' '}
            <mark class="as-meaning">meaning</mark> and <mark class="as-example">examples</mark> that were
            read.{' '}
          </>
        )}
        Your own words are in bold. Press a pencil to change a part, or to strike a word.
      </p>
      <ul class="desk-parts">
        {rows.map((part) => (
          <PartRow
            key={part.key}
            listed={part}
            onChange={(change) => onChange(part.key, change)}
            onRemove={() => onRemove(part)}
          />
        ))}
      </ul>
      {rows.length < parts.length && (
        <button class="button" onClick={() => setShown(shown + PAGE)}>
          Show more ({counted(parts.length - rows.length, 'part')} not shown)
        </button>
      )}
      {notes.length > 0 && <SkippedLines notes={notes} />}
    </>
  );
}
