import { useLayoutEffect, useState } from 'preact/hooks';

/** What `load` gives for this `key`, or undefined until it has. */
export function useLoaded<Value>(key: string, load: () => Promise<Value>): Value | undefined {
  const [loaded, setLoaded] = useState<{ key: string; value: Value } | undefined>(undefined);
  useLayoutEffect(() => {
    let isWanted = true;
    void load().then((value) => isWanted && setLoaded({ key, value }));
    return () => void (isWanted = false);
  }, [key]);
  return loaded?.key === key ? loaded.value : undefined;
}
