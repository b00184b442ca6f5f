export { PlayersDialog } from './players-dialog';
export { PrivacyScreen } from './privacy-screen';
export { ResultsScreen } from './results-screen';
export { SettingsScreen } from './settings-screen';
