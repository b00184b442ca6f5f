import type { GenericSchema } from 'valibot';

export interface Settings {
  muted: boolean;
  /** Reduced motion, whatever the system says. */
  calm: boolean;
  /** 1, 1.25 or 1.5. */
  textScale: number;
}

export interface Player {
  id: string;
  /** Empty until the player takes a nickname. */
  name: string;
  /** One emoji. */
  picture: string;
}

/** A game's outcome. Of two with one id the better rank stays, or both if the game has forked. */
export interface NewResult {
  id: string;
  game: string;
  /** Which of the game's top 10s it enters, or null for none. */
  table: string | null;
  /** Compared in order, and lower is better. */
  rank: [number, number];
  /** What it adds to the player's lifetime total in this game. */
  points: number;
  seconds: number;
  /** Whatever else the game shows in its row. */
  details: Record<string, number | string | boolean>;
  /** Only grows as the game goes on. Where neither of two trails begins the other, the game has forked. */
  trail?: string;
}

export interface Result extends NewResult {
  playerId: string;
  /** What it had at each earlier stop, by the length of its trail then. */
  pointsAt?: Record<string, number>;
  /** Those of its points that a better fork of the game counts already. */
  shared?: number;
  /** Milliseconds since 1970. */
  date: number;
}

export interface Placing {
  /** 1 to 10 in its table, among all players, or null. */
  place: number | null;
  /** It beats every other result of this player in its table, and there was at least one. */
  isRecord: boolean;
  /** False while it only waits in memory. */
  isStored: boolean;
}

export interface Total {
  playerId: string;
  game: string;
  points: number;
  games: number;
  seconds: number;
}

/**
 * `denied`: storage is refused, lost or silent. `blocked`: an older tab holds up an upgrade.
 * `outdated`: a newer version has upgraded the database.
 */
export type StorageTrouble = 'denied' | 'full' | 'blocked' | 'outdated';

/** What is stored belongs to a player, or to the whole device (a teacher's assignments). */
type Owner = 'player' | 'device';

/** What the owner of some stored data says about it. The data must survive JSON. */
interface Described<Data> {
  /** With a closing "/" it names a family, whose members add an id. */
  key: string;
  owner: Owner;
  /** Accepts every version that was ever stored, and puts out today's. */
  schema: GenericSchema<unknown, Data>;
  /** By its name in the code: how a field, at any depth, is spelled in storage. */
  storedAs?: Record<string, string>;
  /** It holds real names, so a backup includes it only when asked. */
  isPrivate?: true;
}

/** One value that moves forward. If its schema accepts null, `merge` also decides about a cleared one. */
export interface SaveKind<Data> extends Described<Data> {
  /** Pure, and merging either side in again changes nothing. It runs inside the transaction that writes. */
  merge(older: Data, newer: Data): Data;
  /** Names each piece of work in it that could be lost, for an import's preview. */
  describe?(data: Data): string[];
  /** That work itself, if the save also holds what no player sees. A preview promises only a new piece. */
  pieces?(data: Data): unknown[];
}

/** Choices, merged field by field. */
export interface OptionsKind<Data> extends Described<Data> {
  defaults: Data;
}

/** Rows that are collected. Without `merge`, the first row with an id stays. */
export interface Topic<Data> extends Described<Data> {
  /** What an import's preview calls its rows, if people have a word for them. */
  noun?: [one: string, many?: string];
  /** What a preview calls one that would be deleted. */
  nameOf?(data: Data): string;
  /** Its rows only serve others, so a preview does not count them. */
  isUnseen?: true;
  merge?(older: Data, newer: Data): Data;
}

/** `member` is the id of its topic within a family. The dates say when it was last written, removed and restored. */
export interface LedgerEntry<Data> extends Entry<Data> {
  member: string;
  written?: number;
  removed?: number;
  restored?: number;
}

type Placed = Pick<Entry<unknown>, 'id'> & { member?: string };

/** All the device's rows at once, inside one transaction. A save reads as an entry with no id. */
export interface Ledger {
  read<Data>(kind: Described<Data>): LedgerEntry<Data>[];
  readRemoved(kind: Described<unknown>): { id: string; removed: number }[];
  add<Data>(kind: Topic<Data>, entry: NewEntry<Data> & Partial<LedgerEntry<Data>>): void;
  restore<Data>(kind: Topic<Data>, entry: NewEntry<Data>): void;
  /** As of now, unless a `date` is given. */
  remove(kind: Described<unknown>, entry: Placed, date?: number): void;
  /** Forgets every row of a kind, and that they ever were. */
  drop(kind: Described<unknown>): void;
}

/** For kinds whose rows depend on each other. */
interface Linked {
  /** Only released builds wrote it, and an `upgrade` replaces it. */
  isReleased: true;
  /** Runs on each side of an import, and on what is stored if that has rows of a released kind. */
  upgrade(ledger: Ledger): void;
  /** Runs after that, and after the two `sides` are merged. */
  settle(merged: Ledger, sides: Ledger[]): void;
}

export type Kind = Described<unknown> &
  Partial<SaveKind<unknown> & OptionsKind<unknown> & Topic<unknown> & Linked>;

export interface Entry<Data> {
  id: string;
  date: number;
  data: Data;
}

export interface NewEntry<Data> {
  id: string;
  date?: number;
  data: Data;
}

export interface Written<Data> {
  /** The save as it stands after the merge. */
  kept: Data;
  /** False while it only waits in memory. */
  isStored: boolean;
}

interface Watched {
  /** Calls back when any tab, or an import, may have changed it. Returns a function that stops this. */
  watch(listener: () => void): () => void;
}

export interface Save<Data> extends Watched {
  read(): Promise<Data | undefined>;
  write(data: Data): Promise<Written<Data>>;
  /** Nothing written earlier comes back, and anything written later does. */
  clear(): Promise<boolean>;
}

export interface Options<Data> extends Watched {
  read(): Promise<Data>;
  change(fields: Partial<Data>): Promise<boolean>;
}

export interface Collection<Data> extends Watched {
  /** Oldest first. */
  read(): Promise<Entry<Data>[]>;
  /** An id that was removed stays removed. */
  add(entries: NewEntry<Data>[]): Promise<boolean>;
  /**
   * Erases these entries, or all, and remembers their ids. Resolves with what `restore` needs to undo it.
   * Without `ids` it has to read first, and so is no part of a larger change.
   */
  remove(ids?: string[]): Promise<Entry<Data>[]>;
  /** Adds entries, even if they were removed. */
  restore(entries: NewEntry<Data>[]): Promise<boolean>;
}
