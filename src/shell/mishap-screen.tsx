import type { VNode } from 'preact';
import { storageTrouble } from '../records/records';
import { Screen } from '../ui/screen';
import { Umbrella } from './umbrella';

const MISHAPS = {
  unknown: ['Nothing here but rain', 'The arcade has no page at this address.'],
  download: ['This part did not load', 'Check the connection, then try again.'],
  error: ['Oops, we sprang a leak', 'Something went wrong. Your saved scores are safe.'],
} as const;

export type Mishap = keyof typeof MISHAPS;

interface MishapProps {
  mishap: Mishap;
  hasMenu: boolean;
  onRetry(): void;
}

export function MishapScreen({ mishap, hasMenu, onRetry }: MishapProps): VNode {
  const [title, advice] = MISHAPS[mishap];
  // Only a reload fetches a failed chunk again, but it would lose scores that wait in memory.
  const retry = (): void => (mishap === 'error' && storageTrouble() ? onRetry() : location.reload());
  return (
    <Screen title={title} class="night mishap">
      <div class="panel stack centered">
        <Umbrella />
        <h1>{title}</h1>
        <p>{advice}</p>
        {mishap !== 'unknown' && (
          <button class="button primary" onClick={retry}>
            Try again
          </button>
        )}
        {hasMenu && (
          <a class="button" href="#/">
            Back to the arcade
          </a>
        )}
      </div>
    </Screen>
  );
}
