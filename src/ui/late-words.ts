import { late } from './lazy';

export const lateBank = late(() => import('../words/bank/bank'));

/** The words' sums and definitions. Every screen is of use without them. */
export const lateExplanations = late(() => import('../words/bank/explanations'));
