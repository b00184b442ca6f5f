// What a level needs and its start screen does not. It is one download, which is over before a level begins.
export { Flood } from './flood';
export { ReviewPanel } from './review-panel';
export { SpillNote } from './spill-note';
export { SummaryPanel } from './summary-panel';
