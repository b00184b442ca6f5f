import { useEffect, useState } from 'preact/hooks';

/** A part of Rain that loads once it `isWanted`. If it cannot, the error reaches the app's own error screen. */
export function useChunk<Chunk extends object>(
  load: () => Promise<Chunk>,
  isWanted: boolean,
): Chunk | undefined {
  const [chunk, setChunk] = useState<Chunk | undefined>(undefined);
  useEffect(() => {
    if (isWanted && !chunk) void load().then(setChunk);
  }, [isWanted]);
  return chunk;
}
