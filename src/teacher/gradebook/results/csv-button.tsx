import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { classRows } from './class-csv';
import type { ClassTable } from './class-table';
import type { Opened } from '../../../assignments/open-assignment';
import { download } from '../../kit/download';
import { NOT_LOADED, type RunJob, useWorker } from '../../kit/use-worker';

interface SaveCsvProps {
  label?: string;
  title: string;
  ending: string;
  write(runJob: RunJob): Promise<string | undefined>;
}

export function SaveCsv({ label = 'Download CSV', title, ending, write }: SaveCsvProps): VNode {
  const runJob = useWorker();
  const [hasFailed, setFailed] = useState(false);
  async function save(): Promise<void> {
    const csv = await write(runJob);
    setFailed(!csv);
    if (csv) await download(title, ending, 'text/csv', csv);
  }
  return (
    <>
      <button class="button" onClick={save}>
        {label}
      </button>
      {hasFailed && (
        <p class="desk-note bad" role="alert">
          {NOT_LOADED}
        </p>
      )}
    </>
  );
}

export function CsvButton({ opened, table }: { opened: Opened; table: ClassTable }): VNode {
  return (
    <SaveCsv
      title={opened.lesson.title}
      ending="-results.csv"
      write={(runJob) => runJob('csvOf', classRows(opened, table.students))}
    />
  );
}
