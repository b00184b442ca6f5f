// What a level can do without. It brings the whole bank, and downloads while the first level is played.
export { WordSum } from '../../../ui/word-sum';
export { Flood } from './flood';
export { ReviewPanel } from './review-panel';
export { Summary } from './summary-panel';
