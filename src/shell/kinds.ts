// Everything that is stored, as its owners describe it. Only an import, or joining two players, needs them all.
import * as v from 'valibot';
import { GAMES } from '../games/games';
import type { Kind } from '../records/records';
import { mergeDeskData } from './merge-desk';

const LOADERS: (() => Promise<Kind[]>)[] = [
  ...GAMES.map((game) => game.loadKinds),
  async () =>
    ['teacher/assignments', 'teacher/results/'].map((key) => ({
      key,
      owner: 'device',
      schema: v.looseObject({}),
      merge: (older, newer) => mergeDeskData(key, newer, older),
    })),
];

export async function loadKinds(): Promise<Kind[]> {
  return (await Promise.all(LOADERS.map((load) => load()))).flat();
}
