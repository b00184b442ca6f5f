import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { playSound, prepareSounds } from '../platform/sound';
import { isPlayerDeleted, type Placing, storageTrouble } from '../records/records';
import './placing-note.css';

const SPARKS = 18;

prepareSounds(['record']);

/** Says where a result stands and whether it is saved, and makes an event of a new record. */
export function PlacingNote({ placing }: { placing: Placing | undefined }): VNode {
  const trouble = storageTrouble();
  // Trouble ends only once all that waited in memory is stored.
  const waited = useRef<Placing | undefined>(undefined);
  if (trouble) waited.current = placing;
  const isStored = placing?.isStored || (!trouble && !isPlayerDeleted() && waited.current === placing);
  useEffect(() => {
    if (placing?.isRecord) playSound('record', { delay: 0.3 });
  }, [placing?.isRecord]);
  return (
    <p class="placing row centered" role="status">
      {placing?.isRecord && (
        <strong class="placing-record">
          New record!
          {Array.from({ length: SPARKS }, (_, index) => (
            <i
              key={index}
              style={{ '--turn': `${index / SPARKS}turn`, '--reach': `${-4 - (index % 3) * 1.5}rem` }}
            />
          ))}
        </strong>
      )}
      {placing?.place && import.meta.env.HAS_RESULTS && <span>Number {placing.place} in the top 10.</span>}
      {placing && (
        <span key={String(isStored)} class="quiet">
          {isStored ? 'Saved.' : 'Not saved on this device yet.'}
        </span>
      )}
    </p>
  );
}
