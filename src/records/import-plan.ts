// What an import asks first, and what it would do.
import { counted } from '../core/text';
import type { Backup } from './backup-file';
import { areTwins, DEFAULT_SETTINGS } from './current';
import { heirsOf, joinOf } from './departures';
import { settled, upgraded } from './ledger';
import { merge, mergeDepartures } from './merge';
import { gameIdOf } from './merge-results';
import { dataOf, isRemoved, kindOf } from './merge-rows';
import { grouped, idOf, isSame, type Kept, kindKeyOf, type Row, type Rows } from './rows';
import { SETTINGS } from './settings';
import type { Kind, Player, Settings } from './types';

const MOST_NAMED = 6;

/**
 * A choice about one of the backup's players. `guest`: this device's guest joins them. `twin`: they are joined
 * with a player here of the same nickname and picture. `deleted`: they come back.
 */
export interface Offer {
  type: 'guest' | 'twin' | 'deleted';
  player: Player;
  /** The player here whom it concerns. */
  ownId: string;
  /** There is nothing to lose, so it is taken unasked. Any other offer starts as declined. */
  isObvious?: boolean;
}

export interface Preview {
  /** What is added or changed. */
  players: Player[];
  results: number;
  /** "2 classes, 56 students, 90 other records", or "". */
  entries: string;
  /** Games in progress, in their kinds' words, and how many other saves. */
  games: string[];
  saves: number;
  /** Entries and saves here that were deleted on the other device. */
  removals: string;
  /** Players here who were joined to another on the other device. */
  joins: [Player, Player][];
  /** Work here that gives way, in its kind's words. */
  replacements: { player: Player | undefined; lost: string; kept: string | undefined }[];
  /** The current player's, afterwards. */
  settings: Settings;
}

export interface ImportPlan {
  offers: Offer[];
  preview(accepted: Offer[]): Preview;
}

export function mergeBackup(ours: Rows, backup: Rows, kinds: Kind[], accepted: Offer[]): Rows {
  const returning = accepted.filter(({ type }) => type === 'deleted').map(({ ownId }) => ownId);
  const joins = accepted.flatMap(({ type, ownId, player }) => {
    if (type === 'deleted') return [];
    return type === 'twin' ? joinOf(ownId, player.id) : { id: ownId, joinedTo: player.id };
  });
  const [own, theirs] = [upgraded(ours, kinds), upgraded(backup, kinds)];
  const merged = merge(
    { ...own, departures: ours.departures.filter(({ id }) => !returning.includes(id)) },
    { ...theirs, departures: [...joins, ...backup.departures] },
    kinds,
  );
  return settled(merged, [own, theirs], kinds);
}

function describe(kinds: Kind[], save: Row<'saves'> | undefined): string[] {
  const kind = save && kindOf(kinds, save.key);
  const data = dataOf(kind, save);
  return data === undefined ? [] : (kind?.describe?.(data) ?? []);
}

function piecesOf(kinds: Kind[], save: Row<'saves'>): unknown[] {
  const kind = kindOf(kinds, save.key);
  const data = dataOf(kind, save);
  if (data === undefined) return save.data === null ? [] : [save.data];
  return kind?.pieces?.(data) ?? [data];
}

function hasPlayed(rows: Rows, id: string, kinds: Kind[]): boolean {
  const isWork = (save: Row<'saves'>): boolean => {
    const kind = kindOf(kinds, save.key);
    return kind?.describe ? describe(kinds, save).length > 0 : save.data !== null && !kind?.defaults;
  };
  return [...rows.results, ...rows.entries, ...rows.saves.filter(isWork)].some(
    ({ playerId }) => playerId === id,
  );
}

/** With `hasNames`, the first few of a kind that has names are named. */
function inWords(
  kinds: Kind[],
  rows: (Row<'entries'> | Row<'saves'>)[],
  otherNoun: string,
  hasNames = false,
): string {
  const byKind = grouped(rows, (row) => kindOf(kinds, kindKeyOf(row))?.key ?? '');
  const named = kinds.flatMap((kind) => {
    const own = byKind.get(kind.key) ?? [];
    const names = own.slice(0, hasNames ? MOST_NAMED : 0).flatMap((row) => {
      const data = dataOf(kind, row);
      return (data !== undefined && kind.nameOf?.(data)) || [];
    });
    const list = names.length > 0 ? ` (“${names.join('”, “')}”${own.length > MOST_NAMED ? '…' : ''})` : '';
    return kind.noun && own.length > 0
      ? { count: own.length, text: counted(own.length, ...kind.noun) + list }
      : [];
  });
  const others = named.reduce((left, { count }) => left - count, rows.length);
  // The fewest first: a class, its students, their codes.
  const texts = named.sort((a, b) => a.count - b.count).map(({ text }) => text);
  if (others > 0) texts.push(counted(others, named.length > 0 ? 'other record' : otherNoun));
  return texts.join(', ');
}

function indexed<K extends Kept>(name: K, rows: Rows): (like: Partial<Row<K>>) => Row<K> | undefined {
  const byId = new Map(rows[name].map((row) => [idOf(name, row), row as Row<K>]));
  return (like) => byId.get(idOf(name, like));
}

