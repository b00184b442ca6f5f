import type { Step } from '../../step';

/** A card that is remembered and typed. Up to ten parts come twice. */
const CARD_SECONDS = 6;

export const CARDS_STEP: Step = {
  id: 'cards',
  name: 'Cards',
  line: 'Type the part for each meaning',
  icon: 'M10 4h10v14H10zM6 7H4v14h10',
  order: 20,
  hasClock: true,
  minutes: (parts) => ((parts > 10 ? Math.min(parts, 30) : 2 * parts) * CARD_SECONDS) / 60,
  load: async () => (await import('./cards-step')).CardsStep,
};
