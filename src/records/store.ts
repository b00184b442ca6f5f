// The database code, as one chunk that loads after the menu's first paint.
export { getEntries, getIds, putEntries, removeEntries } from './entries';
export {
  deletePlayer,
  findPlayer,
  listPlayers,
  openPlayers,
  savePlayer,
  switchPlayer,
  switchToNewGuest,
} from './players';
export { DEVICE } from './rows';
export { clearSave, getSave, putFields, putSave } from './saves';
export { bestResults, putResult, tablesOf, totalOf } from './scores';
export { countSetAside } from './set-aside';
export { putSettings } from './settings';
