import type { Cell } from 'papaparse/papaparse.min.js';
import type { VNode } from 'preact';
import { FileButton } from './file-button';
import { useWorker } from './use-worker';

interface SaveCsvProps {
  label?: string;
  title: string;
  /** Not for a spreadsheet. */
  isForProgram?: boolean;
  rows(): Cell[][];
}

export function SaveCsv({ label = 'Download CSV', title, isForProgram, rows }: SaveCsvProps): VNode {
  const runJob = useWorker();
  return <FileButton {...{ label, title }} type="csv" make={() => runJob('csvOf', rows(), isForProgram)} />;
}
