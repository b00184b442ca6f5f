// Everything that is stored, as its owners describe it. Only an import, or joining two players, needs them all.
import { GAMES } from '../games/games';
import type { Kind } from '../records/records';

const LOADERS: (() => Promise<Kind[]>)[] = [
  ...GAMES.map((game) => game.loadKinds),
  async () => (await import('../course/kinds')).KINDS,
  async () => (await import('../assignments/player-assignments')).KINDS,
  async () => (await import('../teacher/kinds')).KINDS,
];

export async function loadKinds(): Promise<Kind[]> {
  return (await Promise.all(LOADERS.map((load) => load()))).flat();
}
