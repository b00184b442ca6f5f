// A player's settings: the one kind of options that the records keep for themselves.
import * as v from 'valibot';
import { DEFAULT_SETTINGS, playerSettings } from './current';
import { type Address, getSave, putFields } from './saves';
import type { OptionsKind, Settings } from './types';

export const SETTINGS: OptionsKind<Settings> = {
  key: 'arcade/settings',
  owner: 'player',
  schema: v.object({ muted: v.boolean(), calm: v.boolean(), textScale: v.picklist([1, 1.25, 1.5]) }),
  defaults: DEFAULT_SETTINGS,
};

let changesMade = 0;

function addressOf(playerId: string): Address {
  return { kind: SETTINGS, playerId, key: SETTINGS.key };
}

export async function getSettings(playerId: string): Promise<Settings> {
  const changesBefore = changesMade;
  const settings = (await getSave(addressOf(playerId))) as Settings | undefined;
  // A switch that was flipped meanwhile is newer than what was read.
  return changesMade === changesBefore ? (settings ?? DEFAULT_SETTINGS) : getSettings(playerId);
}

export function putSettings(playerId: string, change: Partial<Settings>): Promise<boolean> {
  changesMade++;
  playerSettings.value = { ...playerSettings.value, ...change };
  return putFields(addressOf(playerId), change);
}
