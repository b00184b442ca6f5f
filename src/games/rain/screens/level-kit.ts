// All that a level needs and its start screen does not. It is one download, which is over before a level begins.
export { bank, ownPartOf } from '../../../words/bank/bank';
export { Flood } from './flood';
export { FullBanner } from './full-banner';
export { ReviewPanel } from './review-panel';
export { SpillNote } from './spill-note';
export { SummaryPanel } from './summary-panel';
