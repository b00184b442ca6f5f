// One id is one game, until it is played on in two places. Then each fork keeps a row: the best under the id
// itself, the next with "~" added, and so on.
import { compareContents } from './rows';
import type { Result } from './types';

const FORK_MARK = '~';

export function forkId(gameId: string, place: number): string {
  return gameId + FORK_MARK.repeat(place);
}

export function gameIdOf({ id }: Result): string {
  let end = id.length;
  while (id[end - 1] === FORK_MARK) end--;
  return id.slice(0, end);
}

export function compareRanks(a: Result, b: Result): number {
  return a.rank[0] - b.rank[0] || a.rank[1] - b.rank[1];
}

/** The better first. */
function compare(a: Result, b: Result): number {
  return (
    Number(a.table === null) - Number(b.table === null) ||
    compareRanks(a, b) ||
    b.points - a.points ||
    b.seconds - a.seconds ||
    a.date - b.date ||
    compareContents({ ...a, id: '' }, { ...b, id: '' })
  );
}

/** How sure it is that one of the two led to the other: from 0, for a fork, to 3. */
function kinship(a: Result, b: Result): number {
  const isEqual = a.points === b.points && a.seconds === b.seconds;
  if (a.trail !== undefined && b.trail !== undefined) {
    return a.trail.startsWith(b.trail) || b.trail.startsWith(a.trail) ? 2 + Number(isEqual) : 0;
  }
  // Version 1 left no trail, but no game loses points as its seconds go by.
  return isEqual ? 3 : Number((a.points - b.points) * (a.seconds - b.seconds) >= 0);
}

function combine(a: Result, b: Result): Result {
  const [better, worse] = compare(a, b) > 0 ? [b, a] : [a, b];
  const isTrailLonger = better.trail !== undefined && worse.trail?.startsWith(better.trail);
  const [earlier, later] = isTrailLonger ? [better, worse] : [worse, better];
  const { length } = earlier.trail ?? '';
  const isPassed = length < (later.trail ?? '').length && earlier.points > 0;
  const pointsAt = { ...earlier.pointsAt, ...later.pointsAt, ...(isPassed && { [length]: earlier.points }) };
  return {
    ...better,
    points: Math.max(a.points, b.points),
    ...(isTrailLonger && { trail: worse.trail }),
    ...(Object.keys(pointsAt).length > 0 && { pointsAt }),
  };
}

/** The points that a fork had won before it parted from any of those ahead of it. */
function sharedPoints(fork: Result, ahead: Result[], all: Result[]): number {
  const shared = all.flatMap(({ trail = '', pointsAt = {} }) =>
    Object.entries(pointsAt).flatMap(([length, points]) => {
      const hasPassed = (one: Result): unknown => one.trail?.startsWith(trail.slice(0, Number(length)));
      return ahead.some(hasPassed) && hasPassed(fork) ? points : [];
    }),
  );
  return Math.min(
    fork.points,
    shared.reduce((most, points) => Math.max(most, points), 0),
  );
}

/** Which of a game's rows stands for this result. */
export function forkOf(result: Result, forks: Result[]): Result | undefined {
  return [...forks].sort((a, b) => kinship(result, b) - kinship(result, a))[0];
}

/** Merges two sides' rows of one game. A row takes in at most one of the other side, so no total can fall. */
export function mergeForks(ours: Result[], theirs: Result[]): Result[] {
  const first = ours[0] ?? theirs[0];
  if (!first) return [];
  const left = new Set([...ours, ...theirs.map((result) => ({ ...result, playerId: first.playerId }))]);
  const others = [...left].slice(ours.length);
  const pairs = ours
    .flatMap((own) => others.map((other) => [own, other].sort(compare) as [Result, Result]))
    .filter((pair) => kinship(...pair))
    // In doubt, it is the worse row that counts as an earlier state.
    .sort((a, b) => kinship(...b) - kinship(...a) || compare(b[1], a[1]) || compare(b[0], a[0]));
  const combined: Result[] = [];
  for (const [better, worse] of pairs) {
    if (!left.has(better) || !left.has(worse)) continue;
    left.delete(better);
    left.delete(worse);
    combined.push(combine(better, worse));
  }
  return [...combined, ...left].sort(compare).map(({ shared: _stale, ...result }, place, all) => {
    const shared = sharedPoints(result, all.slice(0, place), all);
    return { ...result, id: forkId(gameIdOf(first), place), ...(shared > 0 && { shared }) };
  });
}
