import { useMemo } from 'preact/hooks';
import { late, useLate } from '../../ui/lazy';

/** What a screen cannot do without: undefined until it has come, and again whenever `inputs` change. */
export function useDownload<Value>(download: () => Promise<Value>, inputs: unknown[]): Value | undefined {
  return useLate(
    useMemo(() => late(download), inputs),
    { isNeeded: true },
  );
}
