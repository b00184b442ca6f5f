import downloads from 'virtual:items';
import { bank } from '../bank/bank';
import type { Part } from '../bank/types';
import { parseItems } from './parse-items';
import type { Items } from './types';

/** Downloads the items of these parts' units, and no others. */
export async function loadItems(parts: Part[]): Promise<Items> {
  const units = new Set(parts.flatMap(({ id, unit }) => (bank.parts.has(id) ? (unit ?? 0) : [])));
  const files = await Promise.all(downloads.flatMap((download, unit) => (units.has(unit) ? download() : [])));
  const linesOf = (name: keyof Items): string => files.map((file) => file.default[name]).join('\n');
  return parseItems({ sentences: linesOf('sentences'), coined: linesOf('coined') }, bank.parts);
}
