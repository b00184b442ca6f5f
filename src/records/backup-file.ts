// The backup as a file, and why one may be refused.
import * as v from 'valibot';
import { DEVICE, ROWS, type Rows } from './rows';

const BACKUP_FORMAT = 'rainy-day-arcade-backup';
const BACKUP_VERSION = 3;
export const BACKUP_LIMIT_MB = 50;

export interface Backup extends Rows {
  /** Who was playing when it was made. */
  playerId: string;
}

const BACKUP = v.object({
  version: v.picklist([1, 2, BACKUP_VERSION]),
  playerId: v.string(),
  players: v.array(ROWS.players),
  results: v.array(ROWS.results),
  saves: v.array(ROWS.saves),
  entries: v.array(ROWS.entries),
  departures: v.optional(v.array(ROWS.departures), []),
});
const FOREIGN = 'This file is not a Rainy Day Arcade backup.';

/** Far more than anything stored, and far less than overflows a stack. */
const MOST_DEPTH = 100;

function isDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => isDeeperThan(depth - 1, inner));
}

export function isOverLimit(file: Blob): boolean {
  return file.size > BACKUP_LIMIT_MB * 1e6;
}

export function backupFile(backup: Backup): Blob {
  return new Blob([JSON.stringify({ format: BACKUP_FORMAT, version: BACKUP_VERSION, ...backup })], {
    type: 'application/json',
  });
}

/** Resolves with the backup, or with a message that names what is wrong with the file. */
export async function readBackup(file: Blob): Promise<Backup | string> {
  if (isOverLimit(file)) return `This file is over the limit of ${BACKUP_LIMIT_MB} MB.`;
  // Unlike `file.text()`, it also reads a backup that an editor has saved again as UTF-16.
  const reader = new FileReader();
  reader.readAsText(file);
  await new Promise((resolve) => reader.addEventListener('loadend', resolve));
  return reader.error ? 'This file could not be read.' : parseBackup(String(reader.result));
}

export function parseBackup(text: string): Backup | string {
  if (!text.trim()) return 'This file is empty.';
  if (!text.includes(BACKUP_FORMAT)) return FOREIGN;
  let json: { format?: unknown; version?: unknown };
  try {
    json = JSON.parse(text);
  } catch {
    return 'This backup is damaged: it is cut short or garbled.';
  }
  if (json.format !== BACKUP_FORMAT) return FOREIGN;
  if (typeof json.version === 'number' && json.version > BACKUP_VERSION) {
    return 'This backup is from a newer version. Update the arcade first.';
  }
  if (isDeeperThan(MOST_DEPTH, json)) return 'This backup is damaged: it is nested too deeply.';
  const parsed = v.safeParse(BACKUP, json, { abortEarly: true });
  if (!parsed.success) return `This backup is damaged at ${v.getDotPath(parsed.issues[0])}.`;
  const { version: _version, ...backup } = parsed.output;
  const players = new Set(backup.players.map(({ id }) => id));
  const owned = [
    ...backup.results,
    ...[...backup.entries, ...backup.saves].filter(({ playerId }) => playerId !== DEVICE),
  ];
  return owned.every(({ playerId }) => players.has(playerId))
    ? backup
    : 'This backup is damaged: a player is missing.';
}
