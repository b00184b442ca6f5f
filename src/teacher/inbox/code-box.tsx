import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { findTurnIns } from '../../assignments/find-turn-ins';
import { Card } from '../kit/card';
import { DESK_ICONS } from '../kit/icons';
import { PasteBox } from '../kit/paste-box';
import { collect, filingNote, NO_CODES } from './collect';
import { ScanButton } from './scan/scan-button';

interface CodeBoxProps {
  /** Whichever this is the page of. */
  assignmentId?: string;
  classId?: string;
  children?: ComponentChildren;
}

/** Files the codes in whatever is pasted, dropped or opened. */
export function CodeBox({ assignmentId, classId, children }: CodeBoxProps): VNode {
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
        <ScanButton assignmentId={assignmentId} classId={classId} />
        {note?.bringBack && (
          <button class="button" onClick={note.bringBack}>
            Bring back removed codes
          </button>
        )}
      </PasteBox>
      {children}
    </Card>
  );
}
