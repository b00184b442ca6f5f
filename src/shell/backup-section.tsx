import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { counted } from '../core/text';
import { saveFile } from '../platform/save-file';
import { exportBackup, importBackup, type Preview, previewImport } from '../records/backup';
import { type Backup, BACKUP_LIMIT_MB, isOverLimit, readBackup } from '../records/backup-file';
import { current } from '../records/current';
import { Dialog } from '../ui/dialog';
import { Switch } from '../ui/switch';
import { Section } from './page-screen';
import { nameOf } from './player-tag';

const UNCHANGED = 'Nothing was changed.';

interface Offer extends Preview {
  backup: Backup;
}

function describe({ changes: { players, results, entries, saves } }: Preview): string[] {
  return [
    players.length && `${counted(players.length, 'player')}: ${players.map(nameOf).join(', ')}`,
    results.length && counted(results.length, 'result'),
    entries.length && counted(entries.length, 'progress record'),
    saves.length && `${counted(saves.length, 'save')} (games in progress, settings, assignments)`,
  ].filter((line) => line !== 0);
}

function ImportDialog({ offer, onDone }: { offer: Offer; onDone(message: string): void }): VNode {
  const { backup, joinsWith, isGuestNew } = offer;
  const [joins, setJoins] = useState(offer.suggestsJoin);
  const [isBusy, setBusy] = useState(false);
  const cancel = (): void => void (isBusy || onDone(UNCHANGED));
  async function confirm(): Promise<void> {
    if (isBusy) return;
    setBusy(true);
    const isImported = await importBackup(backup, joins ? joinsWith : undefined);
    const cause = current.trouble === 'full' ? 'full' : 'not available';
    onDone(isImported ? 'The backup is imported.' : `Storage is ${cause}. ${UNCHANGED}`);
  }
  return (
    <Dialog title="Import this backup?" onClose={cancel}>
      <p>It is merged with what is here. It adds or updates:</p>
      <ul>
        {describe(offer).map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      {joinsWith && !isGuestNew && (
        <Switch
          label={`Give this device’s guest scores to ${joinsWith.picture} ${nameOf(joinsWith)}`}
          on={joins}
          onChange={setJoins}
        />
      )}
      <button class="button primary" onClick={confirm}>
        {isBusy ? 'Importing…' : 'Import'}
      </button>
      <button class="button" disabled={isBusy} onClick={cancel}>
        Cancel
      </button>
    </Dialog>
  );
}

export function BackupSection(): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const [message, setMessage] = useState('');
  const [offer, setOffer] = useState<Offer | undefined>(undefined);

  async function download(): Promise<void> {
    const file = await exportBackup();
    // Swedish dates are the local day as 2026-03-09.
    const name = `rainy-day-arcade-${new Date().toLocaleDateString('sv')}.json`;
    const outcome = await saveFile(name, file);
    const isPartial = current.trouble && current.trouble !== 'full';
    setMessage(
      outcome +
        (isPartial ? ' Storage is not available, so it holds only what was not saved yet.' : '') +
        (isOverLimit(file) ? ' It is too large to import.' : ''),
    );
  }

  async function inspect(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    setMessage('Reading…');
    const backup = await readBackup(file);
    // Or choosing the same file again would go unnoticed.
    input.value = '';
    if (typeof backup === 'string') return setMessage(`${backup} ${UNCHANGED}`);
    const preview = await previewImport(backup);
    if (describe(preview).length) setOffer({ ...preview, backup });
    else setMessage('Everything in this backup is here already.');
  }

  function finish(outcome: string): void {
    setOffer(undefined);
    setMessage(outcome);
  }

  return (
    <Section title="Backup">
      <p>
        One file holds every player’s scores. Import it on another device, or in the installed app (up to{' '}
        {BACKUP_LIMIT_MB} MB).
      </p>
      <div class="row">
        <button class="button" onClick={download}>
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
      {offer && <ImportDialog offer={offer} onDone={finish} />}
    </Section>
  );
}
