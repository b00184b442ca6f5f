// With the definitions, these weigh a third of the game, so they load while the first level is played.
import './after-level.css';

export { Flood } from './flood';
export { ReviewPanel } from './review-panel';
export { SummaryPanel } from './summary-panel';
