import { useEffect, useState } from 'preact/hooks';

type Dictionary = (word: string) => string | undefined;

let dictionary: Dictionary | undefined;

/** Definitions weigh more than the game, so they load once play begins. Words are shown without them until then. */
export async function loadDefinitions(): Promise<void> {
  dictionary ??= await import('../../../words/definitions').then(
    (loaded) => loaded.definitionOf,
    () => undefined,
  );
}

export function useDefinitions(): Dictionary {
  const [, setLoaded] = useState(dictionary !== undefined);
  useEffect(() => void loadDefinitions().then(() => setLoaded(true)), []);
  return (word) => dictionary?.(word);
}
