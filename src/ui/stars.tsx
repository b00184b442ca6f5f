import type { VNode } from 'preact';
import { counted } from '../core/text';
import './stars.css';

const STAR = 'M12 1.8l3.1 6.5 7.1 1-5.2 4.9 1.3 7.1-6.3-3.4-6.3 3.4 1.3-7.1-5.2-4.9 7.1-1z';

/** Decoration. An earned star is filled, and one still to earn is an outline. */
function Star({ class: state = 'is-earned' }: { class?: string }): VNode {
  return (
    <svg class={`star ${state}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={STAR} />
    </svg>
  );
}

/** A part's three stars. Those beyond `before` arrive with a flourish. */
export function StarRow({ stars, before = stars }: { stars: number; before?: number }): VNode {
  return (
    <span class="star-row" role="img" aria-label={counted(stars, 'star')}>
      {[1, 2, 3].map((nth) => (
        <Star key={nth} class={nth > stars ? '' : nth > before ? 'is-earned is-new' : 'is-earned'} />
      ))}
    </span>
  );
}

/** "★ 14/21". */
export function StarCount({ stars, of }: { stars: number; of?: number }): VNode {
  return (
    <span class="star-count" role="img" aria-label={of ? `${stars} of ${of} stars` : counted(stars, 'star')}>
      <Star class={stars > 0 ? 'is-earned' : ''} />
      <span translate={false}>
        {stars}
        {of && <small>/{of}</small>}
      </span>
    </span>
  );
}
