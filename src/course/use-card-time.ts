import { useMemo } from 'preact/hooks';

/** A card left open over lunch is not time worked. */
const MOST_SECONDS = 90;

/** Gives the seconds for which the card or question that `key` names has been on screen. */
export function useCardTime(key: string | number): () => number {
  const shownAt = useMemo(() => performance.now(), [key]);
  return () => Math.min(MOST_SECONDS, (performance.now() - shownAt) / 1000);
}
