// What the desk's worker does for the inbox.
import { bytesOf, orRefusal, sheetsOf, type Source } from '../../files/source';
import { readWorkZip } from '../../files/work-zip';
import type { Arrival } from '../store/submissions';
import { arrivalsOfLines, arrivalsOfSheets, codesIn } from './read-codes';

export function readCodes(source: Source, now: number): Promise<Arrival[] | string> {
  return orRefusal(async () => {
    if (source instanceof File && /\.zip$/i.test(source.name))
      return arrivalsOfSheets(await readWorkZip(await bytesOf(source)), now);
    if (source instanceof File) return arrivalsOfSheets(await sheetsOf(source), now);
    const found = codesIn(source.text);
    // Only a sheet has cells to take apart. A pile of messages is read as it is.
    const isSheet = /\t|[,;]"|^[^\n]*,(Timestamp|Start time|Email|Name)\b|^Timestamp,/i.test(source.text);
    return isSheet ? arrivalsOfSheets(await sheetsOf(source), now) : arrivalsOfLines(found, now);
  });
}
