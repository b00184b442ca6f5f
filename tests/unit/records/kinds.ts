import * as v from 'valibot';

/** A game in progress, of which the further stays. Its first version was the bare level. */
export const GAME = {
  key: 'game',
  owner: 'player',
  schema: v.union([
    v.object({ level: v.number() }),
    v.pipe(
      v.number(),
      v.transform((level) => ({ level })),
    ),
  ]),
  merge: (older, newer) => (older.level > newer.level ? older : newer),
  describe: ({ level }) => (level > 1 ? [`level ${level}`] : []),
};
export const NOTES = { key: 'notes', owner: 'player', schema: v.number() };
export const CODES = { key: 'codes/', owner: 'device', schema: v.string() };
export const STUDENTS = {
  key: 'pupils',
  noun: ['student'],
  owner: 'device',
  schema: v.string(),
  merge: (_older, newer) => newer,
  isPrivate: true,
};
export const KINDS = [GAME, NOTES, CODES, STUDENTS];
