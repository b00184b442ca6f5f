// The database code, as one chunk that loads after the menu's first paint.
export { deletePlayer, findPlayer, listGuest, listPlayers, savePlayer, switchPlayer } from './players';
export { isPersistent } from './persistence';
export { DEVICE, SETTINGS_KEY } from './rows';
export { getEntries, getSave, putEntry, putSave } from './saves';
export { bestResults, putResult, tablesOf, totalOf } from './scores';
export { countSetAside } from './set-aside';
