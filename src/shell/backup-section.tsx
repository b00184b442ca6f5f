import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { dayTextOf } from '../platform/days';
import { saveFile } from '../platform/save-file';
import { type Backups, loadBackups, type Offer, saveOf, storageTrouble } from '../records/records';
import { Dialog } from '../ui/dialog';
import { late, useLate } from '../ui/lazy';
import { changesNothing, ImportDialog } from './import-dialog';
import { loadKinds } from './kinds';
import { Section } from './page-screen';

const UNCHANGED = 'Nothing was changed.';

function BackupControls({ backups }: { backups: Backups }): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const [message, setMessage] = useState('');
  const [dialog, setDialog] = useState<VNode | undefined>(undefined);

  function finish(outcome: string): void {
    setDialog(undefined);
    setMessage(outcome);
  }

  async function download(file: Blob, isWhole: boolean): Promise<void> {
    setDialog(undefined);
    const name = `rainy-day-arcade-${dayTextOf(Date.now())}.json`;
    const outcome = await saveFile(name, file);
    const isPartial = storageTrouble() && storageTrouble() !== 'full';
    if (isWhole && !isPartial && !outcome.endsWith('was not saved.'))
      void saveOf(backups.LAST_BACKUP).write(Date.now());
    setMessage(
      outcome +
        (isPartial ? ' Storage is not available, so it holds only what was not saved yet.' : '') +
        (backups.isOverLimit(file) ? ' It is too large to import.' : ''),
    );
  }

  async function startExport(): Promise<void> {
    setMessage('Making the backup…');
    const { hasPrivate, file } = await backups.prepareExport(loadKinds);
    if (!hasPrivate) return download(file(false), true);
    setDialog(
      <Dialog title="Include your classes?" closer="Cancel" onClose={() => finish('')}>
        <p>Classes and turn-in codes hold students’ real names. Anyone who has the file can read them.</p>
        <button class="button primary" data-focus onClick={() => download(file(false), false)}>
          Leave classes out
        </button>
        <button class="button" onClick={() => download(file(true), true)}>
          Include classes
        </button>
      </Dialog>,
    );
  }

  async function inspect(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    setMessage('Reading…');
    const [backup, kinds] = await Promise.all([backups.readBackup(file), loadKinds().catch(() => undefined)]);
    // Or choosing the same file again would go unnoticed.
    input.value = '';
    if (typeof backup === 'string') return setMessage(`${backup} ${UNCHANGED}`);
    if (!kinds)
      return setMessage(`Part of the arcade did not load. Check the connection, then reload. ${UNCHANGED}`);
    const plan = await backups.prepareImport(backup, kinds);
    if (changesNothing(plan)) return setMessage('Everything in this backup is here already.');
    const confirm = async (accepted: Offer[]): Promise<void> => {
      const isImported = await backups.importBackup(backup, kinds, accepted);
      const cause = storageTrouble() === 'full' ? 'full' : 'not available';
      finish(isImported ? 'The backup is imported.' : `Storage is ${cause}. ${UNCHANGED}`);
    };
    setDialog(<ImportDialog plan={plan} onImport={confirm} onCancel={() => finish(UNCHANGED)} />);
  }

  return (
    <Section title="Backup">
      <p>
        One file holds every player’s scores. Import it on another device, or in the installed app (up to{' '}
        {backups.BACKUP_LIMIT_MB} MB).
      </p>
      <div class="row">
        <button class="button" onClick={startExport}>
          Export a backup
        </button>
        <button class="button" onClick={() => picker.current?.click()}>
          Import a backup
        </button>
        <input ref={picker} type="file" hidden onChange={(event) => inspect(event.currentTarget)} />
      </div>
      <p class="backup-outcome" role="status">
        {message}
      </p>
      {dialog}
    </Section>
  );
}

const lateBackups = late(loadBackups);

export function BackupSection(): VNode | undefined {
  const backups = useLate(lateBackups);
  return backups && <BackupControls backups={backups} />;
}
