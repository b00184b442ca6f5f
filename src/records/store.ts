// The database code, as one chunk that loads after the menu's first paint.
export { findPlayer, listGuest, listPlayers } from './players';
export { DEVICE, SETTINGS_KEY } from './rows';
export { getEntries, getSave, putEntry, putSave } from './saves';
export { bestResults, putResult, totalOf } from './scores';
