import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ClassTable } from './class-table';
import type { Opened } from '../../assignments/open-assignment';
import { download } from '../download';
import { NOT_LOADED, useWorker } from '../use-worker';

export function CsvButton({ opened, table }: { opened: Opened; table: ClassTable }): VNode {
  const runJob = useWorker();
  const [hasFailed, setFailed] = useState(false);
  async function save(): Promise<void> {
    const csv = await runJob('classCsv', opened, table.pupils);
    setFailed(!csv);
    if (csv) await download(opened.lesson.title, '-results.csv', 'text/csv', csv);
  }
  return (
    <>
      <button class="button" onClick={save}>
        Download CSV
      </button>
      {hasFailed && (
        <p class="desk-note bad" role="alert">
          {NOT_LOADED}
        </p>
      )}
    </>
  );
}
