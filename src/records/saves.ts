// Saves: one value to a key, which its kind's merge moves forward.
import { dataOf } from './merge-rows';
import { idOf, type Row } from './rows';
import { soundRows } from './set-aside';
import { asStored } from './spelling';
import type { Kind, Written } from './types';
import { read, rescue, store, write } from './waiting';
import { applyToSave, isSoundSave, writesTo, type WriteTo } from './writes';

/** Where a save, or the entries of a topic, are kept. */
export interface Address {
  kind: Kind;
  playerId: string;
  key: string;
}

/** The last that this page knew of each save, for when storage is lost in mid-game. */
const known = new Map<string, Row<'saves'> | undefined>();

export async function getSave({ kind, playerId, key }: Address): Promise<unknown> {
  rescue([kind]);
  const row = await read(async ({ transaction, unstored, heirs }) => {
    const owner = heirs(playerId) ?? playerId;
    const id = idOf('saves', { playerId, key });
    if (transaction) {
      const stored: unknown = await transaction.objectStore('saves').get([owner, key]);
      known.set(id, soundRows('saves', [stored], isSoundSave(kind))[0]);
    }
    return writesTo('saves', unstored)
      .filter((one) => one.row.playerId === owner && one.row.key === key)
      .reduce<Row<'saves'> | undefined>(applyToSave, known.get(id));
  });
  return dataOf(kind, structuredClone(row));
}

function writeOf({ kind, playerId, key }: Address, data: unknown): WriteTo<'saves'> {
  const row = {
    playerId,
    key,
    data: asStored(kind, data),
    date: Date.now(),
    ...(kind.isPrivate && { isPrivate: kind.isPrivate }),
  };
  return { store: 'saves', kind, row };
}

export async function putSave(address: Address, data: unknown): Promise<Written<unknown>> {
  const save = writeOf(address, data);
  const row = (await write([save]))?.get(save) as Row<'saves'> | undefined;
  if (row) known.set(idOf('saves', address), row);
  const kept = row ? dataOf(address.kind, structuredClone(row)) : await getSave(address);
  return { kept: kept ?? dataOf(address.kind, { data }) ?? data, isStored: !!row };
}

/** A cleared save stays as a row of null, so that an old backup cannot bring it back. */
export async function clearSave(address: Address): Promise<boolean> {
  return (await putSave(address, null)).isStored;
}

export function putFields(address: Address, fields: object): Promise<boolean> {
  const save = writeOf(address, { ...(address.kind.defaults as object), ...fields });
  save.row.fieldDates = Object.fromEntries(Object.keys(fields).map((field) => [field, save.row.date]));
  return store([save]);
}
