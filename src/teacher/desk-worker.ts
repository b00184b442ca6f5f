// The desk's long jobs run away from the page, so that a 5 MB list or a huge class cannot freeze it.
import { classCsv } from './results/class-csv';
import { type ListReading, ListRefusal, readListFile, readListText } from '../words/lists/read-list';
import { DAMAGED } from '../words/lists/refusal';

/** Resolves to the reading, or to the reason why there is none. */
async function readList(source: File | string): Promise<ListReading | string> {
  try {
    return typeof source === 'string'
      ? readListText(source)
      : await readListFile(new Uint8Array(await source.arrayBuffer()), source.name);
  } catch (error) {
    return error instanceof ListRefusal ? error.message : DAMAGED;
  }
}

const JOBS = { readList, classCsv };

export type Jobs = typeof JOBS;

addEventListener('message', async ({ data: [name, ...inputs], ports: [port] }) => {
  port?.postMessage(await Reflect.apply(JOBS[name as keyof Jobs], undefined, inputs));
});
