import { useLayoutEffect, useState } from 'preact/hooks';
import { useLoaded } from './use-loaded';

interface Watched {
  watch(listener: () => void): () => void;
}

/** What `read` resolves with. It is read again when another tab changes `watched`, and on `reread`. */
export function useStored<Value>(
  read: () => Promise<Value>,
  watched: Watched[],
  inputs: unknown[],
): [value: Value | undefined, reread: () => void] {
  const [changes, setChanges] = useState(0);
  const reread = (): void => setChanges((count) => count + 1);
  useLayoutEffect(() => {
    const stops = watched.map((one) => one.watch(reread));
    return () => stops.forEach((stop) => stop());
  }, inputs);
  return [useLoaded(read, [...inputs, changes]), reread];
}
