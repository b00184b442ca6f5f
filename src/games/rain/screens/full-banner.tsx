import type { VNode } from 'preact';
import { Star } from '../../../course/stars/stars';
import './banner.css';

/** Over the storm, while the thunder lasts. */
export function FullBanner({ hasStar }: { hasStar: boolean }): VNode {
  return (
    <div class="rain-full">
      <p class="rain-banner">Bucket full!</p>
      {hasStar && (
        <p class="rain-banner rain-star">
          <Star class="is-earned is-new" />
          <small>You earned a star!</small>
        </p>
      )}
    </div>
  );
}
