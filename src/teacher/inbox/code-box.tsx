import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { findTurnIns } from '../../assignments/find-turn-ins';
import { prepareSounds } from '../../platform/sound';
import { lazy } from '../../ui/lazy';
import { Card } from '../kit/card';
import { DESK_ICONS } from '../kit/icons';
import { PasteBox } from '../kit/paste-box';
import { collect, filingNote, NO_CODES } from './collect';

const ScanDialog = lazy(async () => (await import('./scan/scan-dialog')).ScanDialog);

interface CodeBoxProps {
  /** Whichever this is the page of. */
  assignmentId?: string;
  classId?: string;
  children?: ComponentChildren;
}

/** Files the codes in whatever is pasted, dropped or opened. */
export function CodeBox({ assignmentId, classId, children }: CodeBoxProps): VNode {
  const [isScanning, setScanning] = useState(false);
  useLayoutEffect(() => prepareSounds(['chime', 'bump']), []);
  useLayoutEffect(() => () => void (filingNote.value = { id: '', text: '' }), []);
  const id = assignmentId ?? classId;
  const note = filingNote.value.id === id ? filingNote.value : undefined;
  return (
    <Card title="Paste the turn-in codes" badge={DESK_ICONS.inbox} class="desk-screen-only">
      <PasteBox
        label="Turn-in codes"
        placeholder="Paste your form’s whole sheet, or any text that has codes in it."
        rows={2}
        readLabel="Read these codes"
        take={async (source, runJob) => {
          const routed = (await collect(source, runJob, id)) ?? { problem: NO_CODES };
          return 'problem' in routed ? routed.problem : undefined;
        }}
        isWhole={(typed) => findTurnIns(typed, 100).some(({ turnIn }) => turnIn)}
        status={note && <span key={note.text}>{note.text}</span>}
      >
        <button class="button" onClick={() => setScanning(true)}>
          Scan
        </button>
        {note?.bringBack && (
          <button class="button" onClick={note.bringBack}>
            Bring back removed codes
          </button>
        )}
      </PasteBox>
      {children}
      {isScanning && <ScanDialog {...{ assignmentId, classId }} onClose={() => setScanning(false)} />}
    </Card>
  );
}
