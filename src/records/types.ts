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

/** A game's outcome. Saving the same id again updates its row, unless the stored one has more seconds played. */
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
}

export interface Result extends NewResult {
  playerId: string;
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

/** A save belongs to the current player, or to the whole device (a teacher's assignments). */
export type Owner = 'player' | 'device';

/** One line of a player's history under a topic. Entries are only ever added, so backups merge exactly. */
export interface Entry<Data> {
  id: string;
  date: number;
  data: Data;
}
