import { useLayoutEffect, useState } from 'preact/hooks';

/** What `load` resolves with: undefined at first, and loaded again when `inputs` change. */
export function useLoaded<Value>(load: () => Promise<Value>, inputs: unknown[]): Value | undefined {
  const [value, setValue] = useState<Value | undefined>(undefined);
  useLayoutEffect(() => {
    let isWanted = true;
    void load().then((loaded) => isWanted && setValue(loaded));
    return () => void (isWanted = false);
  }, inputs);
  return value;
}
