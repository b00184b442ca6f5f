import { useLayoutEffect, useState } from 'preact/hooks';
import { useLoaded } from './use-loaded';

interface Watched {
  watch(listener: () => void): () => void;
}

/** What `read` resolves with. It is read again when `inputs` change, and when any tab writes to `watched`. */
export function useStored<Value>(
  read: () => Promise<Value>,
  watched: Watched[],
  inputs: unknown[],
): Value | undefined {
  const [changes, setChanges] = useState(0);
  useLayoutEffect(() => {
    const stops = watched.map((one) => one.watch(() => setChanges((count) => count + 1)));
    return () => stops.forEach((stop) => stop());
  }, inputs);
  return useLoaded(read, [...inputs, changes]);
}
