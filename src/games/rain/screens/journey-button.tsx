import type { VNode } from 'preact';
import { useLoaded } from '../../../ui/use-loaded';
import { loadDueNews } from '../due-news';

/** The standard game's one door to the Journey. */
export function JourneyButton({ onClick }: { onClick(): void }): VNode {
  const news = useLoaded(loadDueNews, []);
  return (
    <button class="button" onClick={onClick}>
      <span aria-hidden="true">⭐</span>
      <span>
        Journey<span key={news}>{news ? `: ${news}` : ': learn the roots'}</span>
      </span>
    </button>
  );
}
