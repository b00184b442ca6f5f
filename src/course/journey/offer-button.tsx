import type { VNode } from 'preact';
import type { JourneyProps } from './journey-props';
import { offerOf } from './plan';

/** The one button that goes on. It keeps the focus when the offer changes under it. */
export function OfferButton({ journal, goTo }: Pick<JourneyProps, 'journal' | 'goTo'>): VNode {
  const { name, place } = offerOf(journal);
  return (
    <button class="button primary" data-focus onClick={() => goTo(place)}>
      <span key={name}>{name}</span> <span aria-hidden="true">›</span>
    </button>
  );
}
