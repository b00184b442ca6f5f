import type { Cell } from 'papaparse/papaparse.min.js';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { download } from './download';
import { whileWorking } from './notices';
import { NOT_LOADED, useWorker } from './use-worker';

interface SaveCsvProps {
  label?: string;
  title: string;
  ending: string;
  /** Not for a spreadsheet. */
  isForProgram?: boolean;
  rows(): Cell[][];
}

export function SaveCsv({ label = 'Download CSV', title, ending, isForProgram, rows }: SaveCsvProps): VNode {
  const runJob = useWorker();
  const [hasFailed, setFailed] = useState(false);
  async function save(): Promise<void> {
    const csv = await runJob('csvOf', rows(), isForProgram);
    setFailed(!csv);
    if (csv) await download(title, ending, 'text/csv', csv);
  }
  return (
    <>
      <button class="button" onClick={() => whileWorking('Making the file…', save)}>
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
