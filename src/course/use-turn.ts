import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { SETTLING_MS } from '../ui/double-tap';

/** A card left open over lunch is not time worked. */
const MOST_SECONDS = 90;

interface Turn {
  /** False until it has been on screen long enough to be seen. */
  isSettled: boolean;
  /** How long it has been on screen. */
  seconds(): number;
}

/** Times the card or question that `key` names, so that no press meant for the last one lands on it. */
export function useTurn(key: string | number): Turn {
  const [settled, setSettled] = useState<string | number | undefined>(undefined);
  const shownAt = useRef(0);
  useLayoutEffect(() => {
    shownAt.current = performance.now();
    const timer = setTimeout(() => setSettled(key), SETTLING_MS);
    return () => {
      clearTimeout(timer);
      setSettled(undefined);
    };
  }, [key]);
  return {
    isSettled: settled === key,
    seconds: () => Math.min(MOST_SECONDS, (performance.now() - shownAt.current) / 1000),
  };
}