function compare(ours: Rows, after: Rows, kinds: Kind[], playerId: string, accepted: Offer[]): Preview {
  const heirs = heirsOf(after.departures);
  const heirOf = (id: string): string => heirs(id) ?? id;
  const [ownPlayer, ownSave, ownEntry] = [
    indexed('players', ours),
    indexed('saves', ours),
    indexed('entries', ours),
  ];
  // A result that makes way for a better fork gets another id, and is not new.
  const outcomeOf = (row: Row<'results'>): string =>
    [gameIdOf(row), row.table, row.rank, row.points, row.trail].join();
  const ownResults = new Set(ours.results.map(outcomeOf));
  const [newPlayer, newSave] = [indexed('players', after), indexed('saves', after)];
  const formerOwners = (id: string): string[] => [
    id,
    ...ours.players.flatMap((one) => (heirOf(one.id) === id ? one.id : [])),
  ];
  const ownSaves = (row: Row<'saves'>): Row<'saves'>[] =>
    formerOwners(row.playerId).flatMap((id) => ownSave({ ...row, playerId: id }) ?? []);
  const saves = after.saves.filter((row) => {
    const had = ownSaves(row).flatMap((own) => piecesOf(kinds, own));
    return piecesOf(kinds, row).some((piece) => !had.some((own) => isSame(own, piece)));
  });
  const games = saves.map((row) => {
    const had = ownSaves(row).flatMap((own) => describe(kinds, own));
    return describe(kinds, row).filter((work) => !had.includes(work));
  });
  const entries = after.entries.filter(
    (row) =>
      formerOwners(row.playerId).every((id) => !isSame(ownEntry({ ...row, playerId: id })?.data, row.data)) &&
      !kindOf(kinds, row.topic)?.isUnseen,
  );
  const removals = [
    ...after.saves.filter(
      (row) => row.data === null && ownSave(row)?.data && !describe(kinds, ownSave(row)).length,
    ),
    ...entries
      .filter(isRemoved)
      .flatMap((row) => ownEntry(row) ?? [])
      .filter(({ data }) => data !== undefined),
  ];
  const asked = accepted.flatMap(({ ownId, player }) => [ownId, player.id]);
  return {
    players: after.players.filter((row) => !isSame({ ...ownPlayer(row), date: 0 }, { ...row, date: 0 })),
    results: after.results.filter((row) => !ownResults.has(outcomeOf(row))).length,
    entries: inWords(
      kinds,
      entries.filter((row) => !isRemoved(row)),
      'progress record',
    ),
    games: games.flat(),
    saves: games.filter(({ length }) => !length).length,
    removals: inWords(kinds, removals, 'record', true),
    joins: ours.players.flatMap((one): [Player, Player][] => {
      const heir = newPlayer({ id: heirOf(one.id) });
      return heir && heir.id !== one.id && !asked.includes(one.id) ? [[one, heir]] : [];
    }),
    replacements: ours.saves.flatMap((save) => {
      const merged = newSave({ ...save, playerId: heirOf(save.playerId) });
      if (isSame(save.data, merged?.data)) return [];
      const [had, has] = [describe(kinds, save), describe(kinds, merged)];
      const kept = has.filter((work) => !had.includes(work));
      return had
        .filter((work) => !has.includes(work))
        .map((lost, index) => ({ player: ownPlayer({ id: save.playerId }), lost, kept: kept[index] }));
    }),
    settings:
      (dataOf(SETTINGS, newSave({ playerId: heirOf(playerId), key: SETTINGS.key })) as
        Settings | undefined) ?? DEFAULT_SETTINGS,
  };
}

/** The id under which a player was deleted here, if they were. */
function deletedAs(ours: Rows, id: string): string | undefined {
  const heir = heirsOf(ours.departures.filter(({ joinedTo }) => joinedTo))(id);
  return ours.departures.find((row) => row.id === heir && !row.joinedTo)?.id;
}

export function planImport(ours: Rows, backup: Backup, kinds: Kind[], me: Player): ImportPlan {
  const own = upgraded(ours, kinds);
  const preview = (accepted: Offer[]): Preview =>
    compare(own, mergeBackup(own, backup, kinds, accepted), kinds, me.id, accepted);
  const heirs = heirsOf(mergeDepartures(ours.departures, backup.departures));
  const isAmong = (players: Player[], id: string): boolean =>
    players.some((one) => heirs(one.id) === heirs(id));
  const onlyHere = ours.players.filter(({ id }) => !isAmong(backup.players, id));

  const offers = backup.players.flatMap((player): Offer | never[] => {
    const deletedId = deletedAs(ours, player.id);
    if (deletedId) return { type: 'deleted', player, ownId: deletedId };
    if (isAmong(ours.players, player.id)) return [];
    const twin = onlyHere.find((one) => areTwins(one, player));
    if (twin) return { type: 'twin', player, ownId: twin.id };
    if (player.id !== backup.playerId || me.name || isAmong(backup.players, me.id)) return [];
    return { type: 'guest', player, ownId: me.id, isObvious: !hasPlayed(ours, me.id, kinds) };
  });
  return { offers, preview };
}
