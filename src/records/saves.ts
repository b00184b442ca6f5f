// What games keep besides results: saves, which are overwritten, and entries, which are only added.
import { type GenericSchema, is } from 'valibot';
import { startingWith } from './database';
import { DEVICE, idOf, type Row } from './rows';
import { soundRows } from './set-aside';
import type { Entry } from './types';
import { read, unseenSaves, waitingRow, write } from './waiting';

/** The last that this page knew of each save, for when storage is lost in mid-game. */
const known = new Map<string, Row<'saves'> | undefined>();
let entriesAdded = 0;

export async function getSave<Data>(
  playerId: string,
  key: string,
  schema: GenericSchema<Data>,
): Promise<Data | undefined> {
  const id = idOf('saves', { playerId, key });
  const save =
    waitingRow('saves', { playerId, key }) ??
    (await read(async (transaction) => {
      if (!transaction) {
        // Only the device's own saves, which are the teacher's, can be merged.
        if (playerId === DEVICE && !known.has(id))
          unseenSaves.set(id, (await import('./merge-desk')).mergeDeskData);
        return known.get(id);
      }
      const row: unknown = await transaction.objectStore('saves').get([playerId, key]);
      const [sound] = soundRows('saves', [row], ({ data }) => data === null || is(schema, data));
      known.set(id, sound);
      unseenSaves.delete(id);
      return sound;
    }));
  const data: unknown = structuredClone(save?.data);
  return is(schema, data) ? data : undefined;
}

/** A cleared save stays as a row of null, so that an old backup cannot bring it back. */
export function putSave(playerId: string, key: string, data: unknown): Promise<boolean> {
  const save = { playerId, key, data: data ?? null, date: Date.now() };
  known.set(idOf('saves', save), save);
  return write('saves', save);
}

export function putEntry(playerId: string, topic: string, id: string, data: unknown): Promise<boolean> {
  const entry = { playerId, topic, id, data, date: Date.now(), order: entriesAdded++ };
  return write('entries', waitingRow('entries', entry) ?? entry);
}

export function getEntries<Data>(
  playerId: string,
  topic: string,
  schema: GenericSchema<Data>,
): Promise<Entry<Data>[]> {
  const hasSoundData = (entry: Row<'entries'>): boolean => is(schema, entry.data);
  return read(async (transaction, unstored) => {
    const rows = (await transaction?.objectStore('entries').getAll(startingWith(playerId, topic))) ?? [];
    const entries = [
      ...unstored.entries.filter(
        (entry) => entry.playerId === playerId && entry.topic === topic && hasSoundData(entry),
      ),
      ...soundRows('entries', rows, hasSoundData),
    ];
    return [...new Map(entries.map((entry) => [entry.id, entry])).values()]
      .sort((a, b) => a.date - b.date || a.order - b.order)
      .map(({ id, date, data }) => ({ id, date, data: data as Data }));
  });
}
