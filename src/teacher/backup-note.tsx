import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../core/text';
import { dayNumberOf, dayTextOf } from '../platform/days';
import { saveFile } from '../platform/save-file';
import { loadBackups, saveOf } from '../records/records';
import { useLoaded } from '../ui/use-loaded';
import { useToday } from '../ui/use-today';
import { KINDS } from './kinds';
import { whileWorking } from './kit/notices';
import { NOT_LOADED } from './kit/use-worker';

async function backUp(): Promise<string> {
  const { prepareExport, LAST_BACKUP } = await loadBackups();
  const { file } = await prepareExport(async () => KINDS);
  const outcome = await saveFile(`rainy-day-arcade-${dayTextOf(Date.now())}.json`, file(true));
  if (!outcome.endsWith('was not saved.')) await saveOf(LAST_BACKUP).write(Date.now());
  return outcome;
}

/** When her last backup was, with one press to make another. */
export function BackupNote(): VNode {
  const [outcome, setOutcome] = useState('');
  const date = useLoaded(async () => saveOf((await loadBackups()).LAST_BACKUP).read(), [outcome]);
  const days = useToday() - dayNumberOf(date ?? 0);
  const age = date
    ? `Last backup: ${['today', 'yesterday'][days] ?? `${counted(days, 'day')} ago`}.`
    : 'You have no backup yet.';
  return (
    <div class="row desk-screen-only">
      <button
        class="button"
        onClick={async () =>
          setOutcome(await whileWorking('Making the backup…', backUp).catch(() => NOT_LOADED))
        }
      >
        Back up now
      </button>
      <p class="quiet" role="status">
        <span
          key={age + outcome}
        >{`${age} ${outcome || 'Your work is only on this device. A backup holds students’ names.'}`}</span>
      </p>
    </div>
  );
}
