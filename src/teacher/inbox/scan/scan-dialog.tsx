import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { findTurnIns } from '../../../assignments/find-turn-ins';
import { playSound } from '../../../platform/sound';
import { Dialog } from '../../../ui/dialog';
import { useBook } from '../../store/use-book';
import { Questions } from '../questions';
import { type Filed, fileScan } from './file-scan';
import { type Facing, useCamera } from './use-camera';
import { WhoIsLeft } from './who-is-left';
import './scan.css';

/** A code that was out of sight for this long has been held up again. */
const AWAY_MS = 4000;

interface Verdict {
  isIn: boolean;
  name: string;
  note: string;
}

const WAITING: Verdict = { isIn: false, name: 'Hold up your code', note: 'Wait for the chime.' };

function verdictOf(filed: Filed | undefined): Verdict {
  if (!filed)
    return { isIn: false, name: 'Not a turn-in code', note: 'It is on the assignment’s last screen.' };
  const { outcome, title = 'an assignment that is not on this device', nickname, student } = filed;
  const name = student?.label ?? nickname;
  if (outcome === 'removed')
    return { isIn: false, name, note: 'This code was removed. Paste it to bring it back.' };
  return { isIn: true, name, note: `${outcome === 'added' ? 'Turned in' : 'Already in'}: ${title}` };
}

interface ScanDialogProps {
  assignmentId?: string;
  classId?: string;
  onClose(): void;
}

/** Students walk past the camera, and nobody presses anything. */
export function ScanDialog({ classId, onClose, ...page }: ScanDialogProps): VNode {
  const video = useRef<HTMLVideoElement>(null);
  const lastSeen = useRef(new Map<string, number>()).current;
  const [facing, setFacing] = useState<Facing>('environment');
  const [verdict, setVerdict] = useState<Verdict>();
  const [latest, setLatest] = useState<Pick<Filed, 'assignmentId' | 'student'>>();
  const { isOpen, isMirror, hasOther, problem } = useCamera(video, facing, take);
  const assignmentId = latest?.assignmentId ?? page.assignmentId;
  const book = useBook({ assignmentId, classId });

  async function take(text: string): Promise<void> {
    const isNew = performance.now() - (lastSeen.get(text) ?? -Infinity) > AWAY_MS;
    lastSeen.set(text, performance.now());
    if (!isNew) return;
    const [found] = findTurnIns(text, 1);
    const filed = found?.turnIn && (await fileScan(found.code));
    const next = verdictOf(filed);
    playSound(next.isIn ? 'chime' : 'bump');
    setVerdict(next);
    if (filed?.title) setLatest((last) => ({ ...filed, student: filed.student ?? last?.student }));
  }

  const results = book?.ofAssignment(assignmentId ?? '');
  const inRoom = book?.classes.filter(({ id, students }) =>
    classId ? id === classId : students.some((one) => one.id === latest?.student?.id),
  );
  const groups = inRoom?.length ? inRoom : results?.classes.map(({ group }) => group);
  const { isIn, name, note } = verdict ?? WAITING;
  return (
    <Dialog title="Scan codes" class="scan" onClose={onClose}>
      <div class="scan-columns">
        <div class="stack">
          <video ref={video} class={isMirror ? 'mirror' : ''} hidden={!!problem} aria-label="Camera" muted />
          <div role="status">
            {isOpen ? (
              <p key={name + note} class={`scan-verdict ${verdict ? (isIn ? 'in' : 'out') : ''}`}>
                <bdi translate={false}>{name}</bdi> {note}
              </p>
            ) : (
              <p key={problem}>{problem ?? 'Opening the camera…'}</p>
            )}
          </div>
          <div class="row">
            <button class="button filled" onClick={onClose}>
              Done
            </button>
            {hasOther && (
              <button class="button" onClick={() => setFacing(facing === 'user' ? 'environment' : 'user')}>
                Other camera
              </button>
            )}
            <span class="quiet">No picture is kept.</span>
          </div>
        </div>
        <div class="stack">
          {results && groups?.map((group) => <WhoIsLeft key={group.id} group={group} results={results} />)}
          {book && assignmentId && <Questions book={book} assignmentId={assignmentId} />}
        </div>
      </div>
    </Dialog>
  );
}
