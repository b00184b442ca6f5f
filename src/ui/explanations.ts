import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';

type Explanations = typeof import('../words/bank/explanations');

/** The words' sums and definitions, once they have come. Every screen is of use without them. */
export const explanations = signal<Explanations | undefined>(undefined);

/** Fetches them in the background as a screen opens. If that fails, the next screen tries again. */
export function useExplanations(isWanted = true): Explanations | undefined {
  useEffect(() => {
    if (!isWanted) return;
    import('../words/bank/explanations')
      .then((loaded) => (explanations.value = loaded))
      .catch(() => undefined);
  }, [isWanted]);
  return explanations.value;
}
